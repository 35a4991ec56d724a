"""A board as a PDF of one page."""

from __future__ import annotations

from warnings import warn

from nurikabe.model import InputError
from nurikabe.render.board import Board, require_board
from nurikabe.render.document import Area, Document, OnNote
from nurikabe.render.drawing import Style, extent, printed_cell
from nurikabe.render.kinds import stamp_of
from nurikabe.render.lengths import MM, in_words, paper_size

_MARGIN = 18 * MM
_CROPPED_CELL = 10 * MM


def to_pdf(
    board: Board,
    title: str | None = None,
    paper: str = "a4",
    *,
    width: str | None = None,
    crop: bool = False,
    outlines: bool = False,
    language: str | None = None,
    on_note: OnNote = warn,
) -> bytes:
    """One page, with the board under its title: as large as suits it, or of a `width` like "85mm".

    With `crop` the page is the board and no more. With `outlines` its digits are shapes.
    `language` is recorded, and gives the title if there is none.
    What no font can print is left out of the title, and `on_note` is told. By default it warns.
    """
    require_board(board)
    across, down = extent(board)
    cell = None if width is None else printed_cell(board, width)
    if crop:
        cell, x, y = cell or _CROPPED_CELL, 0.0, 0.0
        document = Document(
            title or "", (across * cell, down * cell), stamp_of(board), language=language
        )
    else:
        document = Document(
            title or "", paper_size(paper), stamp_of(board), on_note=on_note, language=language
        )
        room = _below_title(document)
        widest = across * min(room.width / across, room.height / down)
        if cell and cell * across > widest + 0.01:
            raise InputError(
                f"this paper has room for a width of {in_words(widest)}; crop the page to the "
                "grid, or take larger paper"
            )
        cell = cell or room.cell_for(board)
        x, y = (document.width - across * cell) / 2, room.y
    document.board(board, x, y, cell, Style.for_print(cell), outlines)
    document.end_page()
    return document.finish()


def _below_title(document: Document) -> Area:
    """Sets the title, and gives the room that is left. Paper under A5 has all of it scaled down."""
    scale = min(1.0, min(document.width, document.height) / (148 * MM))
    margin, title = _MARGIN * scale, document.printable_title()
    width = document.width - 2 * margin
    for size in (22, 16, 12):
        face = document.users_face(title, max(7, size * scale), "Semibold")
        lines = face.wrapped(title, width, balanced=True)
        if len(lines) * face.size < document.height / 5:
            break
    y = margin + 6 * MM * scale
    for line in lines:
        y += face.size * 1.25
        document.text(document.width / 2, y, line, face, "centre")
    y += 12 * MM * scale
    return Area(margin, y, width, document.height - margin - y)
