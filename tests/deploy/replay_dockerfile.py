"""Checks the Dockerfile with no container engine, by replaying its steps in bare Debian roots.

    sudo python3 tests/deploy/replay_dockerfile.py [ROOT]

ROOT is a root made by `debootstrap --variant=minbase`, and is only copied; by default one is made.
Needs debootstrap and iproute2. The server runs in a network namespace of its own.
"""
import ctypes
import json
import re
import subprocess
import sys
import tempfile
import time
import urllib.request
from dataclasses import dataclass, field
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
CLONE_NEWNET = 0x40000000


def run(*command: object) -> None:
    subprocess.run(list(map(str, command)), check=True)


@dataclass
class Stage:
    root: Path
    environment: dict[str, str] = field(default_factory=lambda: {
        "PATH": "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"})
    settings: dict[str, str] = field(default_factory=lambda: {"USER": "0:0"})

    def start(self, command: list[str]) -> subprocess.Popen[bytes]:
        chroot = ["chroot", f"--userspec={self.settings['USER']}", str(self.root)]
        return subprocess.Popen(chroot + command, env=self.environment)


def copy(words: list[str], stage: Stage, stages: dict[str, Stage]) -> None:
    target = stage.root / words[-1].lstrip("/")
    if words[0].startswith("--from="):
        run("cp", "-a", stages[words[0].partition("=")[2]].root / words[1].lstrip("/"), target)
        return
    ignored, *kept = (PROJECT / ".dockerignore").read_text().split()
    assert words[0] == "." and ignored == "*", "only a copy of what .dockerignore lists is known"
    target.mkdir()
    run("cp", "-a", *(PROJECT / name.removeprefix("!") for name in kept), target)


def build(scratch: Path, base: Path) -> Stage:
    stages: dict[str, Stage] = {}
    text = (PROJECT / "Dockerfile").read_text().replace("\\\n", "")
    for instruction, rest in re.findall(r"^([A-Z]+) (.*)", text, re.MULTILINE):
        print(f"==> {instruction} {rest}", flush=True)
        if instruction == "FROM":
            if not base.exists():
                run("debootstrap", "--variant=minbase", re.split("[:-]", rest)[1], base)
            stage = stages[rest.split()[-1]] = Stage(scratch / f"stage{len(stages)}")
            run("cp", "-a", base, stage.root)
        elif instruction == "RUN":
            assert stage.start(["sh", "-c", rest]).wait() == 0
        elif instruction == "COPY":
            copy(rest.split(), stage, stages)
        elif instruction == "ENV":
            stage.environment.update(word.split("=") for word in rest.split())
        else:
            assert instruction in ("USER", "EXPOSE", "HEALTHCHECK", "ENTRYPOINT"), instruction
            stage.settings[instruction] = rest
    return stage


def check(image: Stage) -> None:
    assert ctypes.CDLL(None).unshare(CLONE_NEWNET) == 0
    run("ip", "link", "set", "lo", "up")
    health_check = json.loads(image.settings["HEALTHCHECK"].partition(" CMD ")[2])
    assert image.start(health_check).wait() != 0, "healthy with no server"

    server = image.start(json.loads(image.settings["ENTRYPOINT"]))
    try:
        time.sleep(1)
        assert image.start(health_check).wait() == 0, "not healthy"
        assert Path(f"/proc/{server.pid}").stat().st_uid != 0, "runs as root"
        # Only a server that listens on every address answers on this one.
        url = f"http://127.0.0.2:{image.settings['EXPOSE']}"
        client = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        reply = json.load(client.open(f"{url}/v1/bomb/placement", b'{"grid": ["G.G"]}'))
        assert reply["best"]["kills"] == 2
        assert client.open(f"{url}/openapi.yaml").read() == (PROJECT / "openapi.yaml").read_bytes()
    finally:
        server.terminate()
    assert server.wait() == 0


with tempfile.TemporaryDirectory() as folder:
    check(build(Path(folder), Path(sys.argv[1]) if sys.argv[1:] else Path(folder, "base")))
print("The image builds, serves as a non-root user, passes its health check and stops cleanly.")
