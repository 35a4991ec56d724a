"""The API with no server: what `web` and `store` do, for one player, inside their browser.

It runs under Pyodide, and does no I/O of its own. The page keeps text records by key, and brings
those that a request asks for (`exchange.py`). Every rule is `game`'s; only the keeping is here.
"""

from nurikabe.local.exchange import Exchange

__all__ = ["Exchange"]
