"""Solvers in core/, beside their peers"""
import subprocess

from harness import Bench


def run(bench: Bench) -> None:
    print("| Work | Tilewise, µs | Peer, µs | Faster by |\n| --- | --- | --- | --- |", flush=True)
    for program in ("race_movement", "race_bombs", "race_swaps"):
        subprocess.run([bench.build / "tests/bench" / program], check=True)
    print()
