"""Threat maps and the chance to kill"""
import random
from statistics import median
from typing import Callable

from battles import example_battles
from harness import Bench, Client, Json, print_table
from samples import random_battle


def make_maps(count: int, players: int, enemies: int, spread: int) -> Callable[[], list[Json]]:
    def make(seed: int) -> Json:
        battle = random_battle(random.Random(seed), 20, players, enemies, spread)
        battle["units"][0].update(hp=40, max_hp=40)
        return {**battle, "rules": ["classic", "gba"][seed % 2], "unit": "p0"}
    return lambda: [make(seed) for seed in range(count)]


def hex_maps() -> list[Json]:
    """The player's first unit, three rows from the foe's."""
    maps = example_battles("hex-fantasy", 8)
    for battle in maps:
        battle["units"][0].update(y=len(battle["map"]) - 5)
    return [{**battle, "unit": "p0"} for battle in maps]


def make_kills(attackers: int) -> list[Json]:
    """The sturdiest of three foes is the target."""
    battles = [random_battle(random.Random(seed), 20, attackers, 3, 3) for seed in range(16)]
    for battle in battles:
        battle["units"][-1].update(hp=6 * attackers, max_hp=60)
    return [{**battle, "team": "player", "targets": [battle["units"][-1]["id"]]} for battle in battles]


def timed(client: Client, route: str, requests: list[Json]) -> tuple[list[Json], list[str]]:
    """The replies, and the median and the longest time."""
    replies, times = [], []
    for request in requests:
        runs = [client.ask(route, request)]
        runs += [client.ask(route, request) for _ in range(2 if runs[0][1] < 0.2 else 0)]
        replies.append(runs[0][0])
        times.append(median(seconds for _, seconds in runs) * 1000)
    return replies, [f"{median(times):.1f}", f"{max(times):,.1f}"]


def run(bench: Bench) -> None:
    packed = bench.boards("packed", make_maps(6, 20, 20, 4))
    with bench.tilewise() as server:
        client, rows = server.client(), []
        for name, maps in (("20 x 20, 12 foes", bench.boards("threat", make_maps(16, 4, 12, 8))),
                           ("Hexagons, with formulas", bench.boards("hex-threat", hex_maps)),
                           ("20 a side, in close ranks", packed),
                           ("The same, with `tolerance` 0.01", [{**each, "tolerance": 0.01} for each in packed])):
            replies, times = timed(client, "tactics/threat-map", maps)
            tiles = [tile for reply in replies for tile in reply["tiles"]]
            rows.append([name, len(tiles), sum(tile["exact"] for tile in tiles),
                         sum(tile["death_probability"] - tile["at_least"] <= 0.01 for tile in tiles), *times])
        print_table(["Threat maps", "Tiles", "Exact", "Within 0.01", "Median, ms", "Slowest, ms"], rows)

        rows = []
        for name, boards in (("Five attackers", bench.boards("kill-chance", lambda: make_kills(5))),
                             ("Eight attackers", make_kills(8))):
            replies, times = timed(client, "tactics/kill-chance", boards)
            rows.append([name, len(replies), sum(reply["exact"] for reply in replies),
                         f"{max(reply['bound'] - reply['probability'] for reply in replies):.3f}", *times])
        print_table(["The chance to kill", "Boards", "Exact", "Widest gap", "Median, ms", "Slowest, ms"], rows)
