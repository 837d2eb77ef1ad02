"""Bomb plans, beside HiGHS

HiGHS gets the plain integer program, and only its solve is timed. Tilewise is timed over HTTP.
"""
import math
import random
import time
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import Bounds, LinearConstraint, milp
from scipy.sparse import coo_matrix, hstack, identity, vstack

from harness import Bench, Json, print_table

SECONDS = 2
STEPS = ((0, -1), (-1, 0), (1, 0), (0, 1))
Cell = tuple[int, int]


@dataclass
class Result:
    """`value` is the bombs used or, with a budget, the targets hit; None if there is no plan."""

    value: int | None
    bound: int | None
    seconds: float

    @property
    def proven(self) -> bool:
        return self.value is not None and self.value == self.bound


def make_board(dice: random.Random, side: int) -> Json:
    """Pillars or scattered walls; budgets go up to about what clears the board."""
    pillars, goal = dice.random() < 0.3, dice.choice(["enemies"] * 3 + ["blocks"])
    shares = {"#": 0 if pillars else dice.uniform(0.14, 0.24), "G": dice.uniform(0.22, 0.3), "B": 0}
    if goal == "blocks":
        shares = {"#": shares["#"] / 2, "G": 0.03, "B": shares["G"]}
    shares["."] = 1 - sum(shares.values())
    rows = [dice.choices(list(shares), list(shares.values()), k=side) for _ in range(side)]
    for row in rows[1::2] if pillars else ():
        row[1::2] = "#" * (side // 2)
    request: Json = {"goal": goal}
    if dice.random() < 0.2:
        rows[side // 2] = ["."] * side
        request["start"] = {"x": 0, "y": side // 2}
    if radius := dice.choice([None, None, 1, 2, 3, 3, 4, 6]):
        request["radius"] = radius
    if dice.random() < 0.5:
        request["bombs"] = dice.randint(3, side * side // 14)
    return {"grid": ["".join(row) for row in rows], **request}


def make_boards() -> list[Json]:
    dice = random.Random(1)
    return [make_board(dice, side) for side in (13, 21, 31, 41) for _ in range(20)]


def blasts(request: Json) -> dict[Cell, set[Cell]]:
    """The targets that each candidate hits."""
    kinds = {(x, y): kind for y, row in enumerate(request["grid"]) for x, kind in enumerate(row)}
    target = "B" if request.get("goal") == "blocks" else "G"
    candidates = [cell for cell, kind in kinds.items() if kind == "."]
    if "start" in request:
        unseen, candidates = set(candidates), [(request["start"]["x"], request["start"]["y"])]
        for x, y in candidates:
            found = unseen & {(x + dx, y + dy) for dx, dy in STEPS}
            unseen -= found
            candidates += found
    hits: dict[Cell, set[Cell]] = {cell: set() for cell in sorted(candidates)}
    for (x, y), targets in hits.items():
        for dx, dy in STEPS:
            for distance in range(1, request.get("radius", len(kinds)) + 1):
                cell = (x + dx * distance, y + dy * distance)
                if kinds.get(cell) == target:
                    targets.add(cell)
                if kinds.get(cell, "#") in "#B":
                    break
    return hits


def ask_highs(request: Json) -> Result:
    columns = [targets for targets in blasts(request).values() if targets]
    if not columns:
        return Result(0, 0, 0)
    rows = {target: row for row, target in enumerate(sorted(set().union(*columns)))}
    pairs = [(rows[target], column) for column, targets in enumerate(columns) for target in targets]
    matrix = coo_matrix((np.ones(len(pairs)), tuple(zip(*pairs))))
    costs: NDArray[np.float64] = np.ones(len(columns))
    sign = 1
    constraint = LinearConstraint(matrix, lb=1)
    if "bombs" in request:
        # A further variable for each target says that it is hit.
        spent = np.append(costs, np.zeros(len(rows)))
        costs, sign = spent - 1.0, -1
        constraint = LinearConstraint(vstack([hstack([matrix, -identity(len(rows))]), -spent]),
                                      lb=np.append(np.zeros(len(rows)), -request["bombs"]))
    start = time.perf_counter()
    found = milp(costs, constraints=constraint, integrality=np.ones(len(costs)),
                 bounds=Bounds(0, 1), options={"time_limit": SECONDS})
    taken = time.perf_counter() - start
    if found.x is None:
        return Result(None, None, taken)
    bound = max(found.mip_dual_bound, np.minimum(costs, 0).sum())  # it starts at minus infinity
    return Result(sign * round(found.fun), sign * math.ceil(bound - 1e-6), taken)


def check(request: Json, reply: Json, ours: Result, theirs: Result) -> None:
    """The plan does what the reply says, and neither side's plan beats the other's bound."""
    hits = blasts(request)
    destroyed = set().union(*(hits[bomb["x"], bomb["y"]] for bomb in reply["bombs"]))
    if "bombs" in request:
        sign, legal = -1, len(reply["bombs"]) <= request["bombs"]
    else:
        sign, legal = 1, destroyed == set().union(*hits.values())
    assert ours.value is not None and ours.bound is not None
    agree = theirs.value is None or theirs.bound is None or (
        sign * ours.bound <= sign * theirs.value and sign * theirs.bound <= sign * ours.value)
    if not (legal and agree and len(destroyed) == reply["destroyed"]
            and reply["optimal"] == ours.proven):
        raise RuntimeError(f"Tilewise has {ours} and HiGHS {theirs} for {request}")


def summary(results: list[Result]) -> tuple[int, str, int]:
    gaps = [abs(result.value - result.bound) for result in results
            if result.value is not None and result.bound is not None]
    return (sum(result.proven for result in results),
            f"{1000 * sum(result.seconds for result in results):,.1f}", max(gaps, default=0))


def run(bench: Bench) -> None:
    by_width: dict[int, tuple[list[Result], list[Result]]] = {}
    with bench.tilewise() as server:
        for request in bench.boards("plan", make_boards):
            client = server.client()
            reply, seconds = client.ask("bomb/plan", {**request, "time_limit_ms": 1000 * SECONDS})
            value = reply["destroyed"] if "bombs" in request else len(reply["bombs"])
            ours, theirs = Result(value, reply["bound"], seconds), ask_highs(request)
            check(request, reply, ours, theirs)
            sides = by_width.setdefault(len(request["grid"][0]), ([], []))
            sides[0].append(ours)
            sides[1].append(theirs)

    print(f"Each side has {SECONDS} s a board. A gap lies between a plan and its own bound.\n")
    print_table(
        ["Width", "Boards", "Tilewise: proven", "total ms", "widest gap",
         "HiGHS: proven", "total ms", "widest gap", "HiGHS's time / Tilewise's"],
        [[width, len(ours), *summary(ours), *summary(theirs),
          f"{sum(r.seconds for r in theirs) / sum(r.seconds for r in ours):.1f}"]
         for width, (ours, theirs) in sorted(by_width.items())])
