"""Bounds on what the package accepts, checked before any work is done."""

from nurikabe.model.errors import InputError
from nurikabe.words import say

MAX_SIDE = 200
MAX_CLUE = 999_999_999  # fits a C int


def check_size(rows: int, cols: int) -> None:
    if not (isinstance(rows, int) and isinstance(cols, int)):
        raise InputError(f"a grid's size is two whole numbers, not {rows!r} and {cols!r}")
    if rows < 1 or cols < 1:
        raise InputError(
            say("a grid needs at least one row and one column, not {size}", size=f"{rows}x{cols}")
        )
    if rows > MAX_SIDE or cols > MAX_SIDE:
        raise InputError(
            say(
                "the grid is {size}; the limit is {limit}",
                size=f"{rows}x{cols}",
                limit=f"{MAX_SIDE}x{MAX_SIDE}",
            )
        )
