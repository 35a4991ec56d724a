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

    An option is *live* while it shares no item with a chosen one. A primary item is *open* until
    it is covered. `prune(search)` sees each unfinished cover: it returns True to abandon it, and
    may rule out more options, which come back when the search backs out.
    """

    def __init__(
        self, matrix: Matrix, meter: Meter, prune: Callable[[CoverSearch], bool] | None = None
    ) -> None:
        arena: Arena = Arena()
        options: cython.int = matrix.option_count
        primaries: cython.int = matrix.primary_count
        self.arena: Arena = arena
        self.matrix: Matrix = matrix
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
        self.depth: int = 0
        self.item: Ints = arena.ints(primaries)
        self.option: Ints = arena.ints(primaries)
        self.cursor: Ints = arena.ints(primaries)
        self.trail_mark: Ints = arena.ints(primaries)
        self.open_mark: Ints = arena.ints(primaries)

        at: cython.int
        for at in range(options):
            self.live[at >> 6] |= bit(at)
        for at in range(primaries):
            self.primaries[at] = self.place[at] = at
            self.weight[at] = 1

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
        """The open item with the fewest live options for its weight.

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
            count: cython.longlong = 0
            entry: cython.int = matrix.column_start[item]
            while entry < matrix.column_start[item + 1] and count * best_weight < bound:
                count += bit_count(matrix.column_bits[entry] & self.live[matrix.column_word[entry]])
                entry += 1
            work += 1 + entry - matrix.column_start[item]
            if count * best_weight < bound:
                best, best_count, best_weight = item, count, self.weight[item]
                if count == 0:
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

    def _take(self, option: cython.int) -> None:
        """Closes the option's primary items, and removes every option that shares an item."""
        matrix: Matrix = self.matrix
        work: cython.longlong = matrix.row_start[option + 1] - matrix.row_start[option]
        item: cython.int
        at: cython.int
        entry: cython.int
        for at in range(matrix.row_start[option], matrix.row_start[option + 1]):
            item = matrix.row_items[at]
            if item < matrix.primary_count:
                self.open_count -= 1
                moved: cython.int = self.primaries[self.open_count]
                self.primaries[self.place[item]] = moved
                self.primaries[self.open_count] = item
                self.place[moved] = self.place[item]
                self.place[item] = self.open_count
        if self.open_count > 0:  # a finished cover has no use for the live options
            for at in range(matrix.row_start[option], matrix.row_start[option + 1]):
                item = matrix.row_items[at]
                for entry in range(matrix.column_start[item], matrix.column_start[item + 1]):
                    self._remove(matrix.column_word[entry], matrix.column_bits[entry])
                work += matrix.column_start[item + 1] - matrix.column_start[item]
        self.meter.spend(work)

    def _remove(self, word: cython.int, bits: cython.ulonglong) -> None:
        bits &= self.live[word]
        if bits:
            self.live[word] ^= bits
            self.trail_word[self.trail_size] = word
            self.trail_bits[self.trail_size] = bits
            self.trail_size += 1
