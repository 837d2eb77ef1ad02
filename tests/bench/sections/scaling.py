"""Each route on ten times the input"""
import random
from statistics import median
from typing import Callable

from harness import Bench, Json, encode, print_table
from samples import example, random_battle, random_fighter, random_rows

# Each maker takes a scale of 1 or 10. Square inputs grow by 320 to 1,012 a side, or in proportion.
Maker = Callable[[random.Random, int], Json]


def side(base: int, scale: int) -> int:
    return round(base * scale ** 0.5)


def bombs(rng: random.Random, scale: int) -> Json:
    rows = random_rows(rng, side(320, scale), side(320, scale), {".": 80, "G": 10, "#": 10})
    return {"grid": ["." * len(rows[0]), *rows[1:]], "start": {"x": 0, "y": 0}}


def battle(rng: random.Random, scale: int) -> Json:
    return random_battle(rng, side(100, scale), 50 * scale, 50 * scale)


def far_mover(rng: random.Random, scale: int) -> Json:
    request = battle(rng, scale)
    request["units"][0].update(move=999, type="flying")
    return {**request, "unit": "p0"}


def chain(rng: random.Random, scale: int) -> Json:
    return {"defender": {**random_fighter(rng), "hp": 99 * scale, "max_hp": 99 * scale},
            "attackers": [random_fighter(rng) for _ in range(round(1.6 * scale))]}


ROUTES: list[tuple[str, str, Maker]] = [
    ("bomb/placement", "cells, with a fuse and heatmap", lambda rng, n: {**bombs(rng, n), "fuse": 3, "heatmap": True}),
    ("tactics/move-range", "cells in range, and units", far_mover),
    ("tactics/combat", "ignored `meta`", lambda _, n: {
        **example("tactics/combat"), "defender": {"hp": 9, "meta": [{"n": i} for i in range(5000 * n)]}}),
    ("tactics/combat-chain", "attackers and HP", chain),
    ("tactics/threat-map", "cells in range, and units", far_mover),
    ("tactics/ai-action", "cells in range, and units", far_mover),
    ("tactics/simulate", "games", lambda rng, n: {**random_battle(rng, 12, 6, 6), "games": 100 * n}),
    ("batch", "items", lambda _, n: {
        "requests": [{"route": "/v1/tactics/combat", "body": example("tactics/combat")}] * 100 * n}),
    ("bomb/plan", "cells (a search)", lambda rng, n: {**bombs(rng, n), "radius": 3}),
    ("swap-puzzle/count", "cells (a search)", lambda rng, n: {
        "board": random_rows(rng, side(20, n), side(20, n), dict.fromkeys("ABCDEF", 1)), "shape": ["XXX"] * 3}),
    ("tactics/ai-turn", "cells and units (a search)", lambda rng, n: {**battle(rng, n), "team": "enemy"}),
]


def measure(bench: Bench, route: str, request: Json) -> tuple[float, int]:
    """The median milliseconds, and the peak resident KiB of a fresh server."""
    with bench.tilewise("--workers", "1") as server:
        client, body, times = server.client(), encode(request), []
        while len(times) < 9 and sum(times) < 1.5:
            status, reply, seconds = client.send(route, body)
            assert status == 200, reply
            times.append(seconds)
        return median(times) * 1000, server.memory_kib()


def run(bench: Bench) -> None:
    rows = []
    for route, grown, make in ROUTES:
        (time, memory), (big_time, big_memory) = (
            measure(bench, route, make(random.Random(1), scale)) for scale in (1, 10))
        rows.append([f"`{route}`", grown, f"{time:.1f} to {big_time:.1f}", f"{big_time / time:.1f}x",
                     f"{memory / 1024:.0f} to {big_memory / 1024:.0f}", f"{big_memory / memory:.1f}x"])
    print_table(["Route", "Ten times the", "Time, ms", "Ratio", "Server's peak, MiB", "Ratio"], rows)
