"""Refusing a reading that is no likely puzzle, and so probably of a file in some other format.

A draft may be wrong in any way, so a grid is judged only as far as its spelling leaves room for
another meaning. One whose blanks have a sign of their own is nearly always taken as it is.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise
from math import isqrt

from nurikabe.formats.reading.faults import advised, option
from nurikabe.formats.reading.grids.splitting import delimiter_of, shows_blanks, token_rows
from nurikabe.formats.reading.grids.symbols import (
    BLANK_SIGNS,
    STAND_INS,
    clue_sum,
    is_overfull,
    touching_clues,
)
from nurikabe.formats.reading.lines import Line, quoted
from nurikabe.formats.spelling import Cells
from nurikabe.model import ANY_SIZE, BLANK, InputError, cell_name
from nurikabe.words import grouped, say

_FEWEST_NUMBERS = 5  # a size and one clue; with fewer, a text is no puzzle in any other format
_FLAT_GRID, _OUR_FLAT_GRID = 16, 25  # cells, from which one line is likelier a whole grid
_GROUP_OF_CELLS = re.compile("0[0-9]{3,}")  # as in `00400 00030`


def _implausible(cause: str, advice: str) -> InputError:
    ways = say(
        "{advice}, or use {option} to keep this reading", advice=advice, option=option("grid")
    )
    return InputError(advised(cause, ways))


def _size(cells: Cells) -> str:
    return f"{len(cells)}x{len(cells[0])}"


def check_clues(cells: Cells, rows: Sequence[str], is_ours: bool) -> None:
    """`rows` are the texts that the cells were read from."""
    touching = touching_clues(cells)
    tokens = {token.lower() for row in token_rows(rows) for token in row}
    has_blanks = any(BLANK in row for row in cells)
    are_spaces_blanks = has_blanks and not (
        shows_blanks(rows) or delimiter_of(rows) or tokens.intersection(STAND_INS)
    )
    are_groups = any(map(_GROUP_OF_CELLS.fullmatch, tokens))
    if (are_spaces_blanks or are_groups) and is_overfull(cells):
        cause = say(
            "this was read as a {size} grid whose clues add up to {sum}, more than its cells",
            size=_size(cells),
            sum=grouped(clue_sum(cells)),
        )
        raise _implausible(cause, say("write . for each blank and a space between cells"))
    if not touching:
        return
    cause = say(
        "this was read as a {size} grid whose clues touch, as at {cell}",
        size=_size(cells),
        cell=cell_name(touching[0]),
    )
    is_signed = "+" in tokens or (has_blanks and not tokens.isdisjoint(BLANK_SIGNS))
    if not is_signed and is_table_of_numbers(cells, 3 / 4 if "" in tokens else 1 / 2):
        raise _implausible(cause, advice_for_table(cells))
    if are_spaces_blanks:
        raise _implausible(cause, say("write . for each blank and a space between cells"))
    if not is_ours and _has_labelled_edge(cells):
        cause = say(
            "this was read as a {size} grid whose clues count along its edge", size=_size(cells)
        )
        raise _implausible(cause, say("if those are labels, remove them"))


def is_table_of_numbers(cells: Cells, most: float = 1 / 2) -> bool:
    """Whether clues touch, and either fill more than `most` of the grid or touch all over it."""
    touching, area = len(touching_clues(cells)), len(cells) * len(cells[0])
    clues = sum(cell > 0 or cell == ANY_SIZE for row in cells for cell in row)
    is_full = area >= _FEWEST_NUMBERS and clues > most * area
    return touching > 0 and (is_full or touching > max(_FEWEST_NUMBERS, most * area / 2))


def advice_for_table(cells: Cells) -> str:
    if any(ANY_SIZE in row for row in cells):
        return say("? is a clue of any size, so write . for each blank")
    if len(cells[0]) <= 3:
        return say(
            "if it lists coordinates, whose order and base cannot be known, write it as a grid"
        )
    return say(
        "if it is a solution or a list of numbers, write the clues alone, with . for each blank"
    )


def is_flattened(cells: Cells, is_ours: bool) -> bool:
    """Programs keep a grid on one line, or a cell to a line, perhaps after its size."""
    if min(len(cells), len(cells[0])) > 1:
        return False
    flat = [cell for row in cells for cell in row]
    is_square = isqrt(len(flat)) ** 2 == len(flat)
    is_crowded = sum(cell > 0 for cell in flat) > 2  # the sea of one row can part only two islands
    is_long = len(flat) >= (_OUR_FLAT_GRID if is_ours else _FLAT_GRID)
    is_column = len(cells) >= _FEWEST_NUMBERS and not is_ours
    return is_column or (is_long and (is_square or is_crowded))


def check_shape(cells: Cells, is_ours: bool) -> None:
    if not is_flattened(cells, is_ours):
        return
    if len(cells) > 1:
        cause = say("this was read as a {size} grid with one cell to a line", size=_size(cells))
    else:
        cause = say("this was read as a {size} grid all on one line", size=_size(cells))
    raise _implausible(cause, say("give each row of the puzzle a line"))


def check_first_row(cells: Cells) -> None:
    """A header can be as wide as the grid below it: a number of five digits, or a padded size."""
    first = cells[0]
    is_size = sorted(first[:2]) == sorted((len(cells) - 1, len(first))) and not any(first[2:])
    if len(first) >= _FEWEST_NUMBERS and (is_size or min(first) > 0):
        cause = say(
            "this was read as a {size} grid whose first row has clues that touch", size=_size(cells)
        )
        raise _implausible(cause, say("if that row is a header, remove it"))


def check_one_of_several(cells: Cells, is_set_off: bool) -> None:
    """What is no puzzle beside others is a header, an ornament or a drawing of some kind."""
    flat = [cell for row in cells for cell in row]
    if not is_set_off and not any(cell > 0 or cell == ANY_SIZE for cell in flat):
        advice = say("if it is the solution of a puzzle above it, write Solution between them")
        cause = say(
            "this was read as a {size} grid without clues, beside another puzzle", size=_size(cells)
        )
        raise _implausible(cause, advice)
    if min(len(cells), len(cells[0])) == 1 and min(flat) > 0 and flat != [1]:
        advice = say("if it is a header or a count, remove it")
        cause = say(
            "this was read as a {size} grid of clues alone, beside another puzzle",
            size=_size(cells),
        )
        raise _implausible(cause, advice)


def check_among_words(cells: Cells, words: Sequence[Line]) -> None:
    """Where the rows are in some other notation, a size or a rule may be all that is left."""
    if len(words) > 1 and min(len(cells), len(cells[0])) == 1:
        number, text = words[-1]
        cause = say(
            "this was read as a {size} grid since the other lines, "
            "such as {text} on line {line}, are words",
            size=_size(cells),
            text=quoted(text.strip()),
            line=number,
        )
        raise _implausible(cause, say("write the puzzle as rows such as '. 2 . .'"))


def _has_labelled_edge(cells: Cells) -> bool:
    """Whether numbers count up or down along a whole edge, but perhaps for its corners."""
    edges = cells[0], cells[-1], [row[0] for row in cells], [row[-1] for row in cells]
    steps = (
        {after - before for before, after in pairwise(edge[1:-1])}
        for edge in edges
        if len(edge) >= _FEWEST_NUMBERS
    )
    return any(step in ({1}, {-1}) for step in steps)
