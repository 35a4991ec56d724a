"""Empty rows and columns around a grid whose blanks have no sign: cells, or a sheet's padding.

The text cannot tell, since many published puzzles have an empty edge. The solver mostly can.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from nurikabe.formats.entry import Entry
from nurikabe.formats.reading.faults import option
from nurikabe.formats.reading.grids.evidence import Evidence
from nurikabe.formats.reading.grids.page import Block
from nurikabe.formats.reading.grids.splitting import delimiter_of
from nurikabe.formats.spelling import Cells, cells_of, entry_of
from nurikabe.model import InputError
from nurikabe.words import listed, say, say_for

_SMALLEST_SIDE = 3
_USUAL_SIDE = 5  # from here up, an oblong that is a square with an empty margin is seldom meant
_WIDEST_MARGIN = 2  # that is tried as part of the puzzle, besides all of it


class _Crop(NamedTuple):
    rows: range
    cols: range

    @property
    def size(self) -> str:
        return f"{len(self.rows)}x{len(self.cols)}"

    @property
    def is_square(self) -> bool:
        return len(self.rows) == len(self.cols)

    @property
    def is_inset(self) -> bool:
        """Whether it starts at B2 or beyond, as people like to draw on a sheet."""
        return self.rows.start > 0 and self.cols.start > 0

    def of(self, cells: Cells) -> Entry:
        return entry_of([cells[row][self.cols.start : self.cols.stop] for row in self.rows])


def without_padding(entry: Entry, block: Block, evidence: Evidence) -> Entry:
    """The entry as it was meant, with a note if that is not sure, or else an `InputError`."""
    cells = cells_of(entry.puzzle, entry.marks)
    whole = _Crop(range(len(cells)), range(len(cells[0])))
    if next(_crops(cells, whole), None) is None:
        return entry
    crops = [] if evidence.is_spent else list(_crops(cells, whole))
    status = evidence.status(entry.puzzle)
    if whole.is_square and status == "unique" and not any(crop.is_inset for crop in crops):
        return entry
    statuses = {
        crop: "timeout" if evidence.is_spent else evidence.status(crop.of(cells).puzzle)
        for crop in crops
    }
    possible = [crop for crop in crops if statuses[crop] in ("unique", "timeout")]
    rivals = _likeliest(possible, whole, block)
    sound = next((crop for crop in rivals if statuses[crop] == "unique"), None)
    if sound is None:
        is_settled = whole.is_square or status == "unique"
        return entry if is_settled else _as_a_draft(entry, cells, whole, block)
    if not _is_likely(sound, whole, block):
        return entry if status == "unique" else _noted(entry, _rival(whole, sound))
    if len(rivals) == 1 and status in ("none", "multiple"):
        note = say(
            "read as {size}, without {margin}, since only so has it one solution; "
            "{option} keeps all",
            size=sound.size,
            margin=_margin(whole, sound),
            option=keeping(block),
        )
        return _noted(sound.of(cells), note)
    if whole.is_square:
        return _noted(entry, _rival(whole, sound))
    raise _doubt(whole, sound, block)


def _as_a_draft(entry: Entry, cells: Cells, whole: _Crop, block: Block) -> Entry:
    """An oblong of which the solver can say nothing is judged by its shape and surroundings."""
    if padded := _likely_padding(cells, whole, block):
        raise _doubt(whole, padded, block)
    if (last := _without_end(cells, whole)) != whole:
        note = say(
            "read as {size}, with {margin}; if that is padding, remove it",
            size=whole.size,
            margin=_margin(whole, last),
        )
        return _noted(entry, note)
    return entry


def _is_likely(crop: _Crop, whole: _Crop, block: Block) -> bool:
    """Padding trails a grid, surrounds it, or parts it from a title. It seldom makes a square."""
    if whole.is_square:
        return crop.is_square and crop.is_inset
    trails = crop.rows.start == crop.cols.start == 0
    return trails or crop.is_inset or crop.is_square or bool(block.titles)


def _likeliest(crops: list[_Crop], whole: _Crop, block: Block) -> list[_Crop]:
    def rank(crop: _Crop) -> tuple[bool, bool, bool]:
        return _is_likely(crop, whole, block), crop.is_square, crop.cols.start == 0

    best = max(map(rank, crops), default=None)
    return [crop for crop in crops if rank(crop) == best]


def _crops(cells: Cells, whole: _Crop) -> Iterator[_Crop]:
    """The readings without some of the empty margin. A draft's few clues do not make one."""
    used_rows, used_cols = _used(cells)
    if not used_rows:
        return
    for rows, cols in product(_spans(used_rows, whole.rows), _spans(used_cols, whole.cols)):
        crop = _Crop(rows, cols)
        is_small = 2 * len(rows) * len(cols) <= len(whole.rows) * len(whole.cols)
        is_scrap = is_small and (whole.is_square or crop.is_inset)
        if crop != whole and min(len(rows), len(cols)) >= _SMALLEST_SIDE and not is_scrap:
            yield crop


