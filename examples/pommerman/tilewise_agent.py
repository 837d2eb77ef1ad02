"""An agent for Pommerman's free-for-all game. Put TilewiseAgent() in the list for pommerman.make."""
from typing import Any

import tilewise
from pommerman.agents import BaseAgent

ACTIONS = ["stay", "up", "down", "left", "right", "bomb"]
SYMBOLS = {1: "#", 2: "B"}
PICKUPS = (6, 7, 8)
# Pommerman does not show what a rival has picked up.
RIVAL = {"bombs": 1, "radius": 3, "kicks": True}


def position(obs: dict[str, Any]) -> dict[str, Any]:
    def cells(layer: str) -> list[tuple[int, int, int]]:
        return [(x, y, int(value)) for y, row in enumerate(obs[layer]) for x, value in enumerate(row) if value]

    row, column = map(int, obs["position"])
    enemies = [enemy.value for enemy in obs["enemies"]]
    return {
        "grid": ["".join(SYMBOLS.get(item, ".") for item in line) for line in obs["board"]],
        "player": {"x": column, "y": row, "bombs": int(obs["ammo"]),
                   "radius": int(obs["blast_strength"]) - 1, "kicks": bool(obs["can_kick"])},
        "rivals": [{"id": item, "x": x, "y": y, **RIVAL} for x, y, item in cells("board") if item in enemies],
        "pickups": [{"x": x, "y": y} for x, y, item in cells("board") if item in PICKUPS],
        "bombs": [{"x": x, "y": y, "timer": life, "radius": int(obs["bomb_blast_strength"][y][x]) - 1,
                   "heading": [None, *ACTIONS[1:]][int(obs["bomb_moving_direction"][y][x])]}
                  for x, y, life in cells("bomb_life")],
        "flames": [{"x": x, "y": y, "ticks": life - 1} for x, y, life in cells("flame_life")],
        "fuse": 9, "flame_ticks": 3, "players_block": True, "seed": obs["step_count"],
    }


class TilewiseAgent(BaseAgent):  # type: ignore[misc]  # Pommerman has no types
    def act(self, obs: dict[str, Any], action_space: object) -> int:
        return ACTIONS.index(tilewise.call("bomb/move", position(obs))["move"])
