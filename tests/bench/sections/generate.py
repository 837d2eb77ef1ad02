"""Swap puzzles to order"""
from statistics import median

from harness import Bench, Json, print_table

SIX_LETTERS = {"board": [letter * 6 for letter in "ABCDEF"], "shape": ["XXX"] * 2}
TOO_MANY: dict[str, Json] = {
    "1 of 4 x 4 at 5 swaps": {"board": [letter * 4 for letter in "ABCD"], "swaps": 5},
    "20 of 5 x 4 with walls at 2 swaps": {"board": ["AAB#B", "C.#AC", "BCA.B", "#CABC"], "shape": ["XX", "X."],
                                          "rotations": True, "swaps": 2, "puzzles": 20}}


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
        for name, order in TOO_MANY.items():
            reply, seconds = client.ask("swap-puzzle/generate", order)
            outcome = f"Only {len(reply['puzzles'])} exist" if reply["exhausted"] else reply["complete"]
            rows.append([name, outcome, f"{seconds * 1000:.0f}", ""])
    print_table(["Order", "Complete", "Median, ms", "Slowest, ms"], rows)
