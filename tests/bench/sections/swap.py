"""Swap boards"""
import random
from statistics import median

from harness import Bench, Json, print_table


def make_boards() -> list[Json]:
    rng = random.Random(1)
    boards: list[Json] = [
        {"board": ["A" * 10 + "." * 10], "shape": ["." * 10 + "X" * 10]},
        {"board": ["A......A", *["." * 8] * 6, "A......A"]},
        {"board": ["AA...."] * 3 + ["." * 6] * 3, "shape": ["." * 6] * 3 + ["....XX"] * 3},
    ]
    for side, letters, shape in ((6, 9, ["XX"] * 2), (8, 16, ["XX"] * 2), (6, 4, ["XXX"] * 3),
                                 (8, 6, ["XXX"] * 3), (16, 8, ["XXXXX"]), (64, 6, ["XXX"] * 3)) * 2:
        tokens = [chr(ord("A") + i % letters) for i in range(side * side)]
        rng.shuffle(tokens)
        boards.append({"board": ["".join(tokens[y * side:][:side]) for y in range(side)], "shape": shape})
    return boards


def run(bench: Bench) -> None:
    complete, times = 0, []
    with bench.tilewise() as server:
        client = server.client()
        for request in bench.boards("swap", make_boards):
            runs = [client.ask("swap-puzzle/count", request) for _ in range(3)]
            complete += all(reply["complete"] for reply, _ in runs)
            times.append(median(seconds for _, seconds in runs) * 1000)
    print_table(["Boards", "Counted completely", "Median, ms", "Slowest, ms"],
                [[len(times), complete, f"{median(times):.1f}", f"{max(times):.0f}"]])
