"""What the sections of the benchmark share: the server, a client, boards and tables."""
import contextlib
import http.client
import json
import socket
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable, Iterator, Optional, Sequence

PROJECT = Path(__file__).resolve().parents[2]
Json = dict[str, Any]


class Client:
    """One keep-alive connection."""

    def __init__(self, port: int) -> None:
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=120)

    def send(self, route: str, body: bytes) -> tuple[int, bytes, float]:
        """The status, the reply and the seconds that the call took."""
        start = time.perf_counter()
        self.connection.request("POST", f"/v1/{route}", body)
        response = self.connection.getresponse()
        reply = response.read()
        return response.status, reply, time.perf_counter() - start

    def ask(self, route: str, request: Json) -> tuple[Json, float]:
        """The reply, which must be a 200, and the seconds that the call took."""
        status, reply, seconds = self.send(route, encode(request))
        if status != 200:
            raise RuntimeError(f"{route} answered {status}: {reply[:300]!r}")
        return json.loads(reply), seconds


@dataclass
class Server:
    port: int
    pid: int

    def client(self) -> Client:
        return Client(self.port)

    def memory_kib(self, field: str = "VmHWM") -> int:
        """Resident memory: its peak, or with "VmRSS" its present size."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.split(f"{field}:")[1].split()[0])


@contextlib.contextmanager
def serving(command: Callable[[int], Sequence[str]]) -> Iterator[Server]:
    """Runs the command made for a free loopback port, until the block ends."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with subprocess.Popen(command(port)) as process:
        try:
            while process.poll() is None:
                with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.01)
            yield Server(port, process.pid)
        finally:
            process.terminate()


@dataclass
class Bench:
    build: Path
    boards_folder: Optional[Path]
    rival: Optional[Path]  # another build of the program

    def tilewise(self, *flags: str, program: Optional[Path] = None) -> contextlib.AbstractContextManager[Server]:
        path = str((program or self.build / "tilewise").resolve())
        return serving(lambda port: [path, "--port", str(port), "--log-level", "off", *flags])

    def boards(self, name: str, make: Callable[[], list[Json]]) -> list[Json]:
        """The requests in NAME.jsonl of the folder given, or else seeded ones from `make`."""
        if not self.boards_folder:
            return make()
        lines = (self.boards_folder / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
        return [json.loads(line) for line in lines if line.strip()]


def encode(request: Json) -> bytes:
    return json.dumps(request, separators=(",", ":")).encode()


def print_table(heading: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """As Markdown, ready for the docs."""
    for row in (heading, ["---"] * len(heading), *rows):
        print("| " + " | ".join(map(str, row)) + " |")
    print(flush=True)
