"""The team AI: how often it wins, and how long it thinks"""
import os
import random
import statistics
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import Optional

from harness import Bench, Json, Server, print_table
from samples import random_weapon

PRESETS = ("classic", "gba")
SIDES = ("player", "enemy")
DEFAULT_EFFORT = 5
GAMES = 400  # at least, for each row
DUELS = ((3, 1), (5, 1), (5, 3))
GAMES_A_REQUEST = 5  # well within the longest time limit
MOVES = {"infantry": 5, "cavalry": 6, "flying": 6, "armored": 4}
STATS = {"hp": (18, 32), "strength": (4, 11), "magic": (2, 9), "skill": (3, 13), "speed": (3, 13),
         "luck": (0, 8), "defense": (2, 9), "resistance": (0, 6), "constitution": (5, 12)}


def random_unit(rng: random.Random) -> Json:
    weapon = random_weapon(rng)
    kind = rng.choice(["infantry"] * 2 + list(MOVES))
    stats = {name: rng.randint(*bounds) for name, bounds in STATS.items()}
    return {"type": kind, "move": MOVES[kind], **stats, "weapon": weapon}


def mirrored_battle(rng: random.Random, preset: str, side: int, army: int) -> Json:
    """The map and the armies are the same after a half turn."""
    half = rng.choices(".FM~#", [70, 15, 6, 5, 4], k=side * side // 2)
    cells = "".join(half + half[::-1])
    units = []
    for i, at in enumerate(rng.sample([at for at in range(2 * side) if cells[at] in ".F"], army)):
        unit = random_unit(rng)
        for team, cell in zip(SIDES, (at, len(cells) - 1 - at)):
            units.append({"id": f"{team[0]}{i}", "team": team, "x": cell % side, "y": cell // side, **unit})
    return {"rules": preset, "map": [cells[y * side:(y + 1) * side] for y in range(side)], "units": units}


def make_battles() -> list[Json]:
    rng = random.Random(1)
    sizes = [(12, 5), (12, 6), (12, 6), (14, 8)] * 10
    return [mirrored_battle(rng, preset, side, army) for preset in PRESETS for side, army in sizes]


def simulate(server: Server, request: Json) -> Json:
    reply, _ = server.client().ask("tactics/simulate", {**request, "time_limit_ms": 30000})
    if not reply["complete"]:
        raise RuntimeError("A simulation ran out of time.")
    return reply


def match(server: Server, battles: list[Json], games: int, effort: int, rival: Optional[int]) -> list[str]:
    """Plays each battle from both sides, against the search at a rival effort or else the classic policy."""
    each = -(-games // (2 * len(battles)))
    jobs = [(own, {**battle, "seed": seed, "first_game": first, "games": min(GAMES_A_REQUEST, each - first),
                   "policies": {own: "search", other: "search" if rival else "classic"},
                   "effort": {own: effort, other: rival}})
            for seed, battle in enumerate(battles) for own, other in (SIDES, SIDES[::-1])
            for first in range(0, each, GAMES_A_REQUEST)]
    total: Counter[str] = Counter()
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for (own, _), reply in zip(jobs, pool.map(lambda job: simulate(server, job[1]), jobs)):
            total.update(games=reply["games"], won=reply["wins"][own], drawn=reply["draws"])
    total["lost"] = total["games"] - total["won"] - total["drawn"]
    return [str(total["games"]), *(f"{total[end] / total['games']:.1%}" for end in ("won", "drawn", "lost"))]


def whole_turns(server: Server, battle: Json, seed: int) -> list[Json]:
    """The player's turns in one game, for as long as nobody has died."""
    policies = {"player": "search", "enemy": "classic"}
    log = simulate(server, {**battle, "games": 1, "seed": seed, "log": True, "policies": policies})["log"]
    units = {unit["id"]: {"max_hp": unit["hp"], **unit} for unit in battle["units"]}
    turns: list[Json] = []
    for action in log["actions"]:
        if action["round"] > len(turns):
            turns.append({**battle, "team": "player", "units": [dict(unit) for unit in units.values()]})
        units[action["unit"]].update(x=action["x"], y=action["y"], hp=action["unit_hp"])
        if action["target"] is not None:
            units[action["target"]]["hp"] = action["target_hp"]
        if 0 in (action["unit_hp"], action["target_hp"]):
            break
    return turns


def turn_times(server: Server, turns: list[Json], effort: int) -> list[str]:
    client = server.client()
    times = [client.ask("tactics/ai-turn", {**turn, "effort": effort})[1] for turn in turns]
    return [f"{1000 * seconds:.1f}" for seconds in (statistics.median(times), max(times))]


def run(bench: Bench) -> None:
    battles = bench.boards("battles", make_battles)
    by_preset = {preset: [battle for battle in battles if battle["rules"] == preset] for preset in PRESETS}
    with bench.tilewise() as server:
        print_table(["Against the classic policy", "Effort", "Games", "Won", "Drawn", "Lost"],
                    [[f"`{preset}` rules", effort, *match(server, chosen, GAMES, effort, None)]
                     for preset, chosen in by_preset.items() if chosen for effort in (1, DEFAULT_EFFORT)])
        print_table(["Effort", "Against effort", "Games", "Won", "Drawn", "Lost"],
                    [[high, low, *match(server, battles, GAMES, high, low)] for high, low in DUELS])
        turns = [turn for battle in battles if len(battle["units"]) == 16
                 for seed in range(3) for turn in whole_turns(server, battle, seed)]
        if turns:
            print_table(["A turn of 8 against 8, at effort", "Turns", "Median ms", "Slowest ms"],
                        [[effort, len(turns), *turn_times(server, turns, effort)]
                         for effort in (1, DEFAULT_EFFORT, 8)])
