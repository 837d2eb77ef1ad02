"""Solvers in core/, beside their peers"""
import subprocess

from harness import PROJECT, Bench


def run(bench: Bench) -> None:
    print("| Work | Tilewise, µs | Peer, µs | Faster by |\n| --- | --- | --- | --- |", flush=True)
    for program in ("race_movement", "race_bombs", "race_swaps"):
        subprocess.run([bench.build / "tests/bench" / program], check=True)
    subprocess.run([bench.build / "tests/bench/race_fights", PROJECT / "examples/rules/hex-fantasy.json"], check=True)
    print()