def _used(cells: Cells) -> tuple[list[int], list[int]]:
    columns = zip(*cells, strict=True)
    return (
        [at for at, row in enumerate(cells) if any(row)],
        [at for at, column in enumerate(columns) if any(column)],
    )


def _spans(used: list[int], whole: range) -> list[range]:
    margins = (*range(_WIDEST_MARGIN + 1), len(whole))
    # However wide the puzzle's own margin is, a single line beyond it is the commonest padding.
    starts = {min(used[0], 1), *(max(used[0] - margin, 0) for margin in margins)}
    stops = {min(used[-1] + 1 + margin, len(whole)) for margin in margins}
    stops.add(max(used[-1] + 1, len(whole) - 1))
    return [range(start, stop) for start in sorted(starts) for stop in sorted(stops, reverse=True)]


def _without_end(cells: Cells, whole: _Crop) -> _Crop:
    used_rows, used_cols = _used(cells)
    return _Crop(whole.rows[: used_rows[-1] + 1], whole.cols[: used_cols[-1] + 1])


def _likely_padding(cells: Cells, whole: _Crop, block: Block) -> _Crop | None:
    """The grid without what follows a square, or without a gap beside its title or notes."""
    used = _without_end(cells, whole)
    side = range(min(len(whole.rows), len(whole.cols)))
    if len(side) >= _USUAL_SIDE and max(len(used.rows), len(used.cols)) <= len(side):
        return _Crop(side, side)
    delimiter = delimiter_of([block.rows[-1].text])
    beside = (block.above[-1] if block.above else None), block.below
    for words, row, rest in zip(beside, (0, -1), (whole.rows[1:], whole.rows[:-1]), strict=True):
        is_in_sheet = words and delimiter and words.text.endswith(delimiter)
        # `sep=;` is how a file tells Excel its delimiter.
        if words and is_in_sheet and not words.text.startswith("sep=") and not any(cells[row]):
            return _Crop(rest, whole.cols)
    return None


def _noted(entry: Entry, note: str) -> Entry:
    return replace(entry, notes=(note,))


def _rival(whole: _Crop, crop: _Crop) -> str:
    return say(
        "read as {size}, with {margin}; if that is padding, remove it: "
        "as {cropped} the puzzle has one solution",
        size=whole.size,
        margin=_margin(whole, crop),
        cropped=crop.size,
    )


def _doubt(whole: _Crop, crop: _Crop, block: Block) -> InputError:
    row = crop.rows.stop if crop.rows.start == 0 and crop.rows != whole.rows else 0
    return InputError(
        say(
            "this grid could be {cropped} or {size}, as {margin} could be padding or cells; "
            "remove any padding, and use {option} to keep the rest",
            cropped=crop.size,
            size=whole.size,
            margin=_margin(whole, crop),
            option=keeping(block),
        ),
        line=block.rows[row - len(whole.rows)].number,
    )


def _margin(whole: _Crop, crop: _Crop) -> str:
    """A list of labels, which a translation can set in brackets."""
    top, bottom = crop.rows.start, whole.rows.stop - crop.rows.stop
    left, right = crop.cols.start, whole.cols.stop - crop.cols.stop
    sides = (
        top and say_for(top, "{count} empty row at the top", "{count} empty rows at the top"),
        bottom
        and say_for(bottom, "{count} empty row at the bottom", "{count} empty rows at the bottom"),
        left
        and say_for(left, "{count} empty column at the left", "{count} empty columns at the left"),
        right
        and say_for(
            right, "{count} empty column at the right", "{count} empty columns at the right"
        ),
    )
    return listed([side for side in sides if side])


def keeping(block: Block) -> str:
    """The option that reads every field or space as a cell."""
    return option("csv" if delimiter_of([row.text for row in block.rows]) else "packed")
