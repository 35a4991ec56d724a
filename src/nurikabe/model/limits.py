"""Bounds on what the package accepts, checked before any work is done."""

from nurikabe.model.errors import InputError

MAX_SIDE = 200
MAX_CLUE = 999_999_999  # fits a C int


def check_size(rows: int, cols: int) -> None:
    if not (isinstance(rows, int) and isinstance(cols, int)):
        raise InputError(f"a grid's size is two whole numbers, not {rows!r} and {cols!r}")
    if rows < 1 or cols < 1:
        raise InputError(f"a grid needs at least one row and one column, not {rows}x{cols}")
    if rows > MAX_SIDE or cols > MAX_SIDE:
        raise InputError(f"the grid is {rows}x{cols}; the limit is {MAX_SIDE}x{MAX_SIDE}")
