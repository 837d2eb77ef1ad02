"""Run by python.test.js in an environment where the package is installed."""
import json
import os
import threading
import unittest
from pathlib import Path
from typing import Any

import tilewise

EXAMPLES = Path(__file__).resolve().parents[3] / "examples/requests"


class Package(unittest.TestCase):
    def test_a_request_is_a_dict_or_text(self) -> None:
        text = '{"grid": ["é.é"], "symbols": {"enemy": "é"}}'
        for request in (json.loads(text), text, text.encode()):
            self.assertEqual(tilewise.call("bomb/placement", request)["best"]["kills"], 2)

    def test_the_library_and_the_client_raise_the_same_error(self) -> None:
        problems = []
        ways: list[Any] = [tilewise.call, tilewise.Tilewise(os.environ["URL"]).ask]
        for ask in ways:
            with self.assertRaises(tilewise.TilewiseError) as raised:
                ask("/v1/bomb/placement", {"grid": ["?"]})
            problems.append(raised.exception.problem)
            self.assertIn("/grid/0", str(raised.exception))
        self.assertEqual(problems[0], problems[1])

    def test_the_client_takes_short_routes_and_gets(self) -> None:
        server = tilewise.Tilewise(os.environ["URL"])
        self.assertEqual(server.ask("rules/gba"), tilewise.call("rules/gba"))
        self.assertEqual(server.ask("bomb/plan", {"grid": ["G.G"]})["destroyed"], 2)

    def test_memory_is_capped(self) -> None:
        with self.assertRaisesRegex(tilewise.TilewiseError, "limit of 5000 bytes"):
            tilewise.call("bomb/placement", {"grid": ["." * 100] * 100}, memory_limit=5000)

    def test_what_c_would_misread_is_refused(self) -> None:
        self.assertRaises(ValueError, tilewise.call, "limits\0")
        self.assertRaises(ValueError, tilewise.call, "limits", memory_limit=-1)

    def test_another_thread_runs_meanwhile_and_cancels(self) -> None:
        battle = json.loads((EXAMPLES / "tactics-simulate.json").read_text())
        cancellation = tilewise.Cancellation()
        threading.Timer(0.2, cancellation.cancel).start()
        # python.test.js does not wait as long as this time limit.
        battle.update(games=100000, time_limit_ms=30000)
        reply = tilewise.call("tactics/simulate", battle, cancellation=cancellation)
        self.assertFalse(reply["complete"])


unittest.main()
