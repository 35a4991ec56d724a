"""Cells, and the names that every board and sentence gives them."""

Cell = tuple[int, int]
"""`(row, col)`, both from 0."""


def column_name(col: int) -> str:
    """A to Z, then AA and on, as in a spreadsheet."""
    before, last = divmod(col, 26)
    return (column_name(before - 1) if before > 0 else "") + chr(ord("A") + last)


def cell_name(cell: Cell) -> str:
    """The column's letters and the row from 1: `(3, 2)` is C4."""
    row, col = cell
    return f"{column_name(col)}{row + 1}"
