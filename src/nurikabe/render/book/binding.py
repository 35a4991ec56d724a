"""Puts a book's parts together."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from warnings import warn

from nurikabe.model import InputError
from nurikabe.render.board import require
from nurikabe.render.book.back_matter import set_answers, set_hints
from nurikabe.render.book.chapters import SMALLEST_CELL, set_chapters
from nurikabe.render.book.design import LEAST_MARGIN, MOST_PAGES, Design, least_gutter
from nurikabe.render.book.front_matter import set_front_matter
from nurikabe.render.book.layout import Layout
from nurikabe.render.book.volume import BookPuzzle, Chapter, Volume
from nurikabe.render.document import Document, OnNote
from nurikabe.render.drawing import LARGEST_CLUE_SIZE
from nurikabe.render.japanese import font_for_a_book
from nurikabe.render.kinds import stamp
from nurikabe.render.lengths import MM, in_words, length, paper_size
from nurikabe.words import speaking


def to_book(
    puzzles: Sequence[BookPuzzle],
    title: str = "",
    *,
    paper: str = "a4",
    per_page: int | None = None,
    answers: bool = True,
    font: Path | None = None,
    margin: str | None = None,
    gutter: str | None = None,
    bleed: str | None = None,
    large_print: bool = False,
    cover: bool = True,
    language: str | None = None,
    on_note: OnNote = warn,
) -> bytes:
    """The book as a PDF. `font` is tried first for its title and those of its puzzles.

    `paper` is a name or a size such as `"6x9in"`; `margin`, `gutter` and `bleed` are like `"12mm"`.
    A book in the `language` `"ja"` needs a Japanese font, installed or as `font`.
    What of a title cannot be printed is left out, and `on_note` is told. By default it warns.
    """
    for each in puzzles:
        require(each, BookPuzzle, "a BookPuzzle, such as BookPuzzle(solution)")
    design = Design(
        paper_size(paper),
        margin=None if margin is None else length(margin),
        gutter=None if gutter is None else length(gutter),
        bleed=length(bleed or "0"),
        large_print=large_print,
        cover=cover,
        answers=answers,
        per_page=per_page,
        font=font,
        language=language,
    )
    return bind(Volume([Chapter(puzzles)], title), design, on_note)[0]


def check_fonts(design: Design) -> None:
    """Raises what `bind` would, before any work goes into the puzzles."""
    if design.language == "ja":
        font_for_a_book("Regular", design.font)


def bind(volume: Volume, design: Design, on_note: OnNote = warn) -> tuple[bytes, int]:
    """The PDF, and its count of pages."""
    if not (volume.chapters and all(chapter.puzzles for chapter in volume.chapters)):
        raise InputError("a book needs at least one puzzle")
    document = Document(
        volume.title,
        design.paper,
        stamp("book"),
        design.font,
        on_note,
        volume.author,
        design.language,
    )
    title = document.printable_title()
    with speaking(design.language):
        layout = _laid_out(document, design, volume, title)
        layout.draw(title)
    _note_what_a_service_refuses(layout, on_note)
    _note_small_cells(layout, on_note)
    if volume.has_openings:
        document.open_as_spreads()
    return document.finish(), len(layout.pages)


def _laid_out(document: Document, design: Design, volume: Volume, title: str) -> Layout:
    """More pages call for a wider gutter, which may make more pages."""
    gutter, printable = design.gutter_for(1), cache(document.printable)
    while True:
        layout = Layout(document, design, gutter, printable, volume.has_openings)
        set_front_matter(layout, volume, title)
        set_chapters(layout, volume)
        set_hints(layout, volume)
        if design.answers:
            set_answers(layout, volume)
        layout.turn_to_right()  # the last leaf has two sides too
        gutter = design.gutter_for(len(layout.pages))
        if gutter <= layout.gutter:
            return layout


def _note_small_cells(layout: Layout, note: OnNote) -> None:
    least = max(SMALLEST_CELL, layout.sizes.smallest / LARGEST_CLUE_SIZE)
    if small := {number: cell for number, cell in layout.cells.items() if cell < least}:
        number = min(small, key=small.__getitem__)
        others = f", and {len(small) - 1:,} more under {least / MM:.0f}mm" * (len(small) > 1)
        note(f"puzzle {number} fits its page only with cells of {small[number] / MM:.1f}mm{others}")


def _note_what_a_service_refuses(layout: Layout, note: OnNote) -> None:
    pages, design = len(layout.pages), layout.design
    if layout.gutter < least_gutter(pages) - 0.1:
        note(f"to bind {pages:,} pages, KDP asks for a gutter of {in_words(least_gutter(pages))}")
    if design.outer_margin < LEAST_MARGIN - 0.1:
        note(f"KDP asks for a margin of {in_words(LEAST_MARGIN)}")
    if layout.has_openings and pages > MOST_PAGES:
        note(f"the book has {pages:,} pages, and KDP binds at most {MOST_PAGES}")
