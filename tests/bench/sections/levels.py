"""Importing levels"""
import base64
import json
import random
import struct
import time
import zlib
from pathlib import Path
from statistics import median
from typing import Callable
from xml.etree import ElementTree

from harness import Bench, Server, encode, print_table

NAMES = ["empty", "grass", "woods", "water", "wall"]
ROUNDS = 5


def layers(side: int) -> list[list[int]]:
    """Ground, and features on a fifth of it."""
    rng = random.Random(1)
    return [rng.choices([1, 3], [9, 1], k=side * side), rng.choices([0, 2, 4], [8, 1, 1], k=side * side)]


def tmx(side: int, compressed: bool) -> str:
    def data(ids: list[int]) -> str:
        if not compressed:
            return f'<data encoding="csv">{",".join(map(str, ids))}</data>'
        packed = base64.b64encode(zlib.compress(struct.pack(f"<{len(ids)}I", *ids))).decode()
        return f'<data encoding="base64" compression="zlib">{packed}</data>'

    size = f'width="{side}" height="{side}"'
    tiles = "".join(f'<tile id="{i}" type="{name}"/>' for i, name in enumerate(NAMES[1:]))
    return (f'<map {size} tilewidth="16" tileheight="16"><tileset firstgid="1">{tiles}</tileset>'
            + "".join(f'<layer name="layer" {size}>{data(ids)}</layer>' for ids in layers(side)) + "</map>")


def ldtk(side: int) -> str:
    values = [{"value": i, "identifier": name} for i, name in enumerate(NAMES) if i]
    instances = [{"__identifier": "layer", "__type": "IntGrid", "layerDefUid": 1, "__gridSize": 16,
                  "__cWid": side, "__cHei": side, "intGridCsv": ids} for ids in reversed(layers(side))]
    return encode({"defs": {"layers": [{"uid": 1, "intGridValues": values}]},
                   "levels": [{"layerInstances": instances}]}).decode()


def python_map(text: str, side: int) -> str:
    """The peer: a script that makes only `map`, with the standard library, and checks nothing."""
    if text.startswith("{"):
        top, bottom = (layer["intGridCsv"] for layer in json.loads(text)["levels"][0]["layerInstances"])
    else:
        bottom, top = (struct.unpack(f"<{side * side}I", zlib.decompress(base64.b64decode(data.text or "")))
                       if data.get("compression") else list(map(int, (data.text or "").split(",")))
                       for data in ElementTree.fromstring(text).iter("data"))
    cells = [NAMES[upper or lower] for upper, lower in zip(top, bottom)]
    return json.dumps([cells[start:start + side] for start in range(0, len(cells), side)])


def cpu_seconds(server: Server) -> float:
    threads = Path(f"/proc/{server.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def measure(bench: Bench, text: str, side: int) -> list[str]:
    body = encode({"file": text, "time_limit_ms": 30000})
    own, peer = [], []
    with bench.tilewise("--workers", "1") as server:
        client = server.client()
        for _ in range(ROUNDS):
            start = cpu_seconds(server)
            status, reply, _ = client.send("map/import", body)
            own.append(cpu_seconds(server) - start)
            start = time.process_time()
            wanted = python_map(text, side)
            peer.append(time.process_time() - start)
        assert status == 200 and json.loads(reply)["map"] == json.loads(wanted), reply[:300]
        memory = server.memory_kib() / 1024
    return [f"{median(own) * 1000:.0f}", f"{median(own) * 1e9 / side ** 2:.0f}", f"{memory:.0f}",
            f"{median(own) / median(peer):.2f}x"]


def run(bench: Bench) -> None:
    formats: list[tuple[str, Callable[[int], str]]] = [
        ("Tiled, zlib", lambda side: tmx(side, True)), ("Tiled, CSV", lambda side: tmx(side, False)), ("LDtk", ldtk)]
    print_table(["File", "Side", "CPU, ms", "A cell, ns", "Server's peak, MiB", "Time against Python"],
                [[name, side, *measure(bench, make(side), side)]
                 for name, make in formats
                 for side in (256, 512, 1024)])
