"""A Tilewise client on the standard library. For an example: python3 tilewise.py [URL]"""

from __future__ import annotations

import json
import sys
import urllib.error
import urllib.request
from typing import Any


class TilewiseError(Exception):
    """A refusal. Branch on problem["code"]; problem["pointer"] names the value at fault."""

    def __init__(self, problem: dict[str, Any]) -> None:
        place = f" (at {problem['pointer']})" if problem.get("pointer") else ""
        super().__init__(problem["detail"] + place)
        self.problem = problem

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.problem,)


def encode(request: object) -> bytes:
    """A request as JSON. Text is taken to be that already, and None is no request."""
    if request is None or isinstance(request, bytes):
        return request or b""
    return (request if isinstance(request, str) else json.dumps(request)).encode()


class Tilewise:
    # The timeout, in seconds, outlasts the longest time limit that a request may set.
    def __init__(self, url: str = "http://127.0.0.1:8080", timeout: float | None = 35) -> None:
        self.url = url.rstrip("/")
        self.timeout = timeout

    def ask(self, route: str, question: object = None) -> Any:
        """Posts to "bomb/placement" or "/v1/bomb/placement". With no question, it is a GET."""
        url = f"{self.url}/v1/{route.lstrip('/').removeprefix('v1/')}"
        body = None if question is None else encode(question)
        request = urllib.request.Request(url, body, {"Content-Type": "application/json"})
        try:
            with urllib.request.urlopen(request, timeout=self.timeout) as response:
                return json.load(response)
        except urllib.error.HTTPError as error:
            if error.headers.get_content_type() != "application/problem+json":
                raise
            with error:
                raise TilewiseError(json.load(error)) from None


def example(tilewise: Tilewise) -> None:
    best = tilewise.ask("bomb/placement", {"grid": ["G..G", "#.#.", "G..B"]})["best"]
    print(f"A bomb at {best['x']}, {best['y']} kills {best['kills']}.")

    fight = tilewise.ask(
        "tactics/combat",
        {
            "attacker": {"hp": 6, "weapon": {"type": "sword", "might": 5, "hit": 90}},
            "defender": {"hp": 3, "terrain": "mountain"},
        },
    )
    print(f"The attack kills with chance {fight['kill_probability']}.")

    try:
        tilewise.ask("bomb/placement", {"grid": ["G.", ".?"]})
    except TilewiseError as error:
        print(f"Refused: {error.problem['code']} at {error.problem['pointer']}.")


if __name__ == "__main__":
    example(Tilewise(sys.argv[1]) if sys.argv[1:] else Tilewise())
