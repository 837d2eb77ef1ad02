"""Exact answers for grid games: `call` solves in this process, and `Tilewise` asks a server."""

from .client import Tilewise, TilewiseError
from .library import Cancellation, __version__, call

__all__ = ["Cancellation", "Tilewise", "TilewiseError", "__version__", "call"]
