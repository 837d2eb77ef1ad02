"""Seeded battles for measuring and tuning the AI. As a program, it prints so many as JSON Lines."""
import json
import random
import sys
from typing import Callable

from harness import PROJECT, Json
from samples import random_weapon

EXAMPLES = ("sacred-stones", "hex-fantasy", "wars", "d20")
PRESETS = ("classic", "gba")
SIDES = ("player", "enemy")
SIZES = ((12, 5), (12, 6), (12, 6), (14, 8))  # of the map and of each army
MOVES = {"infantry": 5, "cavalry": 6, "flying": 6, "armored": 4}
STATS = {"hp": (18, 32), "strength": (4, 11), "magic": (2, 9), "skill": (3, 13), "speed": (3, 13),
         "luck": (0, 8), "defense": (2, 9), "resistance": (0, 6), "constitution": (5, 12)}
TERRAIN = {".": 70, "F": 15, "M": 6, "~": 5, "#": 4}


def random_unit(rng: random.Random) -> Json:
    weapon = random_weapon(rng)
    kind = rng.choice(["infantry"] * 2 + list(MOVES))
    stats = {name: rng.randint(*bounds) for name, bounds in STATS.items()}
    return {"type": kind, "move": MOVES[kind], **stats, "weapon": weapon}


def mirrored(rng: random.Random, side: int, army: int, terrain: dict[str, int] = TERRAIN,
             make_unit: Callable[[random.Random], Json] = random_unit) -> Json:
    """The map and the armies are the same after a half turn. Units start on the commonest terrain."""
    half = rng.choices(list(terrain), list(terrain.values()), k=side * side // 2)
    starts = rng.sample(range(2 * side), army)
    for at in starts:
        half[at] = max(terrain, key=terrain.__getitem__)
    cells = "".join(half + half[::-1])
    units = []
    for i, at in enumerate(starts):
        unit = make_unit(rng)
        for team, cell in zip(SIDES, (at, len(cells) - 1 - at)):
            units.append({**unit, "id": f"{team[0]}{i}", "team": team, "x": cell % side, "y": cell // side})
    return {"map": [cells[y * side:(y + 1) * side] for y in range(side)], "units": units}


def preset_battles(count: int = 80, seed: int = 1) -> list[Json]:
    rng = random.Random(seed)
    return [{"rules": PRESETS[i % 2], **mirrored(rng, *SIZES[i // 2 % len(SIZES)])} for i in range(count)]


def example_battles(name: str, count: int = 40, seed: int = 1) -> list[Json]:
    """Under a rule set of examples/rules, with the terrain and the units of its example request."""
    folder = PROJECT / "examples/rules"
    rules, example = (json.loads((folder / path / f"{name}.json").read_text()) for path in (".", "requests"))
    symbols = "".join(example["map"])
    terrain = {symbol: symbols.count(symbol) for symbol in sorted(set(symbols))}
    units = [{key: value for key, value in unit.items() if key not in ("behavior", "initiative")}
             for unit in example["units"]]
    rng = random.Random(seed)
    return [{"rules": rules, "legend": example.get("legend"),
             **mirrored(rng, *SIZES[i % len(SIZES)], terrain, lambda rng: rng.choice(units))} for i in range(count)]


def chapter(rng: random.Random) -> Json:
    """A small party with a lord and a healer, against more foes that come, guard, arrive and hold a throne."""
    width, height, foes = rng.choice([(16, 12, 11), (22, 16, 18)])
    rows = [rng.choices("....F.....M...F...#.", k=width) for _ in range(height)]
    throne = {"x": width - 2, "y": rng.randrange(1, height - 1)}
    rows[throne["y"]] = list("." * (width - 2) + "T.")
    near = rng.sample([(x, y) for x in range(3) for y in range(3, 9)], 7)
    far = rng.sample([(x, y) for x in range(7, width - 2) for y in range(height)], foes)
    units: list[Json]
    units = [{**random_unit(rng), "id": f"{team[0]}{i}", "team": team, "x": x, "y": y}
             for team, cells in zip(SIDES, (near, far)) for i, (x, y) in enumerate(cells)]
    for unit in units:
        rows[unit["y"]][unit["x"]] = "."
    units[0].update(id="lord", items=[{"heal": 10, "uses": 3}])
    units[1].update(weapon=None, items=[{"heal": 14, "min_range": 1}])
    if foes > 2 * len(near):  # then a veteran carries the party
        units[2].update({stat: units[2][stat] + 7 for stat in STATS}, type="cavalry", move=8)
    scripts: list[Json]
    for foe in units[len(near):]:
        scripts = [{}, {}, {"behavior": "guard"}, {"arrives": rng.randint(2, 5)}]
        foe.update(hp=foe["hp"] * 3 // 4, **rng.choice(scripts))
    units.append({**random_unit(rng), "id": "boss", "team": "enemy", **throne, "behavior": "hold"})
    goal = rng.choice([{"defeat": ["boss"]}, {"reach": [throne], "by": ["lord"]}, {"survive": 7}, None])
    return {"rules": {"base": "gba", "terrain": {"throne": {"heal": 10}}}, "map": ["".join(row) for row in rows],
            "units": units,
            "objectives": [{"side": "enemy", "defeat": ["lord"]}, *([{"side": "player", **goal}] if goal else [])]}


def chapters(count: int, seed: int = 1) -> list[Json]:
    rng = random.Random(seed)
    return [chapter(rng) for _ in range(count)]


def duels(count: int, seed: int = 1) -> list[Json]:
    """Mirrored battles that each side wins by killing the other's leader, or by taking that leader's first cell."""
    battles = preset_battles(count, seed)
    for i, battle in enumerate(battles):
        leaders = battle["units"][:2]
        sides = list(zip(leaders, leaders[::-1]))
        kills = [{"side": own["team"], "defeat": [foe["id"]]} for own, foe in sides]
        races = [{"side": own["team"], "reach": [{"x": foe["x"], "y": foe["y"]}], "by": [own["id"]]}
                 for own, foe in sides]
        battle["objectives"] = (kills, races, kills + races)[i % 3]
    return battles


if __name__ == "__main__":
    # Another seed than the benchmark's, so that the weights are never measured on what they were fitted to.
    each = int(sys.argv[1]) // 8 + 1
    kinds = [chapters(3 * each, seed=2), preset_battles(each, seed=2), duels(each, seed=2),
             *(example_battles(name, each, seed=2) for name in EXAMPLES)]
    for battle in random.Random(2).sample([battle for kind in kinds for battle in kind], int(sys.argv[1])):
        print(json.dumps(battle))
