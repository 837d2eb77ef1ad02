"""Whole levels: how fast they are played, how often they stall, and how the search does"""
import json

from harness import PROJECT, Bench, Json, print_table
from match import UNHURRIED


def example_levels() -> list[Json]:
    levels = [json.loads((PROJECT / f"examples/levels/{name}.json").read_text()) for name in ("siege", "boss")]
    return [{key: value for key, value in level.items() if key != "policies"} for level in levels]


def run(bench: Bench) -> None:
    rows = []
    with bench.tilewise("--workers", "1") as one, bench.tilewise("--workers", "2") as two:
        for number, level in enumerate(bench.boards("chapters", example_levels), 1):
            games = {**level, **UNHURRIED, "games": 1000, "max_rounds": 60}
            runs = [[server.client().ask("tactics/simulate", games) for server in (one, two)] for _ in range(5)]
            (reply, alone), (same, paired) = sorted(runs, key=lambda pair: pair[0][1] / pair[1][1])[2]
            assert reply == same and reply["complete"]
            searched = [two.client().ask("tactics/simulate", {
                **games, "games": 10, "first_game": first, "max_rounds": 40,
                "policies": {"player": "search", "enemy": "greedy"}})[0] for first in range(0, 100, 10)]
            rows.append([number, f"{alone:.2f}", f"{alone / paired:.2f}x", reply["stalled"],
                         f"{reply['win_rates']['player']['rate']:.1%}",
                         f"{sum(each['wins']['player'] for each in searched)} of "
                         f"{sum(each['games'] for each in searched)}"])
    print_table(["Level", "1,000 games on one worker, s", "Two workers, faster by", "Stalled",
                 "`careful` wins", "`search` wins"], rows)
