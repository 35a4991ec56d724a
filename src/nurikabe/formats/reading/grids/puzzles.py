"""The puzzles of a page: which blocks are puzzles, which are solutions, and which are one grid."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from nurikabe.formats.entry import Entry, Found, attempt
from nurikabe.formats.reading.grids import plausibility
from nurikabe.formats.reading.grids.answers import FEWEST_ROWS, answer_at_top, lines_to_search
from nurikabe.formats.reading.grids.block import is_unbounded, read_block
from nurikabe.formats.reading.grids.evidence import Evidence
from nurikabe.formats.reading.grids.margins import without_padding
from nurikabe.formats.reading.grids.page import (
    Block,
    blocks_of,
    stands_alone,
    stray_line,
    words_among,
)
from nurikabe.formats.reading.grids.splitting import token_rows
from nurikabe.formats.reading.grids.stacks import as_one_grid
from nurikabe.formats.reading.grids.symbols import touching_clues
from nurikabe.formats.reading.lines import Line
from nurikabe.formats.spelling import cells_of, solution_of
from nurikabe.model import MAX_SIDE, InputError, Solution
from nurikabe.words import say


class Page:
    """Lines that follow one another, in the dialect that the user named, if any."""

    def __init__(self, lines: Sequence[Line], dialect: str | None) -> None:
        self._lines = list(lines)
        self._dialect = dialect
        self._evidence = Evidence()
        self._readings: dict[tuple[int, int, bool], Found] = {}
        self._solutions: dict[int, Solution] = {}  # by the last line of their puzzle

    def puzzles(self, blocks: Sequence[Block]) -> list[Found]:
        pieces = [piece for block in blocks for piece in block.pieces or [block]]
        for piece, after in zip_longest(pieces, pieces[1:]):
            if not (after and self._follows_as_a_puzzle(after) and self._is_clean(piece)):
                self._take_solution(piece)
        if self._solutions:
            blocks = blocks_of(self._lines)
        blocks = [grid for block in blocks for grid in self._grids_in(block)]
        is_alone = sum(not block.is_solution for block in blocks) == 1
        found: list[Found] = []
        for block, after in zip_longest(blocks, blocks[1:]):
            if not (block.is_solution and found):
                found.append(attempt(block.rows[0].number, self._puzzle_of, block, after, is_alone))
            elif isinstance(last := found[-1], Entry) and not last.solution:
                drawn = token_rows([row.text for row in block.rows])
                found[-1] = replace(last, solution=solution_of(last.puzzle, drawn))
        return found

    def _puzzle_of(self, block: Block, after: Block | None, is_alone: bool) -> Entry:
        entry = self._read(block)
        if isinstance(entry, InputError):
            raise entry
        if self._dialect is None:
            cells = cells_of(entry.puzzle, entry.marks)
            if not is_alone:
                plausibility.check_one_of_several(cells, stands_alone(block, after))
            elif len(block.rows) <= 2:
                plausibility.check_among_words(cells, words_among(self._lines))
        notes = (block.note, *entry.notes) if block.note else entry.notes
        return replace(entry, solution=self._solutions.get(block.rows[-1].number), notes=notes)

    def _read(self, block: Block) -> Found:
        key = block.rows[0].number, block.rows[-1].number, block.doubt is None
        if key not in self._readings:
            self._readings[key] = attempt(block.rows[0].number, self._entry_of, block)
        return self._readings[key]

    def _entry_of(self, block: Block) -> Entry:
        entry = read_block(block, self._dialect)
        if self._dialect not in (None, "grid") or not is_unbounded(block, entry.puzzle.rows):
            return entry
        unpadded = without_padding(entry, block, self._evidence)
        if self._dialect is None and unpadded.puzzle == entry.puzzle:
            return as_one_grid(unpadded, block, self._evidence)
        return unpadded

    def _is_clean(self, block: Block) -> bool:
        """Whether the block is clues alone, none of which touch, as no drawing of a solution is."""
        entry = self._read(block)
        if isinstance(entry, InputError) or entry.marks:
            return False
        return not touching_clues(cells_of(entry.puzzle))

    def _follows_as_a_puzzle(self, block: Block) -> bool:
        """Rows in letters pass for words, so more titles than a few could be a solution."""
        return len(block.titles) < FEWEST_ROWS <= len(block.rows) and self._is_clean(block)

    def _take_solution(self, block: Block) -> None:
        """Takes the solution of the block's puzzle off the page, if one follows it."""
        first = self._lines[0].number
        if not self._lines[block.rows[-1].number - first].text:
            return  # it was taken itself
        for upper in self._possible_puzzles(block):
            entry, end = self._read(upper), upper.rows[-1].number - first + 1
            if isinstance(entry, Entry) and entry.puzzle.clues and not entry.marks:
                below = self._lines[end : end + lines_to_search(entry.puzzle)]
                if answer := answer_at_top(entry.puzzle, below):
                    self._solutions[upper.rows[-1].number] = answer.solution
                    gone = [Line(line.number, "") for line in below[: answer.lines]]
                    self._lines[end : end + answer.lines] = gone
                    return

    def _possible_puzzles(self, block: Block) -> Iterator[Block]:
        """The block, and if that is no clean puzzle, its rows down to its middle or a new sign."""
        yield block
        if self._is_clean(block):
            return
        texts = [row.text for row in block.rows[: 2 * MAX_SIDE]]
        signs = set("0123456789 ").union(*texts[:FEWEST_ROWS])
        new_sign = next((at for at, text in enumerate(texts) if not signs.issuperset(text)), 0)
        half = len(block.rows) // 2
        for rows in sorted({half - 1, half, half + 1, new_sign}):
            if FEWEST_ROWS <= rows < len(block.rows):
                yield Block(block.rows[:rows], block.above)

    def _grids_in(self, block: Block) -> Sequence[Block]:
        """Pieces of one width are one grid or several, as the solver says, or else the layout."""
        pieces = block.pieces
        if not (block.is_several or (pieces and block.doubt)) or len(block.rows) > MAX_SIDE:
            return [block]
        whole = replace(block, doubt=None)
        heights = {len(piece.rows) for piece in pieces}
        if not (block.may_be_one and self._evidence.is_unique(self._read(whole))):
            is_parted = block.is_several or (len(heights) == 1 and self._are_puzzles(pieces))
            return pieces if is_parted else [block]
        if not self._are_puzzles(pieces):
            gap = pieces[1].above[-1].number
            whole.note = say(
                "read as one grid across line {line}, since only so has it one solution", line=gap
            )
            return [whole]
        is_parted = block.is_several and len(heights) == 1
        return pieces if is_parted else [replace(block, doubt=stray_line(pieces[1]))]

    def _are_puzzles(self, pieces: Sequence[Block]) -> bool:
        return all(
            len(piece.rows) >= FEWEST_ROWS and self._evidence.is_unique(self._read(piece))
            for piece in pieces
        )
