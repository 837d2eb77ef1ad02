"""Plays the battle of ../battle.js in the file named, and prints the referee's replies."""
import json
import sys
from pathlib import Path
from typing import Any

import tilewise

position: Any = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
actions: list[Any] = []
for _ in range(100):
    reply = tilewise.call(
        "tactics/play", position | {"policies": {"enemy": "greedy"}, "seed": 7, "actions": actions})
    print(json.dumps(reply))
    if reply["over"]:
        break
    position |= reply["state"]
    actions = list(tilewise.call("tactics/ai-turn", position | {"policy": "greedy"})["actions"][:1])
