"""Swap puzzles to order"""
from statistics import median

from harness import Bench, Json, print_table

SIX_LETTERS = {"board": [letter * 6 for letter in "ABCDEF"], "shape": ["XXX"] * 2}
IMPOSSIBLE = {"board": [letter * 4 for letter in "ABCD"], "swaps": 5, "time_limit_ms": 500}


def run(bench: Bench) -> None:
    rows = []
    with bench.tilewise() as server:
        client = server.client()
        for swaps, puzzles in ((3, 100), (6, 100), (9, 100), (11, 20)):
            order: Json = {**SIX_LETTERS, "swaps": swaps, "puzzles": puzzles, "time_limit_ms": 30000}
            runs = [client.ask("swap-puzzle/generate", {**order, "seed": seed}) for seed in range(5)]
            times = [seconds * 1000 for _, seconds in runs]
            rows.append([f"{puzzles} of 6 x 6 at {swaps} swaps", all(reply["complete"] for reply, _ in runs),
                         f"{median(times):.0f}", f"{max(times):.0f}"])
        reply, seconds = client.ask("swap-puzzle/generate", IMPOSSIBLE)
        rows.append(["An impossible one, given 500 ms", reply["complete"], f"{seconds * 1000:.0f}", ""])
    print_table(["Order", "Complete", "Median, ms", "Slowest, ms"], rows)
