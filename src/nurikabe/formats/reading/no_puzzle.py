"""Why a text gave no puzzle at all, with the line that shows it best."""

from __future__ import annotations

import re
from collections.abc import Sequence

from nurikabe.formats.reading.faults import advised
from nurikabe.formats.reading.lines import Line, quoted
from nurikabe.model import InputError
from nurikabe.words import say

_THREE_NUMBERS = re.compile(r"[^0-9]*+(?:[0-9]{1,3}+[^0-9]++){2}[0-9]{1,3}+[^0-9]*+")
_LINES_JUDGED = 1000


def why_no_puzzle(lines: Sequence[Line], format_name: str | None) -> InputError:
    filled = [Line(n, text.strip()) for n, text in lines[:_LINES_JUDGED] if text.strip()]
    if not filled:
        return InputError(say("no puzzle found: the input is empty"))
    if format_name is not None:
        return InputError(
            say(
                "no puzzle found in the format {format}; try without naming one", format=format_name
            )
        )
    numeric = [line for line in filled if re.search("[0-9]", line.text)]
    clues = [line for line in numeric if _THREE_NUMBERS.fullmatch(line.text)]
    if len(clues) > 1 and 2 * len(clues) >= len(numeric) and _are_alike(clues):
        number, text = clues[0]
        cause = say(
            "no puzzle found: lines such as {text} look like clues by their "
            "coordinates, whose order and base cannot be known",
            text=quoted(text),
        )
    else:
        number, text = max(filled, key=lambda line: sum(map(str.isdecimal, line.text[:2000])))
        cause = say(
            "no puzzle found: {text} is no row of cells, nor is any other line, "
            "and this is no link or file of a known format",
            text=quoted(text),
        )
    advice = say("write the puzzle as a grid, a line to a row, such as '. 2 . .'")
    return InputError(advised(cause, advice), line=number)


def _are_alike(lines: Sequence[Line]) -> bool:
    """Most lines of a list differ only in their numbers. Rows that have three clues do not."""
    shapes = {re.sub("[0-9]+", "0", line.text).replace(" ", "") for line in lines}
    return 2 * len(shapes) <= len(lines) + 1
