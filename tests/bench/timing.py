"""The time of one small request, beside another's"""
from statistics import median

from harness import Client, Json, encode

ROUNDS = 15


def batch(route: str, body: Json, count: int) -> bytes:
    """Padded past the size at which the server first tries a request, so that all of it is run once."""
    return encode({"requests": [{"route": f"/v1/{route}", "body": body}] * count}).ljust(33 * 1024)


def compare(*sides: tuple[Client, str, Json]) -> list[str]:
    """The first side's time, and its ratio to the second's. They take turns."""
    batches = []
    for client, route, body in sides:
        count = min(1000, round(0.02 * 10 / client.send("batch", batch(route, body, 10))[2]) + 1)
        batches.append((client, count, batch(route, body, count)))
    rounds = [[client.send("batch", body)[2] / count for client, count, body in batches] for _ in range(ROUNDS)]
    return [f"{1e6 * median(own for own, _ in rounds):,.1f}", f"{median(own / other for own, other in rounds):.2f}x"]


def compare_calls(client: Client, route: str, *requests: Json) -> list[str]:
    """The same for calls of their own on one connection, between which the server keeps the rules."""
    bodies = [encode(request) for request in requests]
    rounds = [[median(client.send(route, body)[2] for _ in range(200)) for body in bodies] for _ in range(ROUNDS)]
    return [f"{1e6 * median(own for own, _ in rounds):,.1f}", f"{median(own / other for own, other in rounds):.2f}x"]
