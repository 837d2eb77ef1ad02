"""Searches on two workers, beside one"""
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from harness import Bench, Json, Server, print_table

SEARCH = {"board": ["A" * 10 + "." * 10], "shape": ["." * 10 + "X" * 10], "time_limit_ms": 30000}


def search_from_four_clients(server: Server) -> tuple[list[Json], float]:
    start = time.perf_counter()
    with ThreadPoolExecutor(4) as clients:
        replies = list(clients.map(lambda _: server.client().ask("swap-puzzle/count", SEARCH)[0], range(40)))
    return replies, time.perf_counter() - start


def run(bench: Bench) -> None:
    rounds = []
    with bench.tilewise("--workers", "1") as one, bench.tilewise("--workers", "2") as two:
        for _ in range(5):
            (first, alone), (second, paired) = map(search_from_four_clients, (one, two))
            assert first == second
            rounds.append((len(first) / paired, len(first) / alone, alone / paired))
    paired, alone, ratio = [median(column) for column in zip(*rounds)]
    print_table(["Two workers, searches a second", "One worker", "Ratio"],
                [[f"{paired:.0f}", f"{alone:.0f}", f"{ratio:.2f}x"]])
