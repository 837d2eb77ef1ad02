"""The benchmark. Each file in sections/ has a title as its docstring, and a `run(bench)`."""
import argparse
import importlib
import os
from pathlib import Path

from harness import Bench


def main() -> None:
    sections = sorted(path.stem for path in (Path(__file__).parent / "sections").glob("*.py"))
    parser = argparse.ArgumentParser(prog="./run bench")
    parser.add_argument("boards", nargs="?", type=Path, help="a folder of NAME.jsonl requests")
    parser.add_argument("--only", action="append", choices=sections)
    parser.add_argument("--rival", type=Path, help="another build of the program, to compare with")
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.boards and not arguments.boards.is_dir():
        parser.error(f"{arguments.boards} is not a folder")

    model = Path("/proc/cpuinfo").read_text().partition("model name")[2].partition("\n")[0]
    print(f"# Tilewise benchmark: {len(os.sched_getaffinity(0))} CPUs{model.strip()}\n")
    for name in arguments.only or sections:
        section = importlib.import_module(f"sections.{name}")
        print(f"## {str(section.__doc__).splitlines()[0]} ({name})\n", flush=True)
        section.run(Bench(arguments.build, arguments.boards, arguments.rival))


main()
