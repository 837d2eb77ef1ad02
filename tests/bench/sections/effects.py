"""What statuses, formulas that read the board, areas and `play` cost"""
import json
import random
import re
from statistics import median

from battles import mirrored
from harness import PROJECT, Bench, Client, Json, print_table
from samples import example, random_battle
from timing import compare

STATUSES = {"poisoned": {"turns": 3, "regain": -3},
            "asleep": {"turns": 2, "stops": ["moving", "acting", "countering"], "chance": "70 - 2 * other.resistance",
                       "recover": "20 + self.luck"},
            "sundered": {"turns": 2, "adds": {"defense": -5, "speed": -3}, "bonus": {"avoid": -10}}}
EFFECTS = ("statuses", "inflicts", "cooldown", "area", "turn_order", "initiative_dice", "grants", "cures", "move")
LEVELS = {"chapel": "sacred-stones", "marsh": "hex-fantasy", "lair": "d20"}


def with_statuses(battle: Json) -> Json:
    """Every third unit inflicts one."""
    units = [{**unit, "weapon": {**unit["weapon"], "inflicts": [list(STATUSES)[i // 3 % 3]] * (i % 3 == 0)}}
             for i, unit in enumerate(battle["units"])]
    return {**battle, "rules": {"base": "gba", "statuses": STATUSES}, "units": units}


def without_effects(battle: Json) -> Json:
    def plain(gear: Json) -> Json:
        return {key: value for key, value in gear.items() if key not in EFFECTS}

    rules = json.loads(re.sub(r"(aura|flanks)\([^)]*\)|has\(\w+, '(slowed|poisoned)'\)", "0",
                              json.dumps(plain(battle["rules"]))))
    units = [{**unit, "weapons": [plain(weapon) for weapon in unit["weapons"]],
              "items": [plain(item) for item in unit["items"] if "heal" in item]} for unit in battle["units"]]
    return {**battle, "rules": {**rules, "formulas": plain(rules["formulas"])}, "units": units}


def armies(name: str, seed: int, side: int, army: int) -> Json:
    """Mirrored, from the units of an example level, written out in full."""
    level = json.loads((PROJECT / f"examples/levels/{name}.json").read_text())

    def whole(value: Json, kind: str) -> Json:
        value = {"like": value} if isinstance(value, str) else value
        base = whole(level["catalog"][kind][value["like"]], kind) if "like" in value else {}
        return {key: field for key, field in {**base, **value}.items() if key not in ("like", "behavior", "reserve")}

    units = [{**unit, **{kind: [whole(each, kind) for each in unit.get(kind, ())] for kind in ("weapons", "items")}}
             for unit in (whole(unit, "units") for unit in level["units"])]
    return {"rules": level["rules"],
            **mirrored(random.Random(seed), side, army, {".": 80, "F": 15, "M": 5}, lambda rng: rng.choice(units))}


def in_reach(seed: int) -> Json:
    """One unit under `hex-fantasy.json`, before eight foes."""
    battle = armies("marsh", seed, 10, 8)
    return {**battle, "units": [{**battle["units"][0], "y": 4}, *battle["units"][1::2]], "unit": "p0"}


def map_figures(client: Client, maps: list[Json], peers: list[Json]) -> list[object]:
    runs = [client.ask("tactics/threat-map", each) for each in maps]
    tiles = [tile for reply, _ in runs for tile in reply["tiles"]]
    ratios = [seconds / client.ask("tactics/threat-map", peer)[1] for (_, seconds), peer in zip(runs, peers)]
    return [len(tiles), sum(tile["exact"] for tile in tiles),
            sum(tile["death_probability"] - tile["at_least"] <= 0.02 for tile in tiles),
            f"{median(ratios):,.1f}x", f"{max(ratios):,.1f}x"]


def run(bench: Bench) -> None:
    poison = {"base": "gba", "statuses": {"poisoned": STATUSES["poisoned"]}}
    fight: Json = {**example("tactics/combat"), "rules": poison}
    poisoner = {**fight["attacker"], "weapon": {**fight["attacker"]["weapon"], "inflicts": ["poisoned"]}}
    battle = random_battle(random.Random(1), 20, 15, 15, 6)
    plain = [{**random_battle(random.Random(seed), 20, 4, 12, 8), "rules": "gba", "unit": "p0"} for seed in range(16)]
    with bench.tilewise("--workers", "1") as server:
        client = server.client()
        attack = client.ask("tactics/ai-action", {**battle, "unit": "p0"})[0]["best"]
        action = {"unit": "p0", **{key: attack[key] for key in ("x", "y", "target")}}
        rows = [["A fight that inflicts a status, to the same without",
                 *compare((client, "tactics/combat", {**fight, "attacker": poisoner}),
                          (client, "tactics/combat", fight))],
                ["One action of `play` among 30 units, to `move-range`",
                 *compare((client, "tactics/play", {**battle, "team": "player", "actions": [action]}),
                          (client, "tactics/move-range", {**battle, "unit": "p0"}))]]
        for name, rules in LEVELS.items():
            games = {**armies(name, 1, 14, 10), "games": 10, "policies": {"player": "greedy"}}
            rows.append([f"Ten `greedy` games of 10 a side under `{rules}.json`, to those without its effects",
                         *compare((client, "tactics/simulate", games),
                                  (client, "tactics/simulate", without_effects(games)))])
        print_table(["Work", "µs", "Time"], rows)
        crowded = [in_reach(seed) for seed in range(6)]
        print_table(["Threat maps", "Tiles", "Exact", "Within 0.02", "Median time, to one without effects", "Worst"],
                    [["20 x 20, 12 foes with statuses",
                      *map_figures(client, [with_statuses(each) for each in plain], plain)],
                     ["Real play, 8 foes in reach",
                      *map_figures(client, crowded, [without_effects(each) for each in crowded])]])
