"""Seeded requests that several sections use."""
import json
import random

from harness import PROJECT, Json


def example(route: str) -> Json:
    return json.loads((PROJECT / "examples/requests" / f"{route.replace('/', '-')}.json").read_text())


def random_rows(rng: random.Random, width: int, height: int, mix: dict[str, int]) -> list[str]:
    return ["".join(rng.choices(list(mix), list(mix.values()), k=width)) for _ in range(height)]


def random_weapon(rng: random.Random) -> Json:
    weapon = {"type": rng.choice(["sword", "lance", "axe"] * 2 + ["bow", "magic"]),
              "might": rng.randint(4, 10), "hit": rng.randrange(65, 100, 5),
              "crit": rng.choice([0, 0, 10, 30]), "weight": rng.randint(2, 10)}
    if weapon["type"] in ("lance", "axe") and rng.random() < 0.3:
        weapon["max_range"] = 2
    return weapon


def random_fighter(rng: random.Random) -> Json:
    weapon = random_weapon(rng)
    max_hp = rng.randint(18, 32)
    return {"type": rng.choice(["infantry"] * 3 + ["cavalry", "flying", "armored"]),
            "hp": rng.choice([max_hp, rng.randint(1, max_hp)]), "max_hp": max_hp,
            "strength": rng.randint(4, 11), "magic": rng.randint(2, 9), "skill": rng.randint(3, 13),
            "speed": rng.randint(3, 13), "luck": rng.randint(0, 8), "defense": rng.randint(2, 9),
            "resistance": rng.randint(0, 6), "constitution": rng.randint(5, 12), "weapon": weapon}


def random_battle(rng: random.Random, side: int, players: int, enemies: int, spread: int = 0) -> Json:
    """Unit "p0" is in the middle, and the others within `spread` of it, or anywhere."""
    middle = side // 2
    span = range(middle - spread, middle + spread + 1) if spread else range(side)
    cells = [(middle, middle)]
    while len(cells) < players + enemies:
        cell = (rng.choice(span), rng.choice(span))
        if cell not in cells:
            cells.append(cell)
    units = [{"id": f"{'pe'[i >= players]}{i}", "team": "player" if i < players else "enemy",
              "x": x, "y": y, "move": rng.randint(3, 6) if i else 5, **random_fighter(rng)}
             for i, (x, y) in enumerate(cells)]
    terrain = {".": 70, "F": 15, "M": 6, "~": 5, "#": 4}
    return {"map": random_rows(rng, side, side, terrain), "units": units}
