"""The server under load"""
import os
import random
import statistics
import threading
import time
from typing import Iterator

from harness import Bench, Client, Json, encode, print_table
from samples import example

SIDE = 1024
TIME_LIMITS_MS = (10, 50, 250, 2000)
CONNECTIONS = 64
REQUESTS = 100_000
CHECKPOINTS = 5


def scatter(symbols: str, side: int) -> list[str]:
    dice = random.Random(side)
    return ["".join(dice.choices(symbols, k=side)) for _ in range(side)]


def fighter(index: int) -> Json:
    return {"hp": 999 - index, "strength": index % 7,
            "weapon": {"type": "axe", "might": 11, "hit": 70, "crit": 20, "max_range": 32,
                       "brave": True, "drain": True}}


def battle(side: int, count: int) -> Json:
    """Units that can each cross the map, on teams that alternate."""
    cells = random.Random(count).sample(range(side * side), count)
    return {"map": scatter("....F", side),
            "units": [{**fighter(i % 100), "id": i, "team": ("player", "enemy")[i % 2],
                       "x": cell % side, "y": cell // side, "move": 999}
                      for i, cell in enumerate(cells)]}


def far_apart(side: int, block: int) -> Json:
    """A square of tokens that must cross the board."""
    gap, empty = "." * (side - block), ["." * side] * (side - block)
    return {"board": ["A" * block + gap] * block + empty,
            "shape": empty + [gap + "X" * block] * block}


def slow_requests() -> Iterator[tuple[str, str, Json]]:
    bombs = {"grid": scatter("......GGG#", SIDE)}
    floor = {"grid": ["." * SIDE] * SIDE, "start": {"x": 0, "y": 0}}
    yield "bomb/placement", "fuse and heatmap", {**floor, "fuse": 999, "heatmap": True}
    yield "bomb/placement", "4 MB of JSON", {"grid": [["."] * SIDE] * SIDE}
    yield "bomb/plan", "largest grid", bombs
    yield "bomb/plan", "100 x 100", {"grid": scatter("......GGG#", 100), "radius": 3}
    yield "tactics/move-range", "a reply of 36 MB", {**battle(SIDE, 2), "unit": 0}
    yield "tactics/combat-chain", "best order of 8", {
        "attackers": [fighter(i) for i in range(8)], "defender": fighter(9), "order": "best"}
    for name, side, count in ("largest map, 1,024 units", SIDE, 1024), ("64 units", 30, 64):
        field = battle(side, count)
        yield "tactics/threat-map", name, {**field, "unit": 0}
        yield "tactics/ai-action", name, {**field, "unit": 0, "policy": "search"}
        yield "tactics/ai-turn", name, {**field, "team": "player", "effort": 10}
        yield "tactics/simulate", name, {**field, "games": 100_000}
    yield "swap-puzzle/count", "largest board", {"board": scatter("ABC.", 64), "count_all": True,
                                                 "shape": ["X" * 8] * 8}
    yield "swap-puzzle/count", "16 tokens far from home", far_apart(16, 4)
    yield "batch", "1,000 such boards", {
        "requests": [{"route": "/v1/swap-puzzle/count", "body": far_apart(16, 4)}] * 1000}


def overrun_ms(client: Client, route: str, request: Json, limit_ms: int) -> float:
    """From the deadline to the head of the reply, with the clock started as the last byte is sent."""
    client.connection.request("POST", f"/v1/{route}", encode({**request, "time_limit_ms": limit_ms}))
    start = time.perf_counter()
    response = client.connection.getresponse()
    overrun = (time.perf_counter() - start) * 1000 - limit_ms
    reply = response.read()
    if response.status != 200 and not any(word in reply for word in (b"limit_exc", b"overloaded")):
        raise RuntimeError(f"{route} answered {reply[:300]!r}")
    return overrun


def deadlines(bench: Bench) -> None:
    print("Milliseconds past `time_limit_ms`. A dash: it finished, or reached a cap, before that.\n")
    rows = []
    with bench.tilewise() as server:
        for route, name, request in slow_requests():
            client = server.client()
            overruns = [overrun_ms(client, route, request, limit) for limit in TIME_LIMITS_MS]
            rows.append([route, name, *(f"{ms:.0f}" if ms >= 0 else "-" for ms in overruns)])
    print_table(["Route", "Request", *(f"{limit} ms" for limit in TIME_LIMITS_MS)], rows)


def forecast_latency(bench: Bench, searchers: int) -> list[object]:
    search = encode({**battle(30, 64), "games": 100_000, "time_limit_ms": 2000})
    forecast = encode(example("tactics/combat"))
    end = time.monotonic() + 5

    def keep_searching(client: Client) -> None:
        while time.monotonic() < end:
            client.send("tactics/simulate", search)

    with bench.tilewise("--workers", str(max(searchers, 1))) as server:
        threads = [threading.Thread(target=keep_searching, args=[server.client()])
                   for _ in range(searchers)]
        for thread in threads:
            thread.start()
        client, times = server.client(), []
        while time.monotonic() < end:
            time.sleep(0.005)
            status, _, seconds = client.send("tactics/combat", forecast)
            assert status == 200
            times.append(seconds * 1000)
        for thread in threads:
            thread.join()
    figures = statistics.median(times), statistics.quantiles(times, n=100)[98], max(times)
    return [searchers, len(times), *(f"{ms:.2f}" for ms in figures)]


def latency(bench: Bench) -> None:
    print("A combat forecast, in milliseconds, while every worker runs 2-second searches.\n")
    print_table(["Searching workers", "Forecasts", "Median", "99%", "Worst"],
                [forecast_latency(bench, searchers) for searchers in (0, len(os.sched_getaffinity(0)))])


def mixed_requests() -> list[tuple[str, bytes, int]]:
    """Each with the status that it must get."""
    routes = ("bomb/placement", "tactics/move-range", "tactics/combat", "tactics/combat-chain",
              "tactics/threat-map", "tactics/ai-action", "swap-puzzle/count", "batch")
    return [request for route in routes for request in (
        (route, encode(example(route)), 200),
        (route, encode(example(route)), 200),
        (route, encode(example(route))[:-20], 400),
        (route, b'{"typo": 1, ' + encode(example(route))[1:], 422),
        (f"{route}s", encode(example(route)), 404))]


def endurance(bench: Bench) -> None:
    print(f"Resident memory through {REQUESTS:,} good and bad requests from {CONNECTIONS} "
          "connections, and then a large one.\n")
    requests, dice = mixed_requests(), random.Random(1)
    with bench.tilewise() as server:
        clients = [server.client().connection for _ in range(CONNECTIONS)]
        rows, answered = [], 0
        for checkpoint in range(1, CHECKPOINTS + 1):
            while answered < REQUESTS * checkpoint // CHECKPOINTS:
                sent = list(zip(clients, dice.choices(requests, k=CONNECTIONS)))
                for client, (route, body, _) in sent:
                    client.request("POST", f"/v1/{route}", body)
                for client, (route, _, status) in sent:
                    response = client.getresponse()
                    reply = response.read()
                    assert response.status == status, f"{route} answered {reply[:300]!r}"
                answered += CONNECTIONS
            rows.append((f"After {answered:,} right statuses", server.memory_kib("VmRSS")))
        server.client().send("bomb/placement", encode({"grid": [{}] * 2_000_000}))
        rows.append(("At the peak of parsing 6 MB of `{}`", server.memory_kib()))
        time.sleep(0.1)
        rows.append(("After that", server.memory_kib("VmRSS")))
    print_table(["When", "MiB"], [(when, f"{kib / 1024:.1f}") for when, kib in rows])


def run(bench: Bench) -> None:
    latency(bench)
    deadlines(bench)
    endurance(bench)
