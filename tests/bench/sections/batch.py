"""1,000 combats in one batch, beside 1,000 calls on one connection"""
import json
import socket
import time
from statistics import median

from harness import Bench, encode, print_table
from samples import example


def call_in_turn(port: int, bodies: list[bytes]) -> tuple[list[bytes], float]:
    """On a bare socket, so that the client's own cost does not flatter the batch."""
    calls = [b"POST /v1/tactics/combat HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n%s"
             % (len(body), body) for body in bodies]
    replies = []
    with socket.create_connection(("127.0.0.1", port)) as connection:
        start = time.perf_counter()
        for call in calls:
            connection.sendall(call)
            reply = connection.recv(65536)
            while not reply.endswith(b"}\n"):
                reply += connection.recv(65536)
            replies.append(reply)
        return replies, time.perf_counter() - start


def run(bench: Bench) -> None:
    combat = example("tactics/combat")
    requests = [{**combat, "defender": {**combat["defender"], "hp": 1 + i % 40}} for i in range(1000)]
    batch = {"requests": [{"route": "/v1/tactics/combat", "body": body} for body in requests]}
    rounds = []
    with bench.tilewise() as server:
        client = server.client()
        for _ in range(15):
            replies, apart = call_in_turn(server.port, [encode(body) for body in requests])
            reply, together = client.ask("batch", batch)
            assert [item["body"] for item in reply["responses"]] == [
                json.loads(text.partition(b"\r\n\r\n")[2]) for text in replies]
            rounds.append((together * 1000, apart * 1000, apart / together))
    together, apart, ratio = [median(column) for column in zip(*rounds)]
    print_table(["Batch, ms", "Calls, ms", "Faster by"], [[f"{together:.1f}", f"{apart:.1f}", f"{ratio:.1f}x"]])
