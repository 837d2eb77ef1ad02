"""Live bombs"""
import random
import subprocess
from statistics import median

from harness import Bench, Json, print_table
from samples import random_rows


def game(side: int, bombs: int, radius: int, ticks: int) -> Json:
    rng = random.Random(1)
    rows = random_rows(rng, side, side, {".": 75, "B": 10, "G": 5, "#": 10})
    floor = [{"x": x, "y": y} for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "."]
    start, *cells = rng.sample(floor, 1 + 16 + bombs)
    return {"grid": rows, "start": start, "fuse": ticks, "radius": radius, "flame_ticks": 3,
            "rivals": [{"id": i, **cell} for i, cell in enumerate(cells[:16])],
            "bombs": [{**cell, "timer": rng.randint(1, ticks), "radius": radius} for cell in cells[16:]],
            "time_limit_ms": 30000}


def run(bench: Bench) -> None:
    print("| Work | Tilewise, µs | Tick by tick, µs | Faster by |\n| --- | --- | --- | --- |", flush=True)
    subprocess.run([bench.build / "tests/bench/race_live"], check=True)
    print()
    rows = []
    with bench.tilewise() as server:
        client = server.client()
        for size in ((128, 100, 3, 9), (405, 1000, 3, 9), (128, 1024, 3, 999), (128, 1024, 6, 999),
                     (128, 1024, 128, 999)):
            request = game(*size)
            times = [median(client.ask("bomb/live", body)[1] for _ in range(3)) * 1000
                     for body in ({**request, "fuse": None}, request)]
            rows.append([*size, *(f"{time:.0f}" for time in times)])
    print_table(["Side", "Bombs", "Radius", "Fuse and longest timer", "Forecast and moves, ms",
                 "With placements, ms"], rows)
