"""The team AI: how often it wins"""
from statistics import fmean
from typing import Sequence

from battles import PRESETS, chapters, duels, example_battles, preset_battles
from harness import PROJECT, Bench, Json, print_table
from match import Player, Score, pairs

HEADING = ["Games", "Won", "Drawn", "Lost"]


def play(first: Player, second: Player, battles: Sequence[Json], games: int, of_all: bool) -> list[object]:
    score = Score(list(pairs(first, second, battles, games // 2)))
    return [games, *(score.count(result) for result in (1, 0.5, 0)), score.share(of_all)]


def race(own: Player, rival: Player, battles: Sequence[Json]) -> list[object]:
    figures = play(own, rival, battles, 200, False)
    return [*figures, f"{fmean(own.thinking) / fmean(rival.thinking):.2f}x"]


def run(bench: Bench) -> None:
    battles = bench.boards("battles", preset_battles)
    with bench.tilewise() as server:
        search = Player(server)
        rows = [[f"`classic`, under `{preset}` rules", *play(search, Player(server, "classic"), chosen, 100, True)]
                for preset in PRESETS if (chosen := [battle for battle in battles if battle["rules"] == preset])]
        rows += [[f"`greedy`, under `{path.name}`",
                  *play(search, Player(server, "greedy"), example_battles(path.stem), 60, True)]
                 for path in sorted((PROJECT / "examples/rules").glob("*.json"))]
        print_table(["Default effort against", *HEADING, "Wins, of all games"], rows)

        rows = [[f"{high} against {low}",
                 *play(Player(server, effort=high), Player(server, effort=low), battles, games, False)]
                for high, low, games in ((5, 2, 200),)]
        print_table(["Effort", *HEADING, "Wins, of decided games"], rows)
        if bench.rival:
            with bench.tilewise(program=bench.rival) as rival:
                print_table(["Against the rival's `search`", *HEADING, "Wins, of decided games", "Time, to its"],
                            [[name, *race(Player(server), Player(rival, is_rival=True), chosen)]
                             for name, chosen in (("Mirrored", battles), ("Mirrored, with objectives", duels(100)),
                                                  ("Chapters", chapters(100)))])
