"""Plays one AI against another, each from both sides of every battle and on the same dice.

A player is POLICY[:EFFORT[:PROGRAM]], such as `greedy`, `search:8` or `search:8:../old/tilewise`.
The match stops once a sequential test can tell whether the first is stronger.
"""
import argparse
import contextlib
import itertools
import json
import math
import os
import random
import statistics
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Iterator, Optional, Sequence

from battles import SIDES, preset_battles
from harness import Bench, Client, Json, Server

DEFAULT_EFFORT = 5
ROUNDS = 30
UNHURRIED = {"time_limit_ms": 30000}


@dataclass(frozen=True)
class Player:
    server: Server
    policy: str = "search"
    effort: int = DEFAULT_EFFORT


def simulated_game(players: dict[str, Player], battle: Json, seed: int) -> Optional[str]:
    """The winner of a game between two players of one build."""
    reply, _ = players["player"].server.client().ask("tactics/simulate", {
        **battle, **UNHURRIED, "games": 1, "seed": seed, "max_rounds": ROUNDS,
        "policies": {team: player.policy for team, player in players.items()},
        "effort": {team: player.effort for team, player in players.items()}})
    if not reply["complete"]:
        raise RuntimeError("A game ran out of time.")
    return next((side for side in SIDES if reply["wins"][side]), None)


def fight(client: Client, battle: Json, attacker: Json, weapon: Optional[int], defender: Json, roll: float) -> None:
    """Picks one of the fight's exact outcomes. `classic` always attacks if it can."""
    if "weapons" in attacker and weapon:
        attacker["weapons"].insert(0, attacker["weapons"].pop(weapon))
    armed = {**attacker, "weapons": attacker["weapons"][:1]} if "weapons" in attacker else attacker
    reply, _ = client.ask("tactics/ai-action", {
        **battle, "units": [{**armed, "move": 0}, defender], "unit": attacker["id"], "policy": "classic"})
    for outcome in reply["best"]["combat"]["outcomes"]:
        attacker["hp"], defender["hp"] = outcome["attacker_hp"], outcome["defender_hp"]
        roll -= outcome["probability"]
        if roll < 0:
            break


def refereed_game(players: dict[str, Player], battle: Json, seed: int) -> Optional[str]:
    """The same between two builds, each asked as a game would ask it. It keeps only cells and HP."""
    if any(f'"{key}"' in json.dumps(battle) for key in ("objectives", "teams", "uses", "items", "arrives", "heal")):
        raise RuntimeError("Between two builds, a battle can have no objectives, wear, arrivals or healing.")
    units = {unit["id"]: {"max_hp": unit["hp"], **unit} for unit in json.loads(json.dumps(battle["units"]))}
    for number, team in itertools.product(range(ROUNDS), SIDES):
        player, acted = players[team], list[str]()
        client = player.server.client()
        while any(unit["team"] == team and unit["hp"] > 0 and name not in acted for name, unit in units.items()):
            plan, _ = client.ask("tactics/ai-turn", {
                **battle, **UNHURRIED, "units": list(units.values()), "team": team, "acted": acted,
                "policy": player.policy, "effort": player.effort})
            for action in plan["actions"]:
                unit = units[action["unit"]]
                unit.update(x=action["x"], y=action["y"])
                acted.append(unit["id"])
                if action["target"] is not None:
                    roll = random.Random(f"{seed} {number} {unit['id']}").random()
                    fight(client, battle, unit, action.get("weapon"), units[action["target"]], roll)
                    break
            left = {unit["team"] for unit in units.values() if unit["hp"] > 0}
            if len(left) == 1:
                return str(left.pop())
    return None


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
            return Player(server, policy, int(effort))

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
