"""Each route's time in batches, beside the rival's, and a fight under formulas beside one without"""
import json
import random

from harness import PROJECT, Bench, Json, print_table
from samples import example, random_battle, random_fighter
from timing import compare, compare_calls


def preset_requests() -> list[tuple[str, Json]]:
    rng = random.Random(1)
    battle = random_battle(rng, 14, 8, 8, 5)
    return [("bomb/placement", example("bomb/placement")), ("bomb/plan", example("bomb/plan")),
            ("swap-puzzle/count", example("swap-puzzle/count")), ("tactics/combat", example("tactics/combat")),
            ("tactics/combat-chain", {"defender": {**random_fighter(rng), "hp": 60, "max_hp": 60}, "order": "best",
                                      "attackers": [random_fighter(rng) for _ in range(5)]}),
            *((f"tactics/{route}", {**battle, "unit": "p0"}) for route in ("move-range", "threat-map", "ai-action")),
            ("tactics/ai-turn", {**battle, "team": "enemy", "policy": "classic"}),
            ("tactics/simulate", {**battle, "games": 20, "policies": {"player": "greedy", "enemy": "greedy"}})]


def run(bench: Bench) -> None:
    folder = PROJECT / "examples/rules"
    units = json.loads((folder / "requests/wars.json").read_text())["units"]
    tanks = [{key: unit[key] for key in ("hp", "type", "weapons")} for unit in units if unit["type"] == "tank"]
    wars = {"rules": json.loads((folder / "wars.json").read_text()), "attacker": tanks[0], "defender": tanks[1]}
    with bench.tilewise() as server:
        own = server.client()
        plain = {**example("tactics/combat"), "rules": "gba"}
        print_table(["Combat under `wars.json`", "µs", "Time, to one under `gba`"],
                    [["As a call, over HTTP", *compare_calls(own, "tactics/combat", wars, plain)],
                     ["In a batch", *compare((own, "tactics/combat", wars), (own, "tactics/combat", plain))]])
        if bench.rival:
            with bench.tilewise(program=bench.rival) as rival:
                print_table(["Route", "µs", "Time, to the rival's"],
                            [[f"`{route}`", *compare((own, route, body), (rival.client(), route, body))]
                             for route, body in preset_requests()])
