"""PDF pages with boards and text on them. Lengths are points, and y runs down from the top."""

from __future__ import annotations

import threading
from collections import defaultdict
from collections.abc import Callable
from functools import partial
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
from nurikabe.render.drawing import Style, extent
from nurikabe.render.embedding import embedded
from nurikabe.render.fonts import Weight, check_font, own_font
from nurikabe.render.japanese import KANA, japanese_fonts
from nurikabe.render.lengths import MM
from nurikabe.render.lettering import Face
from nurikabe.render.painter import Painter
from nurikabe.render.titles import MAX_TITLE, clusters, needs_shaping, one_line
from nurikabe.words import current_language, listed, say, speaking

OnNote = Callable[[str], object]
Align = Literal["left", "centre", "right"]

LARGEST_CELL = 17 * MM

_UNTITLED = "Nurikabe"
_MOST_NAMED = 8
_PAINTING = threading.Lock()  # documents share fonts, which ReportLab reads with one file position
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
    """A PDF that is being written, a page at a time. Equal input gives equal bytes.

    Nothing is painted until it is finished, as a font may be embedded only once it is known which
    of its characters are used. Its notes are in the language being spoken, whatever its own.
    """

    def __init__(
        self,
        title: str,
        size: tuple[float, float],
        stamp: str,
        font: Path | None = None,
        on_note: OnNote = warn,
        author: str = "",
        language: str | None = None,
    ) -> None:
        self._given_title = checked_title(title, font)
        self.width, self.height = size
        self._chosen_font = font
        self.note = on_note
        with speaking(language):
            self.language, self._untitled = current_language(), say("Nurikabe")
            subject = say("Nurikabe puzzles")
        self._file = BytesIO()
        self._canvas = Canvas(
            self._file,
            size,
            invariant=True,
            # Or Helvetica would be named, and not embedded. The stubs take this for a number.
            initialFontName=embedded(own_font()),  # type: ignore[arg-type]
            lang=self.language,
        )
        self._canvas.setTitle(self._given_title or self._untitled)
        self._canvas.setCreator("nurikabe")
        self._canvas.setAuthor(one_line(author))
        self._canvas.setSubject(subject)
        self._canvas.setKeywords(stamp)
        self._bookmarks = 0
        self._characters: defaultdict[Path, set[str]] = defaultdict(set)
        self._names: dict[Path, str] = {}
        self._painter = Painter(self._canvas, self.height, self._names)
        self._steps: list[Callable[[], object]] = []

    def printable_title(self) -> str:
        title, lacking = self._split(self._given_title)
        if lacking:
            self.note(_left_out_of_the_title(lacking))
        return title or self._split(self._untitled)[0] or _UNTITLED

    def printable(self, text: str, name: str) -> str:
        """The text without what no font has. A note, which calls it `name`, says what that is."""
        kept, lacking = self._split(text)
        if lacking:
            cause = (
                "only the FriBiDi library can set"
                if _unshaped(lacking)
                else "no installed font has"
            )
            self.note(f"{name} is printed without {_named(lacking)}, which {cause}")
        return kept

    def _split(self, text: str) -> tuple[str, list[str]]:
        """What some font has, and the characters that none has."""
        text = one_line(text)
        face, pieces = self.users_face(text, 1), clusters(text)
        lacking = {each: None for each in dict.fromkeys(pieces) if not face.font_of(each)}
        return one_line("".join(each for each in pieces if each not in lacking)), list(lacking)

    def users_face(self, text: str, size: float, weight: Weight = "Regular") -> Face:
        """A face that can draw this text of the user's."""
        is_japanese = self.language == "ja" or KANA.search(text)
        preferred = japanese_fonts(weight) if is_japanese else ()
        return Face.for_text(text, size, weight, self._chosen_font, preferred)

    def text(self, x: float, y: float, text: str, face: Face, align: Align = "left") -> float:
        """Writes a line with its baseline at `y`, and returns its width."""
        for font, run in face.embedded_runs(text):
            self._characters[font].update(run)
        width = face.width(text)
        left = x - width * SHARE_BEFORE[align]
        self._steps.append(partial(self._painter.text, left, y, text, face, palette.BLACK))
        return width

    def box(self, area: Area, colour: str = palette.BLACK) -> None:
        self._steps.append(partial(self._painter.box, *area, colour))

    def dot(self, x: float, y: float, radius: float, colour: str = palette.BLACK) -> None:
        self._steps.append(partial(self._painter.dot, x, y, radius, colour))

    def board(
        self, board: Board, x: float, y: float, cell: float, style: Style, outlines: bool = False
    ) -> None:
        self._steps.append(partial(self._painter.board, board, x, y, cell, style, outlines))

    def bleed(self, left: float, right: float, vertical: float) -> None:
        """Grows this page around its trim, from which its contents are still measured."""
        size = left + self.width + right, self.height + 2 * vertical
        trim = left, vertical, left + self.width, vertical + self.height
        self._steps += [
            partial(self._canvas.setPageSize, size),
            partial(self._canvas.setBleedBox, (0, 0, *size)),
            partial(self._canvas.setTrimBox, trim),
            partial(self._canvas.translate, left, vertical),
        ]

    def shift(self, across: float) -> None:
        """Moves all that is yet to be drawn on this page."""
        self._steps.append(partial(self._canvas.translate, across, 0))

    def bookmark(self, label: str, level: int = 0) -> None:
        """Lists this page in a viewer's outline."""
        self._bookmarks += 1
        key = str(self._bookmarks)
        self._steps.append(partial(self._canvas.bookmarkPage, key))
        self._steps.append(partial(self._canvas.addOutlineEntry, label, key, level))

    def open_as_spreads(self) -> None:
        """Asks a viewer to show facing pages, with the odd one on the right."""
        self._canvas.setCatalogEntry("PageLayout", PDFName("TwoPageRight"))

    def end_page(self) -> None:
        self._steps.append(self._canvas.showPage)

    def finish(self) -> bytes:
        with _PAINTING:
            for font, characters in self._characters.items():
                self._names[font] = embedded(font, "".join(sorted(characters)))
            for step in self._steps:
                step()
            self._canvas.save()
        return self._file.getvalue()


def _left_out_of_the_title(lacking: list[str]) -> str:
    """The editor shows this one."""
    if _unshaped(lacking):
        return say(
            "the title is printed without {characters}, which only the FriBiDi library can set",
            characters=_named(lacking),
        )
    return say(
        "the title is printed without {characters}, which no installed font has",
        characters=_named(lacking),
    )


def _named(lacking: list[str]) -> str:
    named = [f"'{each}'" for each in lacking[:_MOST_NAMED]]
    return listed(named + ["..."] * (len(lacking) > _MOST_NAMED), "comma")


def _unshaped(lacking: list[str]) -> bool:
    return needs_shaping("".join(lacking)) and not features.check("raqm")


def checked_title(title: str, font: Path | None = None) -> str:
    """The title on one line. Raises `InputError` if it is too long, or the font is none."""
    title = one_line(title)
    if len(title) > MAX_TITLE:
        raise InputError(f"the title has {len(title)} characters; the limit is {MAX_TITLE}")
    if font:
        check_font(font)
    return title
