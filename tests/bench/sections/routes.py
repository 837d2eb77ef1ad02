"""Each route's time in batches, beside the rival's, and a fight under formulas beside one without"""
import json
import random
from statistics import median

from harness import PROJECT, Bench, Client, Json, encode, print_table
from samples import example, random_battle, random_fighter

ROUNDS = 15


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


def batch(route: str, body: Json, count: int) -> bytes:
    """Padded past the size at which the server first tries a request, so that all of it is run once."""
    return encode({"requests": [{"route": f"/v1/{route}", "body": body}] * count}).ljust(33 * 1024)


def compare(*sides: tuple[Client, str, Json]) -> list[str]:
    """The first side's time, and its ratio to the second's. They take turns."""
    batches = []
    for client, route, body in sides:
        count = min(1000, round(0.02 * 10 / client.send("batch", batch(route, body, 10))[2]) + 1)
        batches.append((client, count, batch(route, body, count)))
    rounds = [[client.send("batch", body)[2] / count for client, count, body in batches] for _ in range(ROUNDS)]
    return [f"{1e6 * median(own for own, _ in rounds):,.1f}", f"{median(own / other for own, other in rounds):.2f}x"]


def compare_calls(client: Client, route: str, *requests: Json) -> list[str]:
    """The same for calls of their own on one connection, between which the server keeps the rules."""
    bodies = [encode(request) for request in requests]
    rounds = [[median(client.send(route, body)[2] for _ in range(200)) for body in bodies] for _ in range(ROUNDS)]
    return [f"{1e6 * median(own for own, _ in rounds):,.1f}", f"{median(own / other for own, other in rounds):.2f}x"]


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
