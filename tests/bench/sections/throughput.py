"""Requests a second (wrk, 16 connections, loopback, logging off)"""
import contextlib
import json
import os
import random
import re
import subprocess
import tempfile
from statistics import median
from typing import Any

from harness import PROJECT, Bench, Server, encode, print_table, serving
from samples import example, random_battle

ROUNDS = 5
WORK = [
    ("13 x 13 bomb", "bomb/placement", example("bomb/placement")),
    ("Combat", "tactics/combat", example("tactics/combat")),
    ("4 x 4 swap", "swap-puzzle/count", example("swap-puzzle/count")),
    ("Move range, 20 x 20, 20 units", "tactics/move-range",
     {**random_battle(random.Random(1), 20, 10, 10), "unit": "p0"}),
]


def comparable(value: Any) -> Any:
    """Without rounding noise, or the choice among equally short paths and solutions."""
    if isinstance(value, dict):
        return {key: len(inner) if key in ("path", "swaps") and isinstance(inner, list) else comparable(inner)
                for key, inner in value.items()}
    if isinstance(value, list):
        return [comparable(inner) for inner in value]
    return round(value, 9) if isinstance(value, float) else value


def requests_a_second(server: Server, route: str, body: bytes) -> float:
    with tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
        script.write(f'wrk.method = "POST"\nwrk.body = {json.dumps(body.decode())}\n')
        script.flush()
        url = f"http://127.0.0.1:{server.port}/v1/{route}"
        report = subprocess.check_output(["wrk", "-t1", "-c16", "-d1s", "-s", script.name, url], text=True)
    assert "Non-2xx" not in report and "Socket errors" not in report, report
    return float(re.findall(r"Requests/sec: *([\d.]+)", report)[0])


def run(bench: Bench) -> None:
    def node(processes: int) -> contextlib.AbstractContextManager[Server]:
        peer = str(PROJECT / "tests/bench/peers/server.js")
        return serving(lambda port: ["node", peer, str(port), str(processes)])

    rows = []
    with (bench.tilewise() as ours, node(1) as single, node(len(os.sched_getaffinity(0))) as cluster,
          serving(lambda port: [str(bench.build / "tests/bench/bare_server"), str(port)]) as bare):
        for name, route, request in WORK:
            answers = [comparable(server.client().ask(route, request)[0]) for server in (ours, single)]
            assert answers[0] == answers[1], answers
            rounds = []
            for _ in range(ROUNDS + 1):  # the first warms Node up
                own, constant, *nodes = (requests_a_second(server, route, encode(request))
                                         for server in (ours, bare, single, cluster))
                rounds.append((own, own / constant, *(own / node for node in nodes)))
            own, *ratios = [median(column) for column in zip(*rounds[1:])]
            rows.append([name, f"{own:,.0f}", *(f"{ratio:.2f}x" for ratio in ratios)])
        own, peer = ours.memory_kib(), single.memory_kib()
    print_table(["Request", "Tilewise", "To bare libmicrohttpd", "To one Node process",
                 "To a Node process for each CPU"], rows)
    print(f"Peak memory: {own / 1024:.1f} MiB, {own / peer:.2f} of one Node process.\n")
