"""A book's pages, planned before any is drawn, so that each can cite one that comes later."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import partial
from typing import ParamSpec, get_args

from nurikabe.render import palette
from nurikabe.render.board import Board
from nurikabe.render.book import words
from nurikabe.render.book.design import Design
from nurikabe.render.book.volume import Chapter
from nurikabe.render.document import Area, Document
from nurikabe.render.drawing import Style
from nurikabe.render.fonts import Weight, own_font
from nurikabe.render.japanese import font_for_a_book
from nurikabe.render.lengths import MM
from nurikabe.render.lettering import Face

Arguments = ParamSpec("Arguments")

_HIGHLIGHTS = {"conclusion": (palette.PAPER, palette.PRINTED_SEA, palette.BLACK)}
_HEAVY_RING = 0.13
_TALLEST_TAB = 22 * MM
_LEADING, _JAPANESE_LEADING = 1.38, 1.6


@dataclass(slots=True)
class Page:
    head: str = ""
    """What its running head says. A page that opens a part has none."""
    numbered: bool = True
    tab: tuple[int, int] | None = None
    """Which of how many, from 1."""
    bookmarks: list[tuple[str, int]] = field(default_factory=list)
    drawings: list[Callable[[], object]] = field(default_factory=list)

    def add(
        self, draw: Callable[Arguments, object], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> None:
        self.drawings.append(partial(draw, *args, **kwargs))


class Layout:
    """On every page, x runs from the left margin, wherever the gutter has put that."""

    def __init__(
        self,
        document: Document,
        design: Design,
        gutter: float,
        printable: Callable[[str, str], str],
        has_openings: bool,
    ) -> None:
        self.document, self.design, self.gutter = document, design, gutter
        self.printable = printable
        self.has_openings = has_openings
        self.sizes = design.sizes
        is_japanese = document.language == "ja"
        self.leading = _JAPANESE_LEADING if is_japanese else _LEADING
        # Japanese has none, and they are hard on those who need large print.
        self.has_italics = not (is_japanese or design.large_print)
        self._other_fonts = {
            weight: (font_for_a_book(weight, design.font),) if is_japanese else ()
            for weight in get_args(Weight)
        }
        self.pages: list[Page] = []
        self.page_of: dict[Hashable, int] = {}
        self.cells: dict[int, float] = {}
        """The size of each puzzle's, by its number."""
        self.frame = Area(0, design.outer_margin, *design.text_size(gutter))
        """All that is within the margins."""
        head, foot = self.sizes.small + 5 * MM, self.sizes.small + 4 * MM
        self.body = Area(0, self.frame.y + head, self.frame.width, self.frame.height - head - foot)
        """What the running head and the page number leave of that."""

    def face(self, size: float, weight: Weight = "Regular") -> Face:
        """For the book's own labels and figures."""
        return Face(own_font(weight), size, self._other_fonts[weight])

    def chapter_title(self, number: int, chapter: Chapter) -> str:
        title = self.printable(chapter.title or "", f"the title of chapter {number}")
        return title or words.chapter(number)

    def new_page(self, head: str = "", *, numbered: bool = True) -> Page:
        self.pages.append(Page(head, numbered))
        return self.pages[-1]

    def turn_to_right(self) -> None:
        """In a bound book, leaves a page blank if the next would be on the left."""
        if self.has_openings and len(self.pages) % 2:
            self.new_page(numbered=False)

    def mark(self, key: Hashable, bookmark: str = "", level: int = 0) -> None:
        """Notes that this is on the latest page."""
        self.page_of[key] = len(self.pages)
        if bookmark:
            self.pages[-1].bookmarks.append((bookmark, level))

    def board(self, board: Board, x: float, y: float, cell: float) -> None:
        style = Style.for_print(cell, self.sizes.smallest)
        heavy = style._replace(highlights=_HIGHLIGHTS, ring=max(style.ring, _HEAVY_RING))
        self.document.board(board, x, y, cell, heavy)

    def draw(self, title: str) -> None:
        document, design = self.document, self.design
        inner_bleed = design.bleed if design.bleed_edges == "all" else 0.0
        face = document.users_face(title, self.sizes.small)
        for number, page in enumerate(self.pages, 1):
            on_right = number % 2 == 1
            if design.bleed:
                sides = (inner_bleed, design.bleed) if on_right else (design.bleed, inner_bleed)
                document.bleed(*sides, design.bleed)
            for bookmark in page.bookmarks:
                document.bookmark(*bookmark)
            if design.tabs and page.tab:
                self._tab(*page.tab, on_right)
            document.shift(self.gutter if on_right else design.outer_margin)
            for drawing in page.drawings:
                drawing()
            if page.head:
                self._running_head(page.head, title, face, on_right)
            if page.numbered:
                self._page_number(number, on_right)
            document.end_page()

    def _running_head(self, head: str, title: str, face: Face, on_right: bool) -> None:
        y = self.frame.y + face.size
        bold = self.face(face.size, "Semibold")
        shown = face.shortened(title, self.frame.width - bold.width(head) - 6 * MM)
        left, right = ((shown, face), (head, bold))[:: 1 if on_right else -1]
        self.document.text(0, y, *left)
        self.document.text(self.frame.width, y, *right, "right")

    def _page_number(self, number: int, on_right: bool) -> None:
        face = self.face(self.sizes.small, "Semibold")
        y = self.frame.y + self.frame.height - face.size * 0.3
        x = self.frame.width if on_right else 0
        self.document.text(x, y, str(number), face, "right" if on_right else "left")

    def _tab(self, place: int, count: int, on_right: bool) -> None:
        """A mark at the outer edge, which shows where a chapter lies in the closed book."""
        bleed, depth = self.design.bleed, self.design.outer_margin * 0.4
        height = min(_TALLEST_TAB, self.body.height / count)
        x = self.document.width - depth if on_right else -bleed
        tab = Area(x, self.body.y + (place - 1) * height, depth + bleed, height)
        self.document.box(tab, palette.PRINTED_SEA)
