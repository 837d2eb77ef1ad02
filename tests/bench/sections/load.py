"""The server under load"""
import os
import random
import re
import statistics
import threading
import time
from typing import Iterator

from harness import PROJECT, Bench, Client, Json, encode, print_table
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
        yield "tactics/kill-chance", name, {**field, "team": "player", "targets": [1]}
        yield "tactics/ai-action", name, {**field, "unit": 0, "policy": "search"}
        yield "tactics/ai-turn", name, {**field, "team": "player", "effort": 10}
        yield "tactics/simulate", name, {**field, "games": 100_000}
    yield "tactics/combat", "64 strikes of 10d100, with drain and wear", {
        "rules": {"dice": "10d100", "formulas": {"rounds": 16, "damage": "roll // 20"}}, "distance": 1,
        **{role: {**fighter(0), "weapon": {**fighter(0)["weapon"], "uses": 20}} for role in ("attacker", "defender")}}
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


def small_requests() -> Iterator[tuple[str, Json]]:
    """Each route's example, but for three that are not small."""
    less: dict[str, Json] = {"tactics/simulate": {"games": 3, "policies": None}, "tactics/ai-turn": {"effort": 1},
                             "swap-puzzle/generate": {"puzzles": 1}}
    for path in sorted((PROJECT / "examples/requests").glob("*.json")):
        route = re.sub("^(bomb|tactics|swap-puzzle|map)-", r"\1/", path.stem)
        yield route, {**example(route), **less.get(route, {})}


def latency(bench: Bench) -> None:
    print("Small requests, in milliseconds, while every worker runs 2-second searches and the queue is full.\n")
    search = encode({**battle(30, 64), "games": 100_000, "time_limit_ms": 2000})
    workers, done = len(os.sched_getaffinity(0)), threading.Event()

    def keep_searching(client: Client) -> None:
        while not done.wait(0.05):
            client.send("tactics/simulate", search)

    with bench.tilewise("--workers", str(workers), "--queue", "2") as server:
        threads = [threading.Thread(target=keep_searching, args=[server.client()]) for _ in range(workers + 2)]
        for thread in threads:
            thread.start()
        time.sleep(0.3)
        client, rows = server.client(), []
        for route, request in small_requests():
            replies = []
            for _ in range(400):
                time.sleep(0.002)
                replies.append(client.send(route, encode(request)))
            times = [seconds * 1000 for _, _, seconds in replies]
            figures = statistics.median(times), statistics.quantiles(times, n=100)[98], max(times)
            rows.append([f"`{route}`", f"{sum(status == 200 for status, _, _ in replies)} of {len(replies)}",
                         *(f"{ms:.2f}" for ms in figures)])
        done.set()
        for thread in threads:
            thread.join()
    print_table(["Route", "Answered", "Median", "99%", "Worst"], rows)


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
