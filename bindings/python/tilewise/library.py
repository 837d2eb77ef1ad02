"""libtilewise through ctypes, which releases the interpreter's lock for each call."""

from __future__ import annotations

import ctypes
import json
import sys
from ctypes import POINTER, c_char_p, c_int, c_size_t
from pathlib import Path
from typing import Any

from .client import TilewiseError, encode

_library = ctypes.CDLL(str(next(Path(__file__).parent.glob("libtilewise.*"))))
_library.tilewise_call_with.argtypes = [
    c_char_p, c_char_p, c_size_t, POINTER(c_char_p), c_size_t, POINTER(c_int)]
_library.tilewise_cancel.argtypes = [POINTER(c_int)]
_library.tilewise_cancel.restype = None
_library.tilewise_free.argtypes = [c_char_p]
_library.tilewise_free.restype = None
_library.tilewise_version.restype = c_char_p

__version__: str = _library.tilewise_version().decode()


class Cancellation:
    """Lets one thread end the calls of others. Once cancelled, it stays so."""

    def __init__(self) -> None:
        self._flag = c_int()

    def cancel(self) -> None:
        _library.tilewise_cancel(self._flag)


def call(
    route: str,
    request: object = None,
    *,
    memory_limit: int = 0,
    cancellation: Cancellation | None = None,
) -> Any:
    """Answers as POST /v1/ROUTE does, or raises TilewiseError.

    A request that is text is taken as JSON. "limits" and "rules/NAME" take none.
    `memory_limit` is in bytes, and 0 means 512 MiB.
    """
    if "\0" in route:
        raise ValueError("A route has no NUL in it.")
    if memory_limit < 0:
        raise ValueError(f"memory_limit must be a number of bytes, not {memory_limit}.")
    body = encode(request)
    flag = cancellation._flag if cancellation else None
    reply = c_char_p()
    try:
        status = _library.tilewise_call_with(
            route.encode(), body, len(body), reply, min(memory_limit, sys.maxsize), flag)
        answer = json.loads(reply.value or b"")
    finally:
        _library.tilewise_free(reply)
    if status != 200:
        raise TilewiseError(answer)
    return answer
