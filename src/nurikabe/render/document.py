"""PDF pages with boards and text on them. Lengths are points, and y runs down from the top."""

from __future__ import annotations

import threading
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import Literal, NamedTuple
from warnings import warn

from PIL import features
from reportlab.pdfbase.pdfdoc import PDFName
from reportlab.pdfgen.canvas import Canvas

from nurikabe.model import InputError
from nurikabe.render import palette
from nurikabe.render.board import Board
from nurikabe.render.drawing import Box, Dot, Style, Text, draw, extent
from nurikabe.render.fonts import Weight, check_font, own_font
from nurikabe.render.lengths import MM
from nurikabe.render.lettering import Face, embedded, set_colour
from nurikabe.render.outlines import outline
from nurikabe.render.titles import MAX_TITLE, clusters, needs_shaping, one_line

OnNote = Callable[[str], object]
Align = Literal["left", "centre", "right"]

LARGEST_CELL = 17 * MM

_UNTITLED = "Nurikabe"
_MOST_NAMED = 8
_NON_ZERO_WINDING = 1
_SAVING = threading.Lock()  # documents share fonts, which ReportLab reads with one file position
SHARE_BEFORE = {"left": 0.0, "centre": 0.5, "right": 1.0}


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
        self,
        title: str,
        size: tuple[float, float],
        stamp: str,
        font: Path | None = None,
        on_note: OnNote = warn,
        author: str = "",
    ) -> None:
        self._given_title = checked_title(title, font)
        self.width, self.height = size
        self._chosen_font = font
        self.note = on_note
        self._file = BytesIO()
        self._canvas = Canvas(
            self._file,
            size,
            invariant=True,
            # Or Helvetica would be named, and not embedded. The stubs take this for a number.
            initialFontName=embedded(own_font()),  # type: ignore[arg-type]
        )
        self._canvas.setTitle(self._given_title or _UNTITLED)
        self._canvas.setCreator("nurikabe")
        self._canvas.setAuthor(one_line(author))
        self._canvas.setSubject("Nurikabe puzzles")
        self._canvas.setKeywords(stamp)
        self._bookmarks = 0

    def printable_title(self) -> str:
        return self.printable(self._given_title, "the title") or _UNTITLED

    def printable(self, text: str, name: str) -> str:
        """The text without what no font has. A note, which calls it `name`, says what that is."""
        text = one_line(text)
        face, pieces = self.users_face(text, 1), clusters(text)
        lacking = {each: None for each in dict.fromkeys(pieces) if not face.font_of(each)}
        if lacking:
            self.note(_left_out(name, list(lacking)))
        return one_line("".join(each for each in pieces if each not in lacking))

    def users_face(self, text: str, size: float, weight: Weight = "Regular") -> Face:
        """A face that can draw this text of the user's."""
        return Face.for_text(text, size, weight, self._chosen_font)

    def text(self, x: float, y: float, text: str, face: Face, align: Align = "left") -> float:
        """Writes a line with its baseline at `y`, and returns its width."""
        width = face.width(text)
        left = x - width * SHARE_BEFORE[align]
        face.draw(self._canvas, left, self.height - y, text, palette.BLACK)
        return width

    def box(self, area: Area, colour: str = palette.BLACK) -> None:
        set_colour(self._canvas, colour)
        bottom = self.height - area.y - area.height
        self._canvas.rect(area.x, bottom, area.width, area.height, stroke=0, fill=1)

    def dot(self, x: float, y: float, radius: float, colour: str = palette.BLACK) -> None:
        set_colour(self._canvas, colour)
        self._canvas.circle(x, self.height - y, radius, stroke=0, fill=1)

    def board(
        self, board: Board, x: float, y: float, cell: float, style: Style, outlines: bool = False
    ) -> None:
        for shape in draw(board, style=style).shapes:
            across, down = x + shape.x * cell, y + shape.y * cell
            if isinstance(shape, Box):
                self.box(Area(across, down, shape.width * cell, shape.height * cell), shape.colour)
            elif isinstance(shape, Dot):
                self.dot(across, down, shape.radius * cell, shape.colour)
            elif outlines:
                self._outlined(shape._replace(x=across, y=down, size=shape.size * cell))
            else:
                face = Face(
                    own_font("Regular" if shape.is_label else "Semibold"), shape.size * cell
                )
                left = across - face.width(shape.text) / 2
                face.draw(self._canvas, left, self.height - down, shape.text, shape.colour)

    def _outlined(self, text: Text) -> None:
        path = self._canvas.beginPath()
        verbs: dict[str, Callable[..., None]]
        verbs = {"M": path.moveTo, "L": path.lineTo, "C": path.curveTo, "Z": path.close}
        for verb, at in outline(text):
            verbs[verb](*(self.height - each if n % 2 else each for n, each in enumerate(at)))
        set_colour(self._canvas, text.colour)
        self._canvas.drawPath(path, stroke=0, fill=1, fillMode=_NON_ZERO_WINDING)

    def bleed(self, left: float, right: float, vertical: float) -> None:
        """Grows this page around its trim, from which its contents are still measured."""
        size = left + self.width + right, self.height + 2 * vertical
        self._canvas.setPageSize(size)
        self._canvas.setBleedBox((0, 0, *size))
        self._canvas.setTrimBox((left, vertical, left + self.width, vertical + self.height))
        self._canvas.translate(left, vertical)

    def shift(self, across: float) -> None:
        """Moves all that is yet to be drawn on this page."""
        self._canvas.translate(across, 0)

    def bookmark(self, label: str, level: int = 0) -> None:
        """Lists this page in a viewer's outline."""
        self._bookmarks += 1
        key = str(self._bookmarks)
        self._canvas.bookmarkPage(key)
        self._canvas.addOutlineEntry(label, key, level)

    def open_as_spreads(self) -> None:
        """Asks a viewer to show facing pages, with the odd one on the right."""
        self._canvas.setCatalogEntry("PageLayout", PDFName("TwoPageRight"))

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
