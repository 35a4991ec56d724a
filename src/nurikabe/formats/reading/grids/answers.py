"""A solution that is drawn below its puzzle, in whatever signs. The rules tell which is the sea."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from nurikabe.formats.reading.grids.framing import (
    is_column_labels,
    is_frame,
    is_rule,
    with_narrow_cells,
    without_bars,
)
from nurikabe.formats.reading.grids.line_kinds import bare, is_words
from nurikabe.formats.reading.grids.page import header_numbers
from nurikabe.formats.reading.grids.splitting import read_ours, token_rows
from nurikabe.formats.reading.grids.symbols import is_blank
from nurikabe.formats.reading.lines import Line
from nurikabe.model import ANY_SIZE, BLANK, Puzzle, Solution
from nurikabe.rules import broken_rules

FEWEST_ROWS = 3
"""Of a puzzle that is taken for a whole one. A scrap could be solved by its neighbour by chance."""
_WIDEST_GAP = 8  # lines between a puzzle and its solution
_MOST_SIGNS = 3  # that are tried as the sea, commonest first


class Answer(NamedTuple):
    solution: Solution
    lines: int
    """How many it takes, with those that lead up to it."""


def lines_to_search(puzzle: Puzzle) -> int:
    return _WIDEST_GAP + 2 * puzzle.rows + 2  # a table has a rule for each row


def answer_at_top(puzzle: Puzzle, below: Sequence[Line]) -> Answer | None:
    """The puzzle's solution, if the first drawing in these lines is one."""
    if min(puzzle.rows, puzzle.cols) < FEWEST_ROWS:
        return None
    for start, line in enumerate(below[:_WIDEST_GAP]):
        if line.text and not is_frame(bare(line.text)):
            rows = list(islice(_rows_of(below[start:]), puzzle.rows))
            solution = _solution_in(puzzle, rows) if len(rows) == puzzle.rows else None
            if solution and not _is_a_puzzle_of_ours(below[:start], rows):
                end = rows[-1].number - below[0].number + 1
                is_framed = any(is_frame(bare(last.text)) for last in below[end : end + 1])
                return Answer(solution, end + is_framed)
            if not _may_lead_up(bare(line.text)):
                break
    return None


def _rows_of(lines: Sequence[Line]) -> Iterator[Line]:
    rows = (Line(number, bare(text)) for number, text in lines)
    return (row for row in rows if not is_frame(row.text) and not re.fullmatch("-{9,}", row.text))


def _may_lead_up(text: str) -> bool:
    is_heading = is_words(text) or header_numbers(text) or is_column_labels(text)
    return bool(is_heading or is_rule(text) or not text.strip(' \t,;"'))


def _is_a_puzzle_of_ours(gap: Sequence[Line], rows: Sequence[Line]) -> bool:
    """The commands set each of their puzzles apart, and one may be the one before it, solved."""
    is_captioned = any(re.match("# .*:", line.text) for line in gap[-1:])
    is_parted = [line.text for line in gap] == ["", ""]
    if not (is_captioned or is_parted) or not (cells := read_ours(rows)):
        return False
    has_clues = any(max(row) > 0 or ANY_SIZE in row for row in cells)
    return has_clues and not any(BLANK in row for row in cells)


def _solution_in(puzzle: Puzzle, rows: Sequence[Line]) -> Solution | None:
    for table in _tables(rows, puzzle.cols):
        if all(len(row) == puzzle.cols + 1 for row in table):  # a label on each row
            table = [row[1:] for row in table]
        if all(len(row) == puzzle.cols for row in table):
            tokens = [token for row in table for token in row]
            for sign, cells in Counter(tokens).most_common(_MOST_SIGNS):
                if _may_be_sea(puzzle, sign, cells) and (found := _with_sea(puzzle, tokens, sign)):
                    return found
    return None


def _tables(rows: Sequence[Line], cols: int) -> Iterator[list[list[str]]]:
    texts = [row.text for row in with_narrow_cells(without_bars(rows))]
    yield token_rows(texts)
    # Where land is a space, editors strip it from the ends of lines.
    for cell in (".", "[0-9]+|.", "([0-9]+|.) ?"):
        table = (re.findall(cell, text.rstrip()) for text in texts)
        yield [row + [" "] * (cols - len(row)) for row in table]


def _may_be_sea(puzzle: Puzzle, sign: str, cells: int) -> bool:
    land = len(puzzle.values) - cells
    if sign.isdecimal() and cells < len(puzzle.values) // 5:
        return False  # a clue of the next puzzle
    if (is_blank(sign) or sign == " ") and land == len(puzzle.clues):
        return False  # a puzzle of 1s, given twice
    return ANY_SIZE in puzzle.values or land == sum(puzzle.values)


def _with_sea(puzzle: Puzzle, tokens: Sequence[str], sign: str) -> Solution | None:
    sea = (divmod(at, puzzle.cols) for at, token in enumerate(tokens) if token == sign)
    solution = Solution.from_sea(puzzle, sea)
    is_broken = broken_rules(puzzle.rows, puzzle.cols, puzzle.values, solution.states)
    return None if is_broken else solution
