"""The library, `solve --lines` and WebAssembly, beside HTTP"""
import ctypes
import gzip
import subprocess
import time
from statistics import median
from typing import Callable

from harness import PROJECT, Bench, encode, print_table
from samples import example

ROUTES = ["tactics/combat", "bomb/placement", "bomb/plan", "swap-puzzle/count",
          "tactics/threat-map", "tactics/ai-turn", "tactics/simulate"]
PACKAGE = PROJECT / "bindings/js"
SECONDS = 0.2

# Times each "ROUTE BODY" that it reads, as seconds_each does.
WASM_TIMER = f"""
const tilewise = await (await import('{PACKAGE.as_uri()}/node.js')).load();
for await (const line of (await import('node:readline')).createInterface(process.stdin)) {{
  const [, route, body] = line.match(/(\\S+) (.*)/);
  let calls = 0, start = performance.now();
  do tilewise.call(route, body); while (++calls && performance.now() - start < {SECONDS * 1000});
  console.log((performance.now() - start) / 1000 / calls);
}}"""


def seconds_each(call: Callable[[], object]) -> float:
    calls, start = 0, time.perf_counter()
    while time.perf_counter() - start < SECONDS:
        call()
        calls += 1
    return (time.perf_counter() - start) / calls


def start(*command: object) -> subprocess.Popen[bytes]:
    return subprocess.Popen(list(map(str, command)), stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def exchange(process: subprocess.Popen[bytes], line: bytes) -> bytes:
    assert process.stdin and process.stdout
    process.stdin.write(line + b"\n")
    process.stdin.flush()
    return process.stdout.readline()


def run(bench: Bench) -> None:
    if not (PACKAGE / "dist/tilewise.wasm").exists():
        print("Not run: it needs `./run wasm` first.\n")
        return
    library = ctypes.CDLL(str(bench.build / "libtilewise.so"))

    def call(route: str, body: bytes) -> None:
        reply = ctypes.c_void_p()
        length = ctypes.c_size_t(len(body))
        assert library.tilewise_call(route.encode(), body, length, ctypes.byref(reply)) == 200
        library.tilewise_free(reply)

    rows = []
    with bench.tilewise() as server, start(bench.build / "tilewise", "solve", "--lines") as lines, \
            start("node", "--input-type=module", "-e", WASM_TIMER) as wasm:
        client = server.client()
        for route in ROUTES:
            body = encode(example(route))
            line = encode({"route": route, "body": example(route)})
            rounds = []
            for _ in range(7):
                native = seconds_each(lambda: call(route, body))
                others = (float(exchange(wasm, route.encode() + b" " + body)),
                          seconds_each(lambda: exchange(lines, line)),
                          seconds_each(lambda: client.send(route, body)))
                rounds.append((native * 1e6, *(native / other for other in others)))
            microseconds, *ratios = map(median, zip(*rounds))
            rows.append([f"`{route}`", f"{microseconds:,.0f}", *(f"{r:.2f}x" for r in ratios)])
    print_table(["Example", "Library, µs", "WebAssembly", "`solve --lines`", "HTTP"], rows)
    files = ("index.js", "dist/tilewise.js", "dist/tilewise.wasm")
    size = sum(len(gzip.compress((PACKAGE / name).read_bytes())) for name in files)
    print(f"The WebAssembly and its JavaScript are {size / 1000:.0f} KB gzipped.\n")
