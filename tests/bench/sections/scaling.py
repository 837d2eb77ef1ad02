"""Each route on ten times the input"""
import json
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


def few_kinds(rng: random.Random, scale: int) -> Json:
    """Every unit is a copy of one of eight."""
    request = battle(rng, scale)
    kinds = [{**random_fighter(random.Random(seed)), "move": 3 + seed % 4} for seed in range(8)]
    return {**request, "team": "enemy", "units": [{**unit, **rng.choice(kinds)} for unit in request["units"]]}


def far_mover(rng: random.Random, scale: int) -> Json:
    request = battle(rng, scale)
    request["units"][0].update(move=999, type="flying")
    return {**request, "unit": "p0"}


def chain(rng: random.Random, scale: int) -> Json:
    return {"defender": {**random_fighter(rng), "hp": 99 * scale, "max_hp": 99 * scale},
            "attackers": [random_fighter(rng) for _ in range(round(1.6 * scale))]}


def live_bombs(rng: random.Random, scale: int) -> Json:
    width = side(100, scale)
    return {"grid": ["." * width] * width, "start": {"x": 0, "y": 0}, "fuse": 9, "radius": 3,
            "bombs": [{"x": cell % width, "y": cell // width, "timer": rng.randint(1, 9), "radius": 3}
                      for cell in rng.sample(range(width, width * width), 100 * scale)]}


def bomb_bot(rng: random.Random, scale: int) -> Json:
    """The same four players and bombs in one corner."""
    rows = random_rows(rng, side(100, scale), side(100, scale), {".": 60, "B": 25, "#": 15})
    corner = example("bomb/move")
    top = [row + rest[len(row):] for row, rest in zip(corner["grid"], rows)]
    rivals = [{"id": x, "x": x, "y": 2, "bombs": 1, "radius": 2} for x in (2, 4, 6)]
    return {**corner, "grid": top + rows[len(top):], "rivals": rivals}


def tiled_map(rng: random.Random, scale: int) -> Json:
    size = {"width": side(200, scale), "height": side(200, scale)}
    tiles = [{"id": i, "properties": [{"name": "terrain", "value": name}]}
             for i, name in enumerate(("plain", "forest"))]
    return {"file": json.dumps({
        **size, "type": "map", "orientation": "orthogonal", "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 1, "name": "ground", "tilecount": 2, "tiles": tiles}],
        "layers": [{**size, "type": "tilelayer", "name": "Ground",
                    "data": rng.choices((1, 2), k=size["width"] ** 2)}]})}


ROUTES: list[tuple[str, str, Maker]] = [
    ("bomb/placement", "cells, with a fuse and heatmap", lambda rng, n: {**bombs(rng, n), "fuse": 3, "heatmap": True}),
    ("tactics/move-range", "cells in range, and units", far_mover),
    ("tactics/combat", "ignored `meta`", lambda _, n: {
        **example("tactics/combat"), "defender": {"hp": 9, "meta": [{"n": i} for i in range(5000 * n)]}}),
    ("tactics/combat-chain", "attackers and HP", chain),
    ("tactics/threat-map", "cells in range, and units", far_mover),
    ("tactics/threat-map", "open cells, with foes that cross them", lambda _, n: {
        "map": ["." * side(100, n)] * side(100, n), "unit": 0,
        "units": [{"id": i, "team": "enemy" if i else "player", "x": 9 * i, "y": 5, "move": 999,
                   **random_fighter(random.Random(i))} for i in range(4)]}),
    ("tactics/kill-chance", "cells and units", lambda rng, n: {
        **battle(rng, n), "team": "player", "targets": [f"e{50 * n}"]}),
    ("bomb/live", "cells and bombs", live_bombs),
    ("bomb/move", "cells", bomb_bot),
    ("swap-puzzle/generate", "puzzles", lambda _, n: {
        "board": ["ABCDEF"] * 6, "shape": ["XXX"] * 2, "swaps": 6, "puzzles": 50 * n}),
    ("map/import", "cells", tiled_map),
    ("tactics/ai-action", "cells in range, and units", far_mover),
    ("tactics/simulate", "games", lambda rng, n: {**random_battle(rng, 12, 6, 6), "games": 100 * n}),
    ("tactics/play", "cells and units", lambda rng, n: {**battle(rng, n), "actions": [{"end": True}] * 2}),
    ("tactics/compare", "games", lambda rng, n: {
        **random_battle(rng, 12, 6, 6), "games": 20 * n,
        "variants": [{"name": "tougher", "units": [{"team": "enemy", "add": {"max_hp": 1}}]}]}),
    ("tactics/tune", "games", lambda rng, n: {
        **random_battle(rng, 12, 6, 6), "games": 5 * n,
        "knob": {"team": "enemy", "add": {"max_hp": 1}, "from": 0, "to": 4}}),
    ("table/import", "rows", lambda _, n: {
        "file": "name,hp,move,strength\n" + "".join(f"unit {i},20,5,{i % 9}\n" for i in range(400 * n))}),
    ("batch", "items", lambda _, n: {
        "requests": [{"route": "/v1/tactics/combat", "body": example("tactics/combat")}] * 100 * n}),
    ("bomb/plan", "cells (a search)", lambda rng, n: {**bombs(rng, n), "radius": 3}),
    ("swap-puzzle/count", "cells (a search)", lambda rng, n: {
        "board": random_rows(rng, side(20, n), side(20, n), dict.fromkeys("ABCDEF", 1)), "shape": ["XXX"] * 3}),
    ("tactics/ai-turn", "cells and units, of eight kinds", few_kinds),
    ("tactics/ai-turn", "cells and units, no two alike", lambda rng, n: {**battle(rng, n), "team": "enemy"}),
]


def compare(bench: Bench, route: str, make: Maker) -> list[str]:
    """The two sizes take turns, each on a fresh server, so that drift in the machine hits both."""
    bodies = [encode(make(random.Random(1), scale)) for scale in (1, 10)]
    rounds: list[tuple[float, ...]] = []
    with bench.tilewise("--workers", "1") as first, bench.tilewise("--workers", "1") as second:
        clients = first.client(), second.client()
        while len(rounds) < 25 and sum(times[1] for times in rounds) < 3000:
            replies = [client.send(route, body) for client, body in zip(clients, bodies)]
            assert all(status == 200 for status, _, _ in replies), replies
            small, large = (seconds * 1000 for _, _, seconds in replies)
            rounds.append((small, large, large / small))
        memory, large_memory = first.memory_kib() / 1024, second.memory_kib() / 1024
    small, large, ratio = [median(column) for column in zip(*rounds)]
    return [f"{small:.1f} to {large:.1f}", f"{ratio:.1f}x",
            f"{memory:.0f} to {large_memory:.0f}", f"{large_memory / memory:.1f}x"]


def run(bench: Bench) -> None:
    print_table(["Route", "Ten times the", "Time, ms", "Ratio", "Server's peak, MiB", "Ratio"],
                [[f"`{route}`", grown, *compare(bench, route, make)] for route, grown, make in ROUTES])
