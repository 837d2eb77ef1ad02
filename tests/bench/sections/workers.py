"""Searches from four clients on two workers, beside one"""
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from harness import Bench, Json, Server, print_table


def search_from_four_clients(server: Server, tokens: int, count: int) -> tuple[list[Json], float]:
    search = {"board": ["A" * tokens + "." * tokens], "shape": ["." * tokens + "X" * tokens], "time_limit_ms": 30000}
    start = time.perf_counter()
    with ThreadPoolExecutor(4) as clients:
        replies = list(clients.map(lambda _: server.client().ask("swap-puzzle/count", search)[0], range(count)))
    return replies, time.perf_counter() - start


def run(bench: Bench) -> None:
    rows = []
    with bench.tilewise("--workers", "1") as one, bench.tilewise("--workers", "2") as two:
        for tokens, count in ((10, 40), (11, 12)):
            rounds = []
            for _ in range(5):
                (first, alone), (second, paired) = (search_from_four_clients(server, tokens, count)
                                                    for server in (one, two))
                assert first == second
                rounds.append((1000 * alone / count, alone / paired))
            each, ratio = [median(column) for column in zip(*rounds)]
            rows.append([f"{each:.0f}", f"{ratio:.2f}x"])
    print_table(["A search on one worker, ms", "Two workers, faster by"], rows)
