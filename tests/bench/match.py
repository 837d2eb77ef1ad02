"""Plays one AI against another, each from both sides of every battle and on the same dice.

A player is POLICY[:EFFORT[:PROGRAM]], such as `greedy`, `search:8` or `search:8:../old/tilewise`.
The match stops once a sequential test can tell whether the first is stronger.
"""
import argparse
import contextlib
import json
import math
import os
import statistics
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Iterator, Optional, Sequence

from battles import SIDES, preset_battles
from harness import Bench, Json, Server

DEFAULT_EFFORT = 5
ROUNDS = 30
QUIET = ("equipped", "reserve", "statuses")
UNHURRIED = {"time_limit_ms": 30000}


@dataclass(frozen=True)
class Player:
    server: Server
    policy: str = "search"
    effort: int = DEFAULT_EFFORT
    is_rival: bool = False
    thinking: list[float] = field(default_factory=list)  # the seconds of each plan, between two builds


def simulated_game(players: dict[str, Player], battle: Json, seed: int) -> Optional[str]:
    """The winner of a game between two players of one build."""
    reply, _ = players["player"].server.client().ask("tactics/simulate", {
        **battle, **UNHURRIED, "games": 1, "seed": seed, "max_rounds": ROUNDS,
        "policies": {team: player.policy for team, player in players.items()},
        "effort": {team: player.effort for team, player in players.items()}})
    if not reply["complete"]:
        raise RuntimeError("A game ran out of time.")
    return next((side for side in SIDES if reply["wins"][side]), None)


def refereed_game(players: dict[str, Player], battle: Json, seed: int) -> Optional[str]:
    """The same between two builds. Each is asked for plans as a game would ask it, and this one referees."""
    referee = next(player for player in players.values() if not player.is_rival).server.client()
    clients = {team: player.server.client() for team, player in players.items()}
    state: Json = {}
    actions: list[Json] = []
    while True:
        reply, _ = referee.ask("tactics/play", {**battle, **state, "actions": actions, "seed": seed,
                                                "last_round": ROUNDS})
        if reply["over"]:
            return None if reply["winner"] is None else str(reply["winner"])
        state = reply["state"]
        player = players[state["team"]]
        # A rival may not know every field, so those that say nothing are left out.
        units = [{key: value for key, value in unit.items() if value or key not in QUIET} for unit in state["units"]]
        plan, seconds = clients[state["team"]].ask("tactics/ai-turn", {
            **battle, **state, **UNHURRIED, "units": units, "policy": player.policy, "effort": player.effort})
        player.thinking.append(seconds)
        fights = [i for i, action in enumerate(plan["actions"]) if action["weapon"] is not None]
        actions = until_over(plan["actions"][:fights[0] + 1] if fights else plan["actions"], battle, state)


def until_over(actions: list[Json], battle: Json, state: Json) -> list[Json]:
    """A plan goes on after the step that takes a goal, and the battle does not."""
    for i, action in enumerate(actions):
        if any({"x": action["x"], "y": action["y"]} in goal.get("reach", ()) and goal["side"] == state["team"]
               and action["unit"] in goal.get("by", [action["unit"]]) for goal in battle.get("objectives", ())):
            return actions[:i + 1]
    return actions


def play_pair(first: Player, second: Player, battle: Json, seed: int) -> list[float]:
    """The first player's two scores: 1 for a win and a half for a draw."""
    play = simulated_game if first.server == second.server else refereed_game
    winners = [(own, play({own: first, other: second}, battle, seed)) for own, other in (SIDES, SIDES[::-1])]
    return [0.5 if winner is None else float(winner == own) for own, winner in winners]


def pairs(first: Player, second: Player, battles: Sequence[Json], most: int) -> Iterator[list[float]]:
    """Played a few at a time, so that the caller can stop."""
    threads = len(os.sched_getaffinity(0))
    with ThreadPoolExecutor(threads) as pool:
        for start in range(0, most, 8 * threads):
            yield from pool.map(lambda seed: play_pair(first, second, battles[seed % len(battles)], seed),
                                range(start, min(start + 8 * threads, most)))


@dataclass
class Score:
    pairs: list[list[float]] = field(default_factory=list)

    def count(self, result: float) -> int:
        return sum(pair.count(result) for pair in self.pairs)

    def share(self, of_all: bool) -> str:
        """Wins, among all games or the decided ones. The 95% interval takes each pair as one sample."""
        samples = [(pair.count(1), 2 if of_all else 2 - pair.count(0.5)) for pair in self.pairs]
        games = max(sum(played for _, played in samples), 1)
        share = self.count(1) / games
        spread = math.sqrt(sum((won - share * played) ** 2 for won, played in samples)) / games
        return f"{share:.1%} ± {196 * spread:.1f}"

    def evidence(self, stronger: float) -> float:
        """The log-likelihood ratio of a mean score of `stronger` to one of a half."""
        means = [statistics.fmean(pair) for pair in self.pairs] + [0, 1]  # so that it always has a variance
        return len(means) * (stronger - 0.5) * (statistics.fmean(means) - (stronger + 0.5) / 2) / \
            statistics.pvariance(means)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run match", description=__doc__)
    parser.add_argument("players", nargs=2, metavar="PLAYER")
    parser.add_argument("--battles", type=Path, help="a file of requests, one a line; seeded ones by default")
    parser.add_argument("--stronger", type=float, default=0.54, help="the mean score that counts as stronger")
    parser.add_argument("--pairs", type=int, default=5000, help="the most to play")
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    battles = ([json.loads(line) for line in arguments.battles.read_text().splitlines() if line.strip()]
               if arguments.battles else preset_battles(400))
    enough = math.log(0.95 / 0.05)  # either verdict is then wrong one time in twenty
    with contextlib.ExitStack() as stack:
        bench = Bench(arguments.build, None, None)
        own = stack.enter_context(bench.tilewise())

        def player(policy: str, effort: str = str(DEFAULT_EFFORT), program: str = "") -> Player:
            server = stack.enter_context(bench.tilewise(program=Path(program))) if program else own
            return Player(server, policy, int(effort), bool(program))

        first, second = (player(*text.split(":", 2)) for text in arguments.players)
        score, evidence = Score(), 0.0
        for pair in pairs(first, second, battles, arguments.pairs):
            score.pairs.append(pair)
            evidence = score.evidence(arguments.stronger)
            if abs(evidence) >= enough:
                break
    verdict = "Undecided" if abs(evidence) < enough else "Stronger" if evidence > 0 else "Not stronger"
    print(f"{verdict}: won {score.count(1)}, drew {score.count(0.5)} and lost {score.count(0)}, "
          f"which is {score.share(of_all=False)} of decided games.")


if __name__ == "__main__":
    main()
