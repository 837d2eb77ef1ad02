"""Threat maps"""
import random
from statistics import median

from harness import Bench, Json, print_table
from samples import random_battle


def make_maps(spread: int) -> list[Json]:
    maps = []
    for seed in range(16):
        battle = random_battle(random.Random(seed), 20, 4, 12, spread)
        battle["units"][0].update(hp=40, max_hp=40)
        maps.append({**battle, "rules": ["classic", "gba"][seed % 2], "unit": "p0"})
    return maps


def run(bench: Bench) -> None:
    rows = []
    with bench.tilewise() as server:
        client = server.client()
        for name, maps in (("20 x 20, 12 foes", bench.boards("threat", lambda: make_maps(8))),
                           ("Seeded, with all 12 packed round the unit", make_maps(3))):
            tiles, times = [], []
            for request in maps:
                runs = [client.ask("tactics/threat-map", request) for _ in range(3)]
                tiles += runs[0][0]["tiles"]
                times.append(median(seconds for _, seconds in runs) * 1000)
            rows.append([name, len(maps), f"{sum(tile['exact'] for tile in tiles)} of {len(tiles)}",
                         f"{median(times):.1f}", f"{max(times):.1f}"])
    print_table(["Maps", "Number", "Exact tiles", "Median, ms", "Slowest, ms"], rows)
