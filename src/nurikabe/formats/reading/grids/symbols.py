"""What the tokens of a plain grid mean. Some, such as `-` and `x`, depend on their company."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from string import ascii_lowercase
from typing import NamedTuple

from nurikabe.formats.reading.faults import advised, option
from nurikabe.formats.reading.lines import quoted
from nurikabe.formats.spelling import (
    DOT,
    OUR_SYMBOLS,
    SHADED,
    Cells,
    is_number,
    read_row,
    whole_number,
)
from nurikabe.model import ANY_SIZE, BLANK, Cell, InputError, check_size
from nurikabe.model.grid import neighbours
from nurikabe.words import listed, say, say_for

BLANK_SIGNS = "._-·・□"
SEA_SIGNS = "#■█⬛"
NULLS = ("none", "null", "nan", "na", "nil")

_SYMBOLS = (
    dict(OUR_SYMBOLS)
    | dict.fromkeys([*BLANK_SIGNS, "", "..", "__", "--", "⬜", *NULLS], BLANK)
    | dict.fromkeys(SEA_SIGNS, SHADED)
    | dict.fromkeys("•", DOT)
)
_LETTERS = {letter: clue for clue, letter in enumerate(ascii_lowercase, 10)}
STAND_INS = ("x", "o", "*", "-1", "#", "+", "•")
"""Signs that some files use for a blank, and others for something else."""


class Row(NamedTuple):
    line: int | None
    tokens: Sequence[str]


def is_cell(token: str) -> bool:
    lower = token.lower()
    return lower in _SYMBOLS or lower in STAND_INS or is_number(lower)


def is_blank(token: str) -> bool:
    return _SYMBOLS.get(token.lower()) == BLANK or bool(
        re.fullmatch(r"0+(?:[.,]0+)?(?:e\+0+)?", token)
    )


def check_rectangle(rows: Sequence[Row]) -> None:
    widths = [len(row.tokens) for row in rows]
    check_size(len(rows), max(widths, default=0))
    usual = max(widths, key=widths.count)
    for at, width in enumerate(widths):
        if width != usual:
            raise _ragged(rows, at, widths.index(usual))


def _ragged(rows: Sequence[Row], odd: int, usual: int) -> InputError:
    """Cites the lines of the file where the rows have their own, and else the rows of the grid."""
    row, model = rows[odd], rows[usual]
    cells, width = len(row.tokens), len(model.tokens)
    if row.line == model.line:
        cause = say_for(
            cells,
            "row {row} has {count} cell, but row {other} has {width}",
            "row {row} has {count} cells, but row {other} has {width}",
            row=odd + 1,
            other=usual + 1,
            width=width,
        )
    else:
        cause = say_for(
            cells,
            "this line has {count} cell, but line {other} has {width}",
            "this line has {count} cells, but line {other} has {width}",
            other=model.line,
            width=width,
        )
    if odd < usual and cells <= 4 and all(map(str.isdecimal, row.tokens)):
        more = say("if it is part of a header, remove it, as a header holds only the size")
    elif cells <= 4 and any(map(str.isalpha, "".join(row.tokens))):
        more = say("it was read as {cells}", cells=listed([*map(quoted, row.tokens)], "comma"))
    elif stray := next((t for t in row.tokens if not is_cell(t) and t.lower() not in _LETTERS), ""):
        more = say("{text} is not a clue, a blank or a mark", text=quoted(stray))
    elif _lack_last_fields(rows):
        more = say("where an empty field is the blank, rows keep their trailing separators")
    else:
        return InputError(cause, line=row.line)
    return InputError(advised(cause, more), line=row.line)


def _lack_last_fields(rows: Sequence[Row]) -> bool:
    has_empty_fields = any("" in row.tokens for row in rows)
    return has_empty_fields and all(row.tokens[-1] for row in rows if len(row.tokens) > 1)


def interpret(rows: Sequence[Row], dialect: str | None = None) -> Cells:
    """The cells of a rectangle of tokens. Naming a dialect settles every doubt."""
    check_rectangle(rows)
    tokens = {token for row in rows for token in row.tokens}
    lower = {token.lower() for token in tokens}
    symbols = _SYMBOLS | _LETTERS
    if dialect != "letters":
        symbols |= _stand_ins(rows, lower)
    cells = []
    for number, row in enumerate(rows):
        try:
            cells.append(read_row(row.tokens, symbols, number))
        except InputError as error:
            raise error.at(line=row.line) from None
    if dialect is None:
        _check_blanks(rows, lower)
    if dialect != "letters":
        _check_letters(rows, cells, {t for t in tokens if symbols.get(t.lower(), 0) > 0})
    return cells


def touching_clues(cells: Cells) -> list[Cell]:
    """A grid with any has no solution, so a reading that gives them is unlikely to be meant."""
    clues = {
        (row, col)
        for row, line in enumerate(cells)
        for col, cell in enumerate(line)
        if cell > 0 or cell == ANY_SIZE
    }
    return sorted(clue for clue in clues if not clues.isdisjoint(neighbours(clue)))


def clue_sum(cells: Cells) -> int:
    return sum(cell for row in cells for cell in row if cell > 0)


def is_overfull(cells: Cells) -> bool:
    return clue_sum(cells) > len(cells) * len(cells[0])


def _stand_ins(rows: Sequence[Row], tokens: set[str]) -> dict[str, int]:
    others = tokens.intersection(STAND_INS)
    if len(others) == 1 and not any(map(is_blank, tokens)):
        (sign,) = others
        is_common = 2 * sum(t.lower() == sign for row in rows for t in row.tokens) >= _area(rows)
        is_solved = sign == "x" and tokens <= {"x", "1"}
        if sign not in OUR_SYMBOLS and is_common and not is_solved:
            return {sign: BLANK}
    if "x" not in tokens:
        return {}
    crosses = [[_number(token) for token in row.tokens] for row in rows]
    if touching_clues(crosses) or is_overfull(crosses):
        return {"x": SHADED, "o": DOT}
    if (tokens & _LETTERS.keys()) - {"x", "o"}:
        return {}
    raise InputError(
        say(
            "'x' could be sea or the clue 33; write # for sea, or use {option}",
            option=option("letters"),
        ),
        line=_line_of(rows, "x"),
    )


def _number(token: str) -> int:
    return _LETTERS.get(token.lower()) or whole_number(token) or BLANK


def _check_blanks(rows: Sequence[Row], tokens: set[str]) -> None:
    for gap in ("NaN", "NA"):
        if gap.lower() in tokens and sum(map(is_blank, tokens)) > 1:
            line = _line_of(rows, gap.lower())
            raise InputError(
                say("among other blanks, {text} may be a lost clue", text=gap), line=line
            )
    if {".", "-"} <= tokens:
        raise InputError(
            say(
                "among '.' blanks, '-' could be a blank or a clue of any size; write . or ? instead"
            ),
            line=_line_of(rows, "-"),
        )


def _check_letters(rows: Sequence[Row], cells: Cells, letters: set[str]) -> None:
    """A letter is a clue from 10 up only where that makes sense; else it is likely a slip."""
    if not letters:
        return
    touching = Counter(rows[row].tokens[col] for row, col in touching_clues(cells))
    times = Counter({letter: touching[letter] for letter in sorted(letters)})
    if times.total() > 2:  # more than a slip
        [(letter, _)] = times.most_common(1)
        raise InputError(
            say(
                "{text} is not a clue, a blank or a mark: as clues from 10, this grid's letters "
                "would touch; write . for a blank, # for sea and + for a dot",
                text=repr(letter),
            ),
            line=_line_of(rows, letter.lower()),
        )
    if any(map(str.isupper, letters)) and any(map(str.islower, letters)):
        doubt = say("capital and small letters may stand for different clues")
    elif is_overfull(cells) or touching_clues(cells):
        doubt = say("{text} is not a clue, a blank or a mark", text=repr(min(letters)))
    elif any(len(t) > 1 and (whole_number(t) or 0) > 9 for row in rows for t in row.tokens):
        doubt = say(
            "{text} is not a clue in a grid that writes large clues in digits",
            text=repr(min(letters)),
        )
    else:
        return
    advice = say("if a and A are 10, b and B 11 and so on, use {option}", option=option("letters"))
    raise InputError(advised(doubt, advice), line=_line_of(rows, min(letters).lower()))


def _area(rows: Sequence[Row]) -> int:
    return len(rows) * len(rows[0].tokens)


def _line_of(rows: Sequence[Row], token: str) -> int | None:
    return next(row.line for row in rows if token in map(str.lower, row.tokens))
