"""The bomb bot against three that follow bomb/live"""
import subprocess

from harness import Bench


def run(bench: Bench) -> None:
    print("| Effort | Games | Won | Died | Out of time | A move, ms | Slowest, ms | To `bomb/live` |")
    print("| --- " * 8 + "|", flush=True)
    for effort in (1, 5):
        subprocess.run([bench.build / "tests/bench/bomb_match", str(effort), "200"], check=True)
    print()
