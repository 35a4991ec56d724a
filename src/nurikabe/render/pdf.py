"""PDF pages with boards and text on them. Lengths are points, and y runs down from the top."""

from __future__ import annotations

import threading
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import Literal, NamedTuple
from warnings import warn

from PIL import features
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from nurikabe.model import InputError
from nurikabe.render import palette
from nurikabe.render.board import Board, require_board
from nurikabe.render.drawing import Box, Dot, draw, extent
from nurikabe.render.fonts import Weight, check_font, own_font
from nurikabe.render.lettering import Face, embedded
from nurikabe.render.titles import clusters, needs_shaping, one_line

OnNote = Callable[[str], object]

PAPERS = {"a4": A4, "letter": LETTER}
MARGIN = 18 * mm
LARGEST_CELL = 17 * mm
MAX_TITLE = 200

_UNTITLED = "Nurikabe"
_MOST_NAMED = 8
_SAVING = threading.Lock()  # documents share fonts, which ReportLab reads with one file position
_SHARE_BEFORE = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def cell_for(self, board: Board) -> float:
        """The size of a cell when the board is made to fit."""
        width, height = extent(board)
        return min(self.width / width, self.height / height, LARGEST_CELL)


class Document:
    """A PDF that is being written, a page at a time. Equal input gives equal bytes."""

    def __init__(
        self, title: str, paper: str, font: Path | None = None, on_note: OnNote = warn
    ) -> None:
        if paper not in PAPERS:
            raise InputError(f"the paper is one of {', '.join(PAPERS)}, not {paper!r}")
        title = checked_title(title, font)
        self.width, self.height = PAPERS[paper]
        self._chosen_font = font
        self.note = on_note
        self.title = self.printable(title, "the title") or _UNTITLED
        self._file = BytesIO()
        self._canvas = Canvas(
            self._file,
            PAPERS[paper],
            invariant=True,
            # Or Helvetica would be named, and not embedded. The stubs take this for a number.
            initialFontName=embedded(own_font()),  # type: ignore[arg-type]
        )
        self._canvas.setTitle(title or _UNTITLED)
        self._canvas.setCreator("nurikabe")
        self._canvas.setAuthor("")
        self._canvas.setSubject("Nurikabe puzzles")

    @property
    def page(self) -> int:
        return self._canvas.getPageNumber()

    def printable(self, text: str, name: str) -> str:
        """The text without what no font has. A note, which calls it `name`, says what that is."""
        face, pieces = self.users_face(text, 1), clusters(text)
        lacking = [each for each in dict.fromkeys(pieces) if not face.font_of(each)]
        if lacking:
            self.note(_left_out(name, lacking))
        return one_line("".join(each for each in pieces if each not in lacking))

    def users_face(self, text: str, size: float, weight: Weight = "Regular") -> Face:
        """A face that can draw this text of the user's."""
        return Face.for_text(text, size, weight, self._chosen_font)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        face: Face,
        colour: str = palette.INK,
        align: Literal["left", "centre", "right"] = "left",
    ) -> float:
        """Writes a line with its baseline at `y`, and returns its width."""
        width = face.width(text)
        face.draw(self._canvas, x - width * _SHARE_BEFORE[align], self.height - y, text, colour)
        return width

    def box(self, area: Area, colour: str) -> None:
        self._canvas.setFillColor(colour)
        bottom = self.height - area.y - area.height
        self._canvas.rect(area.x, bottom, area.width, area.height, stroke=0, fill=1)

    def dot(self, x: float, y: float, radius: float, colour: str) -> None:
        self._canvas.setFillColor(colour)
        self._canvas.circle(x, self.height - y, radius, stroke=0, fill=1)

    def board(self, board: Board, x: float, y: float, cell: float) -> None:
        digits = own_font("Semibold")
        for shape in draw(board).shapes:
            across, down = x + shape.x * cell, y + shape.y * cell
            if isinstance(shape, Box):
                self.box(Area(across, down, shape.width * cell, shape.height * cell), shape.colour)
            elif isinstance(shape, Dot):
                self.dot(across, down, shape.radius * cell, shape.colour)
            else:
                face = Face(digits, shape.size * cell)
                self.text(across, down, shape.text, face, shape.colour, "centre")

    def bookmark(self, label: str) -> None:
        """Lists this page in a viewer's outline."""
        self._canvas.bookmarkPage(label)
        self._canvas.addOutlineEntry(label, label)

    def end_page(self) -> None:
        self._canvas.showPage()

    def finish(self) -> bytes:
        with _SAVING:
            self._canvas.save()
        return self._file.getvalue()


def _left_out(name: str, lacking: list[str]) -> str:
    named = ", ".join(f"'{each}'" for each in lacking[:_MOST_NAMED])
    if len(lacking) > _MOST_NAMED:
        named += f" and {len(lacking) - _MOST_NAMED} more"
    cause = "no installed font has"
    if needs_shaping("".join(lacking)) and not features.check("raqm"):
        cause = "only the FriBiDi library can set"
    return f"{name} is printed without {named}, which {cause}"


def checked_title(title: str, font: Path | None = None) -> str:
    """The title on one line. Raises `InputError` if it is too long, or the font is none."""
    title = one_line(title)
    if len(title) > MAX_TITLE:
        raise InputError(f"the title has {len(title)} characters; the limit is {MAX_TITLE}")
    if font:
        check_font(font)
    return title


def to_pdf(
    board: Board, title: str | None = None, paper: str = "a4", *, on_note: OnNote = warn
) -> bytes:
    """One page, with the board as large as suits it, under its title.

    What no font can print is left out of the title, and `on_note` is told. By default it warns.
    """
    require_board(board)
    document = Document(title or "", paper, on_note=on_note)
    middle, width = document.width / 2, document.width - 2 * MARGIN
    face = document.users_face(document.title, 22, "Semibold")
    y = MARGIN + 6 * mm
    for line in face.wrapped(document.title, width):
        y += face.size * 1.25
        document.text(middle, y, line, face, align="centre")
    y += 12 * mm
    cell = Area(MARGIN, y, width, document.height - MARGIN - y).cell_for(board)
    document.board(board, middle - extent(board)[0] * cell / 2, y, cell)
    document.end_page()
    return document.finish()
