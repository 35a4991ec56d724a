"""Refusing a reading that is no likely puzzle, and so probably of a file in some other format.

A draft may be wrong in any way, so a grid is judged only as far as its spelling leaves room for
another meaning. One whose blanks have a sign of their own is nearly always taken as it is.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from math import isqrt

from nurikabe.formats.reading.grids.splitting import delimiter_of, shows_blanks, token_rows
from nurikabe.formats.reading.grids.symbols import BLANK_SIGNS, STAND_INS, clue_sum, touching_clues
from nurikabe.formats.reading.lines import Line, quoted
from nurikabe.formats.spelling import Cells
from nurikabe.model import ANY_SIZE, BLANK, InputError, cell_name

_FEWEST_NUMBERS = 5  # a size and one clue; with fewer, a text is no puzzle in any other format
_FLAT_GRID, _OUR_FLAT_GRID = 16, 25  # cells, from which one line is likelier a whole grid


def _implausible(cells: Cells, fault: str, advice: str) -> InputError:
    size = f"{len(cells)}x{len(cells[0])}"
    return InputError(
        f"this was read as a {size} grid {fault}; {advice}, or use --from grid to keep this reading"
    )


def check_clues(cells: Cells, rows: Sequence[str], is_ours: bool) -> None:
    """`rows` are the texts that the cells were read from."""
    touching = touching_clues(cells)
    tokens = {token.lower() for row in token_rows(rows) for token in row}
    has_blanks = any(BLANK in row for row in cells)
    are_spaces_blanks = has_blanks and not (
        shows_blanks(rows) or delimiter_of(rows) or tokens.intersection(STAND_INS)
    )
    area = len(cells) * len(cells[0])
    if are_spaces_blanks and clue_sum(cells) > area:
        fault = f"whose clues add up to {clue_sum(cells):,}, more than its cells"
        raise _implausible(cells, fault, "write . for each blank and a space between cells")
    if not touching:
        return
    fault = f"whose clues touch, as at {cell_name(touching[0])}"
    is_signed = "+" in tokens or (has_blanks and not tokens.isdisjoint(BLANK_SIGNS))
    if not is_signed and is_table_of_numbers(cells, 3 / 4 if "" in tokens else 1 / 2):
        raise _implausible(cells, fault, advice_for_table(cells))
    if are_spaces_blanks:
        raise _implausible(cells, fault, "write . for each blank and a space between cells")
    if not is_ours and _has_labelled_edge(cells):
        fault = "whose clues count along its edge"
        raise _implausible(cells, fault, "if those are labels, remove them")


def is_table_of_numbers(cells: Cells, most: float = 1 / 2) -> bool:
    """Whether clues touch, and either fill more than `most` of the grid or touch all over it."""
    touching, area = len(touching_clues(cells)), len(cells) * len(cells[0])
    clues = sum(cell > 0 or cell == ANY_SIZE for row in cells for cell in row)
    is_full = area >= _FEWEST_NUMBERS and clues > most * area
    return touching > 0 and (is_full or touching > max(_FEWEST_NUMBERS, most * area / 2))


def advice_for_table(cells: Cells) -> str:
    if any(ANY_SIZE in row for row in cells):
        return "? is a clue of any size, so write . for each blank"
    if len(cells[0]) <= 3:
        return "if it lists coordinates, whose order and base cannot be known, write it as a grid"
    return "if it is a solution or a list of numbers, write the clues alone, with . for each blank"


def check_shape(cells: Cells, is_ours: bool) -> None:
    """Programs keep a grid on one line, or a cell to a line, perhaps after its size."""
    if min(len(cells), len(cells[0])) > 1:
        return
    flat = [cell for row in cells for cell in row]
    is_square = isqrt(len(flat)) ** 2 == len(flat)
    is_crowded = sum(cell > 0 for cell in flat) > 2  # the sea of one row can part only two islands
    is_long = len(flat) >= (_OUR_FLAT_GRID if is_ours else _FLAT_GRID)
    is_column = len(cells) >= _FEWEST_NUMBERS and not is_ours
    if is_column or (is_long and (is_square or is_crowded)):
        fault = "with one cell to a line" if len(cells) > 1 else "all on one line"
        raise _implausible(cells, fault, "give each row of the puzzle a line")


def check_first_row(cells: Cells) -> None:
    """A header can be as wide as the grid below it: a number of five digits, or a padded size."""
    first = cells[0]
    is_size = sorted(first[:2]) == sorted((len(cells) - 1, len(first))) and not any(first[2:])
    if len(first) >= _FEWEST_NUMBERS and (is_size or min(first) > 0):
        fault = "whose first row has clues that touch"
        raise _implausible(cells, fault, "if that row is a header, remove it")


def check_one_of_several(cells: Cells, is_set_off: bool) -> None:
    """What is no puzzle beside others is a header, an ornament or a drawing of some kind."""
    flat = [cell for row in cells for cell in row]
    if not is_set_off and not any(cell > 0 or cell == ANY_SIZE for cell in flat):
        advice = "if it is the solution of a puzzle above it, write Solution between them"
        raise _implausible(cells, "without clues, beside another puzzle", advice)
    if min(len(cells), len(cells[0])) == 1 and min(flat) > 0 and flat != [1]:
        advice = "if it is a header or a count, remove it"
        raise _implausible(cells, "of clues alone, beside another puzzle", advice)


def check_among_words(cells: Cells, words: Sequence[Line]) -> None:
    """Where the rows are in some other notation, a size or a rule may be all that is left."""
    if len(words) > 1 and min(len(cells), len(cells[0])) == 1:
        number, text = words[-1]
        fault = f"since the other lines, such as {quoted(text.strip())} on line {number}, are words"
        raise _implausible(cells, fault, "write the puzzle as rows such as '. 2 . .'")


def _has_labelled_edge(cells: Cells) -> bool:
    """Whether numbers count up or down along a whole edge, but perhaps for its corners."""
    edges = cells[0], cells[-1], [row[0] for row in cells], [row[-1] for row in cells]
    steps = (
        {after - before for before, after in pairwise(edge[1:-1])}
        for edge in edges
        if len(edge) >= _FEWEST_NUMBERS
    )
    return any(step in ({1}, {-1}) for step in steps)
