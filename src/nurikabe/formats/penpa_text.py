"""Penpa+'s text export: named lines such as `Genre:`, `COLS ROWS`, the clues, and any answer."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from nurikabe.formats.entry import Entry, Found, attempt
from nurikabe.formats.reading.faults import other_genre
from nurikabe.formats.reading.lines import Line, quoted
from nurikabe.formats.spelling import OUR_SYMBOLS, entry_of, read_rows, size_of
from nurikabe.model import InputError, Marks, Solution
from nurikabe.rules import check
from nurikabe.words import say

_SETTING = re.compile(r"([A-Za-z ]{1,20}):(.*)")
_SIZE = re.compile(r"([0-9]+)\s+([0-9]+)")
_ANSWER_ROW = re.compile(r"[xX#.\s]+")


def read(lines: Sequence[Line]) -> Iterator[Found]:
    settings: dict[str, str] = {}
    filled = [Line(number, text.strip()) for number, text in lines if text.strip()]
    sizes = 0
    for at, (number, text) in enumerate(filled):
        if setting := _SETTING.fullmatch(text):
            settings[setting[1].lower()] = setting[2].strip()
        elif "genre" in settings and (size := _SIZE.fullmatch(text)):
            yield attempt(number, _read_export, settings, size, filled, at + 1)
            settings, sizes = {}, sizes + 1
    if not sizes:
        yield InputError(say("Penpa+'s text has a line of its size, COLS ROWS, and this has none"))


def _read_export(
    settings: dict[str, str], size: re.Match[str], lines: Sequence[Line], start: int
) -> Entry:
    if (genre := settings["genre"]).lower() != "nurikabe":
        raise other_genre(genre)
    if (variation := settings.get("variation", "")).lower() not in ("", "standard"):
        raise InputError(
            say(
                "this file announces the variation {name}; "
                "to use the usual rules, write Standard there",
                name=quoted(variation),
            )
        )
    rows, cols = size_of(size[2], size[1])
    entry = entry_of(read_rows(lines[start : start + rows], (rows, cols), OUR_SYMBOLS))
    entry = replace(entry, fields={"author": name} if (name := settings.get("author")) else {})
    below = lines[start + rows : start + 2 * rows + 1]
    answer = list(takewhile(lambda line: _ANSWER_ROW.fullmatch(line.text), below))
    if below and not answer and re.fullmatch(r"[.0-9\s]+", below[0].text):
        cause = say("the size is {size}, but the grid goes on", size=f"{rows}x{cols}")
        raise InputError(cause, line=below[0].number)
    return _with_answer(entry, answer) if answer else entry


def _with_answer(entry: Entry, answer: Sequence[Line]) -> Entry:
    """The answer is whatever was shaded so far: a solution, or else a player's marks."""
    puzzle = entry.puzzle
    drawn = ["".join(line.text.split()) for line in answer]
    if [len(row) for row in drawn] != [puzzle.cols] * puzzle.rows:
        size = f"{puzzle.rows}x{puzzle.cols}"
        cause = say("the answer that starts here is not {size}, as its puzzle is", size=size)
        raise InputError(cause, line=answer[0].number)
    sea = [(r, c) for r, row in enumerate(drawn) for c, sign in enumerate(row) if sign != "."]
    solution = Solution.from_sea(puzzle, sea)
    if check(puzzle, solution):
        return replace(entry, marks=Marks(sea))
    return replace(entry, solution=solution)
