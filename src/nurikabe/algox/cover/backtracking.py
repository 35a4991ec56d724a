# cython: language_level=3
"""Algorithm X: cover the item with the fewest options by each of them in turn, and go on."""

from __future__ import annotations

from collections.abc import Callable

import cython

if not cython.compiled:
    from nurikabe.algox.cover.bits import bit, bit_count
    from nurikabe.algox.cover.matrix import Matrix
    from nurikabe.native.arena import Arena, Ints, Words
    from nurikabe.native.meter import Meter

NOTHING = cython.declare(cython.int, -1)


class CoverSearch:
    """One depth-first search of a matrix, which stops at each finished cover.

    An option is *live* while it may join the chosen ones. A primary item is *open* until it is to
    be used no more. `prune(search)` sees each unfinished cover: it returns True to abandon it, and
    may rule out more options, which come back when the search backs out.

    `rivals` has a column for each option, of the options that it excludes. `bounds` gives the least
    and the most uses of each item, where not all are to be used once.
    """

    def __init__(
        self,
        matrix: Matrix,
        meter: Meter,
        prune: Callable[[CoverSearch], bool] | None = None,
        rivals: Matrix | None = None,
        bounds: list[tuple[int, int]] | None = None,
    ) -> None:
        arena: Arena = Arena()
        options: cython.int = matrix.option_count
        primaries: cython.int = matrix.primary_count
        self.arena: Arena = arena
        if rivals is not None and not rivals.option_count == rivals.item_count == options:
            raise ValueError("the rivals are not those of these options")
        if bounds is not None and len(bounds) != matrix.item_count:
            raise ValueError("the bounds are not those of these items")
        self.matrix: Matrix = matrix
        self.rivals: Matrix | None = rivals
        self.bounded: bool = bounds is not None
        self.meter: Meter = meter
        self.prune: Callable[[CoverSearch], bool] | None = prune
        self.started: bool = False

        # Each entry of the trail took at least one option out of `live`.
        self.live: Words = arena.words((options + 63) >> 6)
        self.trail_word: Ints = arena.ints(options)
        self.trail_bits: Words = arena.words(options)
        self.trail_size: int = 0

        # The open items are the first of `primaries`, so restoring the count reopens them.
        self.primaries: Ints = arena.ints(primaries)
        self.place: Ints = arena.ints(primaries)
        self.weight: Ints = arena.ints(primaries)
        self.open_count: int = primaries

        # Per level: its item, the option on trial, that option's place in the item's column,
        # and the sizes to go back to.
        levels: cython.int = options + 1 if self.bounded else primaries
        self.depth: int = 0
        self.item: Ints = arena.ints(levels)
        self.option: Ints = arena.ints(levels)
        self.cursor: Ints = arena.ints(levels)
        self.trail_mark: Ints = arena.ints(levels)
        self.open_mark: Ints = arena.ints(levels)

        # Per item, if bounded: how many more uses it must have, and how many more it may have.
        self.need: Ints = arena.ints(matrix.item_count if self.bounded else 0)
        self.room: Ints = arena.ints(matrix.item_count if self.bounded else 0)

        at: cython.int
        for at in range(options):
            self.live[at >> 6] |= bit(at)
        for at in range(primaries):
            self.primaries[at] = self.place[at] = at
            self.weight[at] = 1
        for at, (least, most) in enumerate(bounds or ()):
            self.need[at], self.room[at] = least, most
            if most == 0:
                self._remove_column(matrix, at)

    def next_cover(self) -> cython.bint:
        """Goes on to the next finished cover, and says whether there was one."""
        if not self.started:
            self.started = True
            if self.open_count == 0:
                return True
            self._branch()
        while self.depth > 0:
            if not self._take_next_option():
                self.depth -= 1
                if self.bounded and self.need[self.item[self.depth]] <= 0:
                    # The last way on takes no option, and so no level: the item stays as it is.
                    self._close(self.item[self.depth])
                    if self.open_count == 0:
                        return True
                    self._branch()
            elif self.open_count == 0:
                return True
            elif self.prune is not None and self.prune(self):
                self.weight[self.item[self.depth - 1]] += 1
            else:
                self._branch()
        return False

    def chosen(self) -> list[int]:
        """The options of the present cover, in the order of their choice."""
        return [self.option[level] for level in range(self.depth)]

    def is_live(self, option: cython.int) -> cython.bint:
        return self.live[option >> 6] & bit(option) != 0

    def rule_out(self, option: cython.int) -> None:
        self._remove(option >> 6, bit(option))

    def _branch(self) -> None:
        level: cython.int = self.depth
        self.item[level] = self._scarcest_item()
        self.option[level] = NOTHING
        self.cursor[level] = self.matrix.column_start[self.item[level]]
        self.trail_mark[level] = self.trail_size
        self.open_mark[level] = self.open_count
        self.depth += 1

    def _scarcest_item(self) -> cython.int:
        """The open item with the fewest ways on for its weight.

        Those are its live options; less one for each further use that it needs, since the later
        options must supply those, or plus one if it needs none.

        The weight grows whenever `prune` refuses one of its options, which draws the search to
        where the trouble is. Without `prune` this is Knuth's plain rule.
        """
        matrix: Matrix = self.matrix
        best: cython.int = NOTHING
        best_count: cython.longlong = 1
        best_weight: cython.longlong = 0
        work: cython.longlong = 0
        at: cython.int
        for at in range(self.open_count):
            item: cython.int = self.primaries[at]
            bound: cython.longlong = best_count * self.weight[item]
            count: cython.longlong = 1 - max(self.need[item], 0) if self.bounded else 0
            entry: cython.int = matrix.column_start[item]
            while entry < matrix.column_start[item + 1] and count * best_weight < bound:
                count += bit_count(matrix.column_bits[entry] & self.live[matrix.column_word[entry]])
                entry += 1
            work += 1 + entry - matrix.column_start[item]
            if count * best_weight < bound:
                best, best_count, best_weight = item, count, self.weight[item]
                if count <= 0:
                    break
        self.meter.spend(work)
        return best

    def _take_next_option(self) -> cython.bint:
        """Takes back the deepest level's option, and takes its next if it has one."""
        matrix: Matrix = self.matrix
        level: cython.int = self.depth - 1
        while self.trail_size > self.trail_mark[level]:
            self.trail_size -= 1
            self.live[self.trail_word[self.trail_size]] |= self.trail_bits[self.trail_size]
        self.open_count = self.open_mark[level]

        last: cython.int = self.option[level]
        if self.bounded and not self._retire(level):
            return False
        entry: cython.int
        for entry in range(self.cursor[level], matrix.column_start[self.item[level] + 1]):
            word: cython.int = matrix.column_word[entry]
            bits: cython.ulonglong = matrix.column_bits[entry] & self.live[word]
            if last != NOTHING and word == last >> 6:
                bits &= ~(bit(last) | (bit(last) - 1))
            if bits:
                self.cursor[level] = entry
                self.option[level] = word * 64 + bit_count(~bits & (bits - 1))
                self._take(self.option[level])
                return True
        return False

    def _retire(self, level: cython.int) -> cython.bint:
        """Gives back the uses of the level's option, and says whether enough options are left.

        Every cover with that option has been found. It stays out for the rest of the level, or
        each of them would come again with its options in another order.
        """
        matrix: Matrix = self.matrix
        option: cython.int = self.option[level]
        at: cython.int
        if option != NOTHING:
            for at in range(matrix.row_start[option], matrix.row_start[option + 1]):
                self.need[matrix.row_items[at]] += 1
                self.room[matrix.row_items[at]] += 1
            self.rule_out(option)
            self.trail_mark[level] = self.trail_size
        item: cython.int = self.item[level]
        lacking: cython.int = self.need[item]
        at = self.cursor[level]
        while lacking > 0 and at < matrix.column_start[item + 1]:
            lacking -= bit_count(matrix.column_bits[at] & self.live[matrix.column_word[at]])
            at += 1
        self.meter.spend(1 + at - self.cursor[level])
        return lacking <= 0

    def _take(self, option: cython.int) -> None:
        """Closes the items that the option fills, and removes their options and its rivals."""
        matrix: Matrix = self.matrix
        bounded: cython.bint = self.bounded
        work: cython.longlong = matrix.row_start[option + 1] - matrix.row_start[option]
        item: cython.int
        at: cython.int
        for at in range(matrix.row_start[option], matrix.row_start[option + 1]):
            item = matrix.row_items[at]
            if bounded:
                self.need[item] -= 1
                self.room[item] -= 1
            if item < matrix.primary_count and not (bounded and self.room[item]):
                self._close(item)
        if self.open_count > 0:  # a finished cover has no use for the live options
            for at in range(matrix.row_start[option], matrix.row_start[option + 1]):
                item = matrix.row_items[at]
                if not (bounded and self.room[item]):
                    work += self._remove_column(matrix, item)
            if bounded:
                self.rule_out(option)
            if self.rivals is not None:
                work += self._remove_column(self.rivals, option)
        self.meter.spend(work)

    def _close(self, item: cython.int) -> None:
        self.open_count -= 1
        moved: cython.int = self.primaries[self.open_count]
        self.primaries[self.place[item]] = moved
        self.primaries[self.open_count] = item
        self.place[moved] = self.place[item]
        self.place[item] = self.open_count

    def _remove_column(self, matrix: Matrix, column: cython.int) -> cython.int:
        """Removes the column's options, and gives the work that this was."""
        entry: cython.int
        for entry in range(matrix.column_start[column], matrix.column_start[column + 1]):
            self._remove(matrix.column_word[entry], matrix.column_bits[entry])
        return matrix.column_start[column + 1] - matrix.column_start[column]

    def _remove(self, word: cython.int, bits: cython.ulonglong) -> None:
        bits &= self.live[word]
        if bits:
            self.live[word] ^= bits
            self.trail_word[self.trail_size] = word
            self.trail_bits[self.trail_size] = bits
            self.trail_size += 1
