"""The team AI: how long it thinks"""
import contextlib
import random
from statistics import fmean, median

from battles import PRESETS, SIDES, mirrored, preset_battles
from harness import Bench, Json, Server, print_table
from match import DEFAULT_EFFORT, UNHURRIED


def simulate(server: Server, battle: Json, **more: object) -> tuple[Json, float]:
    return server.client().ask("tactics/simulate", {**battle, **UNHURRIED, "games": 1, **more})


def whole_turns(server: Server, battle: Json, seed: int) -> list[Json]:
    """The player's turns in one game, for as long as nobody has died."""
    reply, _ = simulate(server, battle, seed=seed, log=True, policies={"player": "search", "enemy": "classic"})
    units = {unit["id"]: {"max_hp": unit["hp"], **unit} for unit in battle["units"]}
    turns: list[Json] = []
    for action in reply["log"]["actions"]:
        if action["round"] > len(turns):
            turns.append({**battle, "team": "player", "units": [dict(unit) for unit in units.values()]})
        units[action["unit"]].update(x=action["x"], y=action["y"], hp=action["unit_hp"])
        if action["target"] is not None:
            units[action["target"]]["hp"] = action["target_hp"]
        if 0 in (action["unit_hp"], action["target_hp"]):
            break
    return turns


def run(bench: Bench) -> None:
    battles = bench.boards("battles", lambda: preset_battles(24))
    rng = random.Random(1)
    armies = [{"rules": preset, **mirrored(rng, 20, 20)} for preset in PRESETS]
    both = dict.fromkeys(SIDES, "search")
    with contextlib.ExitStack() as stack:
        servers = [stack.enter_context(bench.tilewise(program=program))
                   for program in (None, *filter(None, [bench.rival]))]
        turns = [turn for battle in battles if len(battle["units"]) == 16
                 for seed in range(2) for turn in whole_turns(servers[0], battle, seed)]
        work: list[tuple[str, str, list[Json]]]
        work = [(f"A turn of 8 against 8, effort {effort}", "tactics/ai-turn",
                 [{**turn, "effort": effort} for turn in turns]) for effort in (1, DEFAULT_EFFORT, 8) if turns]
        work += [(name, "tactics/simulate", [{**each, "games": 1, "policies": both, "effort": effort} for each in maps])
                 for name, maps, effort in (("A game of 5 to 8 a side, both at effort 8", battles[:4], 8),
                                            ("A game of 20 a side, both at default effort", armies, DEFAULT_EFFORT))]
        rows = []
        for name, route, requests in work:
            own, *others = zip(*([server.client().ask(route, {**request, **UNHURRIED})[1] for server in servers]
                                 for request in requests))
            rows.append([name, f"{1000 * median(own):,.1f}", f"{1000 * max(own):,.1f}",
                         f"{fmean(own) / fmean(others[0]):.2f}x" if others else "-"])
    print_table(["Work", "Median, ms", "Slowest, ms", "Time, to the rival's"], rows)
