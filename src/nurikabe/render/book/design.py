"""A book's measures, in points: its trim, its margins and its type."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from nurikabe.model import InputError
from nurikabe.render.lengths import INCH, MM, PAPERS, in_words

MOST_PER_PAGE = 6
MOST_PUZZLES = 10_000
USUAL_BLEED = "0.125in"
BLEED_EDGES = ("outer", "all")

# The most pages for each inside margin that Amazon's KDP asks for, in inches. It binds no more.
_LEAST_GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}
MOST_PAGES = max(_LEAST_GUTTERS)
LEAST_MARGIN = 0.25 * INCH
_ROOM_FOR_A_HAND = 0.25 * INCH  # since this book is written in, right up to the gutter
_WIDE_PAPER = 7.5 * INCH
_WIDEST_BLEED = 0.5 * INCH


class TypeSizes(NamedTuple):
    smallest: float
    """Of anything, the clues of answers included."""
    small: float
    text: float
    number: float
    subheading: float
    heading: float


_NARROW = TypeSizes(7, 8.5, 11, 14, 13, 24)
_WIDE = TypeSizes(7, 9.5, 12, 14, 15, 26)
_LARGE = TypeSizes(16, 16, 16, 21, 19, 28)


@dataclass(frozen=True, slots=True)
class Design:
    """What is None is chosen to suit the paper."""

    paper: tuple[float, float] = PAPERS["a4"]
    margin: float | None = None
    gutter: float | None = None
    bleed: float = 0.0
    bleed_edges: str = "outer"
    tabs: bool = False
    large_print: bool = False
    cover: bool = True
    answers: bool = True
    per_page: int | None = None
    font: Path | None = None
    language: str | None = None

    def __post_init__(self) -> None:
        if self.per_page is not None and not 1 <= self.per_page <= MOST_PER_PAGE:
            raise InputError(f"a page holds 1 to {MOST_PER_PAGE} puzzles, not {self.per_page}")
        if self.bleed > _WIDEST_BLEED:
            raise InputError(f"a bleed is at most {in_words(_WIDEST_BLEED)}")
        if self.tabs and not self.bleed:
            raise InputError(f"tabs run off the page, so they need a bleed, such as {USUAL_BLEED}")
        self.text_size(self.gutter_for(1))

    @property
    def is_wide(self) -> bool:
        return self.paper[0] >= _WIDE_PAPER

    @property
    def sizes(self) -> TypeSizes:
        return _LARGE if self.large_print else _WIDE if self.is_wide else _NARROW

    @property
    def outer_margin(self) -> float:
        """Also that at the top and the foot. Running heads and page numbers stay within it."""
        if self.margin is not None:
            return self.margin
        return 18 * MM if self.is_wide else 0.5 * INCH

    @property
    def puzzles_per_page(self) -> int:
        return self.per_page or (4 if self.is_wide else 2) // (2 if self.large_print else 1)

    def gutter_for(self, pages: int) -> float:
        """The whole inside margin."""
        if self.gutter is not None:
            return self.gutter
        return max(self.outer_margin, least_gutter(pages) + _ROOM_FOR_A_HAND)

    def text_size(self, gutter: float) -> tuple[float, float]:
        """The width and height within the margins."""
        width = self.paper[0] - gutter - self.outer_margin
        height = self.paper[1] - 2 * self.outer_margin
        across, down = (90, 125) if self.large_print else (58, 85)
        if width < across * MM or height < down * MM:
            left = f"{max(0, width / MM):.0f}x{max(0, height / MM):.0f}mm"
            book = "a book in large print" if self.large_print else "a book"
            raise InputError(
                f"the margins leave {left} of the page, and {book} needs {across}x{down}mm"
            )
        return width, height


def least_gutter(pages: int) -> float:
    return INCH * next(g for most, g in _LEAST_GUTTERS.items() if min(pages, MOST_PAGES) <= most)
