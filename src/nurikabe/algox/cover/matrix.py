# cython: language_level=3
"""An exact cover problem in numbers: a row for each option, a column for each item."""

from __future__ import annotations

import cython

from nurikabe.model import Deadline

if not cython.compiled:
    from nurikabe.algox.cover.bits import bit
    from nurikabe.native.arena import Arena, Ints, Words
    from nurikabe.native.meter import Meter


def matrix_of(rows: list[list[int]], primary_count: cython.int, item_count: cython.int) -> Matrix:
    """The matrix whose options use these items. The primary items have the lowest numbers."""
    if not 0 <= primary_count <= item_count:
        raise ValueError("there are more primary items than items")
    matrix: Matrix = Matrix(primary_count, item_count, len(rows), sum(map(len, rows)))
    item: cython.int
    for row in rows:
        for item in row:
            if not 0 <= item < item_count:
                raise ValueError(f"there is no item {item}")
            matrix.use(item)
        matrix.end_option()
    matrix.index_columns(Meter(Deadline().check))
    return matrix


class Matrix:
    """Built by `use` and `end_option`, closed by `index_columns`, and never changed after that.

    A column is a sparse bit set of options: only the 64-bit words that hold any are kept, each
    with its place. So it takes no more room than a linked list, and where neighbouring options
    are alike, one AND does the work of unlinking 64 of them.
    """

    def __init__(
        self,
        primary_count: cython.int,
        item_count: cython.int,
        most_options: cython.int,
        most_uses: cython.int,
    ) -> None:
        self.arena: Arena = Arena()
        self.primary_count: int = primary_count
        self.item_count: int = item_count
        self.option_count: int = 0
        self.use_count: int = 0
        self.row_start: Ints = self.arena.ints(most_options + 1)
        self.row_items: Ints = self.arena.ints(most_uses)
        self.column_start: Ints = self.arena.ints(item_count + 1)  # at first, each one's length
        self.last_option: Ints = self.arena.ints(item_count)
        item: cython.int
        for item in range(item_count):
            self.last_option[item] = -1

    def use(self, item: cython.int) -> None:
        """Adds the item to the option that is being written, unless it is there already."""
        last: cython.int = self.last_option[item]
        if last == self.option_count:
            return
        if last < 0 or last >> 6 != self.option_count >> 6:
            self.column_start[item] += 1
        self.last_option[item] = self.option_count
        self.row_items[self.use_count] = item
        self.use_count += 1

    def end_option(self) -> None:
        self.option_count += 1
        self.row_start[self.option_count] = self.use_count

    def index_columns(self, meter: Meter) -> None:
        """Fills each column from its end, which leaves `column_start` at its start."""
        item: cython.int
        option: cython.int
        at: cython.int
        start: Ints = self.column_start
        for item in range(self.item_count):
            start[item + 1] += start[item]
            self.last_option[item] = -1
        self.column_word: Ints = self.arena.ints(start[self.item_count])
        self.column_bits: Words = self.arena.words(start[self.item_count])
        for option in range(self.option_count - 1, -1, -1):
            for at in range(self.row_start[option], self.row_start[option + 1]):
                item = self.row_items[at]
                if self.last_option[item] < 0 or self.last_option[item] >> 6 != option >> 6:
                    start[item] -= 1
                    self.column_word[start[item]] = option >> 6
                self.last_option[item] = option
                self.column_bits[start[item]] |= bit(option)
            meter.spend(1 + self.row_start[option + 1] - self.row_start[option])
