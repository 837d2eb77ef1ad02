"""The players that stand for people: how they rank, and whether a verdict can be believed"""
import copy
import random
from typing import Callable

from battles import EXAMPLES, chapters, example_battles
from harness import Bench, Client, Json, print_table
from match import UNHURRIED, Player, Score, pairs

GAMES = {"greedy": 600, "novice": 600, "careful": 600, "search": 120}  # over all the levels of a row


def changed(level: Json, team: str, change: Callable[[list[Json]], list[Json]]) -> Json:
    """The level with the units of one team changed."""
    units = copy.deepcopy(level["units"])
    return {**level, "units": change([unit for unit in units if unit["team"] == team])
            + [unit for unit in units if unit["team"] != team]}


def stronger(level: Json, points: int) -> Json:
    def add(unit: Json) -> Json:
        return {**unit, **{stat: max(unit.get(stat, 0) + points, 0) for stat in ("strength", "magic")},
                **{stat: max(unit[stat] + points, 1) for stat in ("hp", "max_hp") if stat in unit}}

    return changed(level, "enemy", lambda units: [add(unit) for unit in units])


def without_weapon(units: list[Json]) -> list[Json]:
    return [{**units[0], "weapon": None, "weapons": None}, *units[1:]]


def measure(client: Client, levels: list[Json], policy: str, games: int) -> tuple[float, float]:
    """The share of games won, and the seconds of a round."""
    each = max(games // len(levels), 1)
    runs = [client.ask("tactics/simulate", {**level, **UNHURRIED, "games": each, "each_game": True,
                                            "policies": {"player": policy}}) for level in levels]
    rounds = sum(result["rounds"] for reply, _ in runs for result in reply["results"])
    return (sum(reply["wins"]["player"] for reply, _ in runs) / (each * len(levels)),
            sum(seconds for _, seconds in runs) / rounds)


def harden(client: Client, level: Json) -> Json:
    """With its foes made stronger or weaker until `careful` wins nearest to 60%."""
    low, high = -8, 24
    while high - low > 1:
        middle = (low + high) // 2
        rate, _ = measure(client, [stronger(level, middle)], "careful", 40)
        low, high = (middle, high) if rate > 0.6 else (low, middle)
    return min((stronger(level, points) for points in (low, high)),
               key=lambda each: abs(measure(client, [each], "careful", 40)[0] - 0.6))


def run(bench: Bench) -> None:
    levels = bench.boards("chapters", lambda: chapters(10))
    with bench.tilewise("--workers", "1") as server:
        client = server.client()
        hard = [harden(client, level) for level in levels]
        versions = {
            "As made": levels,
            "Foes set so that `careful` wins about 60%": hard,
            "There, the party listed in another order":
                [changed(level, "player", lambda units: random.Random(1).sample(units, len(units))) for level in hard],
            "There, its last unit taken away": [changed(level, "player", lambda units: units[:-1]) for level in hard],
            "There, its first unit's weapon taken away": [changed(level, "player", without_weapon) for level in hard],
            "There, foes a point stronger": [stronger(level, 1) for level in hard]}
        figures = {name: {policy: measure(client, each, policy, games) for policy, games in GAMES.items()}
                   for name, each in versions.items()}
        times = {policy: seconds for policy, (_, seconds) in figures["As made"].items()}
        print_table(["The player wins", *(f"`{policy}`" for policy in GAMES)],
                    [*([name, *(f"{rate:.0%}" for rate, _ in row.values())] for name, row in figures.items()),
                     ["A round's time, to `greedy`'s", *(f"{each / times['greedy']:.1f}x" for each in times.values())]])
        print_table(["Mirrored, against `greedy`", "`careful` wins"],
                    [[f"`{name}.json`", Score(list(pairs(Player(server, "careful"), Player(server, "greedy"),
                                                         example_battles(name), 400))).share(of_all=True)]
                     for name in EXAMPLES])
