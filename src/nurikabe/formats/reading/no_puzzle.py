"""Why a text gave no puzzle at all, with the line that shows it best."""

from __future__ import annotations

import re
from collections.abc import Sequence

from nurikabe.formats.reading.lines import Line, quoted
from nurikabe.model import InputError

_THREE_NUMBERS = re.compile(r"[^0-9]*+(?:[0-9]{1,3}+[^0-9]++){2}[0-9]{1,3}+[^0-9]*+")
_ADVICE = "write the puzzle as a grid, a line to a row, such as '. 2 . .'"
_LINES_JUDGED = 1000


def why_no_puzzle(lines: Sequence[Line], format_name: str | None) -> InputError:
    filled = [Line(n, text.strip()) for n, text in lines[:_LINES_JUDGED] if text.strip()]
    if not filled:
        return InputError("no puzzle found: the input is empty")
    if format_name is not None:
        return InputError(f"no puzzle found in the format {format_name}; try without naming one")
    clues = [line for line in filled if _THREE_NUMBERS.fullmatch(line.text)]
    if len(clues) > 1:
        return InputError(
            f"no puzzle found: lines such as {quoted(clues[0].text)} look like clues by their "
            f"coordinates, whose order and base cannot be known; {_ADVICE}",
            line=clues[0].number,
        )
    likeliest = max(filled, key=lambda line: sum(map(str.isdecimal, line.text[:2000])))
    return InputError(
        f"no puzzle found: {quoted(likeliest.text)} is no row of cells, nor is any other line, "
        f"and this is no link or file of a known format; {_ADVICE}",
        line=likeliest.number,
    )
