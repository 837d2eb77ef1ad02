"""Tuning, comparing and checking levels"""
import json
import math
import subprocess
import tempfile
import time

from harness import PROJECT, Bench, Client, Json, print_table

TARGET = 0.7
PATIENT = {"time_limit_ms": 3_600_000}


def example_levels() -> list[Json]:
    return [{**json.loads((PROJECT / f"examples/levels/{name}.json").read_text()), "policies": {}}
            for name in ("siege", "boss")]


def foes(level: Json) -> list[object]:
    teams = level.get("teams") or [{"name": "player"}, {"name": "enemy"}, {"name": "ally", "side": "player"}]
    sides = {team["name"]: team.get("side", team["name"]) for team in teams}
    own = sides.get("player", sides[teams[0]["name"]])
    return [unit["id"] for unit in level["units"] if sides[unit["team"]] != own]


def separate_width(one: Json, other: Json) -> float:
    """That of Newcombe's interval for the difference of two unrelated win rates."""
    return (math.hypot(one["rate"] - one["low"], other["high"] - other["rate"])
            + math.hypot(one["high"] - one["rate"], other["rate"] - other["low"]))


def measure(client: Client, level: Json) -> list[str]:
    client.connection.timeout = None
    knob = {"ids": foes(level), "add": {"max_hp": 2, "strength": 1}, "from": -10, "to": 30}
    tuned, seconds = client.ask("tactics/tune", {**level, **PATIENT, "games": 2000, "knob": knob, "target": TARGET})
    games = tuned["win_rate"]["games"] + sum(point["games"] for point in tuned["curve"])
    level = {**level, **tuned["patch"], **PATIENT, "seed": level.get("seed", 0) + 1}
    side = tuned["side"]
    again, _ = client.ask("tactics/simulate", {**level, "games": 2000})

    variants = [{"name": stat, "units": [{"ids": foes(level), "add": {stat: 1}}]} for stat in ("strength", "max_hp")]
    compared, _ = client.ask("tactics/compare", {**level, "games": 300, "variants": variants})
    widths = [(each["difference"]["high"] - each["difference"]["low"])
              / separate_width(compared["base"]["win_rates"][side], each["report"]["win_rates"][side])
              for each in compared["variants"]]
    return [f"{games:,}", f"{seconds:.1f}", f"{again['win_rates'][side]['rate']:.1%}",
            *(f"{width:.2f}x" for width in widths)]


def check_example_game(bench: Bench) -> float:
    game = PROJECT / "examples/campaign"
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        subprocess.run([bench.build.resolve() / "tilewise", "check", *sorted(game.glob("levels/*.tmx")),
                        *(f"--with={game / name}" for name in ("rules.json", "units.csv", "weapons.csv")),
                        "--workers=2", f"--report={folder}/balance.html"], check=True, capture_output=True)
        return time.perf_counter() - start


def run(bench: Bench) -> None:
    with bench.tilewise("--workers", "2", "--max-time-limit-ms", str(PATIENT["time_limit_ms"])) as server:
        print_table(["Level", "`tune` to 70%, games", "s", "Wins on another seed",
                     "Paired interval against two runs', for +1 strength", "For +1 HP"],
                    [[number, *measure(server.client(), level)]
                     for number, level in enumerate(bench.boards("levels", example_levels), 1)])
    print(f"`tilewise check` of the example game, with its report: {check_example_game(bench):.1f} s\n")
