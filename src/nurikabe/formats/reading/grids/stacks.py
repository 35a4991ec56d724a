"""A sheet that holds more than one thing, where what parts them passes for a row of blanks."""

from __future__ import annotations

from dataclasses import replace

from nurikabe.formats.entry import Entry
from nurikabe.formats.reading.faults import advised
from nurikabe.formats.reading.grids.evidence import Evidence
from nurikabe.formats.reading.grids.margins import keeping
from nurikabe.formats.reading.grids.page import Block
from nurikabe.formats.spelling import Cells, cells_of, entry_of
from nurikabe.model import InputError
from nurikabe.words import say

_USUAL_SIDE = 5  # a smaller part of a draft may have one solution by chance
_MOST_GAPS = 4  # that are tried


def may_be_stacked(cells: Cells) -> bool:
    is_oblong = len(cells) != len(cells[0]) >= _USUAL_SIDE
    return is_oblong and bool(_tops_below_a_number(cells) or _gaps(cells))


def as_one_grid(entry: Entry, block: Block, evidence: Evidence) -> Entry:
    """An oblong with a sound part is refused, or if the whole is sound too, read with a note."""
    cells = cells_of(entry.puzzle, entry.marks)
    doubt = _doubt(entry, cells, block, evidence) if may_be_stacked(cells) else None
    if doubt is None:
        return entry
    if not evidence.is_unique(entry):
        raise doubt
    return replace(entry, notes=(*entry.notes, str(doubt)))


def _doubt(entry: Entry, cells: Cells, block: Block, evidence: Evidence) -> InputError | None:
    def is_sound(part: Cells) -> bool:
        return not evidence.is_spent and evidence.is_unique(entry_of(part))

    lines = block.rows[-len(cells) :]
    if any(is_sound(cells[top:]) for top in _tops_below_a_number(cells)):
        cause = say("this number could be a title or a clue")
        advice = say("remove its line, or use {option} to keep it", option=keeping(block))
        return InputError(advised(cause, advice), line=lines[0].number)
    for gap in _gaps(cells):
        if is_sound(cells[:gap]) and (is_sound(cells[gap + 1 :]) or not evidence.is_unique(entry)):
            cause = say("this empty row could part two puzzles or belong to one")
            advice = say(
                "give each puzzle a file, or use {option} to keep them as one",
                option=keeping(block),
            )
            return InputError(advised(cause, advice), line=lines[gap].number)
    return None


def _gaps(cells: Cells) -> list[int]:
    """Empty rows with clues below them: first those that end a square, or lie in the middle."""
    last = max((at for at, row in enumerate(cells) if any(row)), default=0)
    inner = range(_USUAL_SIDE, min(last, len(cells) - _USUAL_SIDE))
    gaps = [at for at in inner if not any(cells[at])]
    gaps.sort(key=lambda at: min(abs(at - len(cells[0])), abs(at - len(cells) // 2)))
    return gaps[:_MOST_GAPS]


def _tops_below_a_number(cells: Cells) -> list[int]:
    """The rows on which the grid could start, if a number alone in A1 is its title."""
    if len(cells) <= _USUAL_SIDE or cells[0][0] <= 0 or any(cells[0][1:]):
        return []
    return [1] if any(cells[1]) else [2, 1]
