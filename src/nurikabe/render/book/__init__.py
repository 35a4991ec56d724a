"""A book of puzzles: a cover, the rules, the puzzles, and their answers at the back."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from warnings import warn

from reportlab.lib.units import mm

from nurikabe.model import InputError, Solution
from nurikabe.render import palette
from nurikabe.render.board import Board, require
from nurikabe.render.book import front_matter
from nurikabe.render.book.plan import Place, lay_out
from nurikabe.render.fonts import own_font
from nurikabe.render.lettering import Face
from nurikabe.render.pdf import MARGIN, MAX_TITLE, Area, Document, OnNote
from nurikabe.render.titles import one_line

GRADES = ("easy", "medium", "hard", "expert", "extreme")
MOST_PER_PAGE = 6
ANSWERS_PER_PAGE = 12
SMALLEST_CELL = 4 * mm  # that a pencil can shade
SMALLEST_ANSWER_CELL = 2.2 * mm

_HEADER, _FOOTER = 9 * mm, 7 * mm
_FAINT = "#c8c8c8"
_PIP_SPACING = 6.5
_NARROWEST_CAPTION = 45 * mm


@dataclass(frozen=True, slots=True)
class BookPuzzle:
    solution: Solution
    grade: str | None = None
    title: str = ""


def to_book(
    puzzles: Sequence[BookPuzzle],
    title: str = "Nurikabe",
    *,
    paper: str = "a4",
    per_page: int = 4,
    answers: bool = True,
    font: Path | None = None,
    on_note: OnNote = warn,
) -> bytes:
    """The book as a PDF. `font` is tried first for its title and those of its puzzles.

    What of a title cannot be printed is left out, and `on_note` is told. By default it warns.
    """
    if not puzzles:
        raise InputError("a book needs at least one puzzle")
    for each in puzzles:
        require(each, BookPuzzle, "a BookPuzzle, such as BookPuzzle(solution)")
    if not 1 <= per_page <= MOST_PER_PAGE:
        raise InputError(f"a page holds 1 to {MOST_PER_PAGE} puzzles, not {per_page}")
    book = _Book(Document(title, paper, font, on_note), puzzles)
    book.open()
    book.set_puzzles(per_page)
    if answers:
        book.set_answers()
    return book.document.finish()


class _Book:
    def __init__(self, document: Document, puzzles: Sequence[BookPuzzle]) -> None:
        self.document = document
        self._puzzles = puzzles
        self._page_of: dict[int, int] = {}
        height = document.height - 2 * MARGIN - _HEADER - _FOOTER
        self._body = Area(MARGIN, MARGIN + _HEADER, document.width - 2 * MARGIN, height)
        self._small = Face(own_font(), 9.5)

    def open(self) -> None:
        front_matter.cover(self.document, self._subtitle())
        self.document.end_page()
        self.document.bookmark("The rules")
        front_matter.rules(self.document, self._body)
        self._end_page("The rules")

    def set_puzzles(self, per_page: int) -> None:
        self.document.bookmark("Puzzles")
        boards = [Board(each.solution.puzzle) for each in self._puzzles]
        for page in lay_out(boards, self._body, per_page, SMALLEST_CELL):
            for place in page:
                self._page_of[place.board] = self.document.page
                self._caption(place)
                self.document.board(boards[place.board], place.area.x, place.area.y, place.cell)
            self._end_page(_span("Puzzle", page))

    def set_answers(self) -> None:
        self.document.bookmark("Answers")
        boards = [Board(each.solution.puzzle, each.solution) for each in self._puzzles]
        for page in lay_out(boards, self._body, ANSWERS_PER_PAGE, SMALLEST_ANSWER_CELL):
            for place in page:
                x, y, index = place.area.x, place.area.y - 2 * mm, place.board
                x += self.document.text(x, y, str(index + 1), Face(own_font("Semibold"), 11))
                where = f"page {self._page_of[index]}"
                self.document.text(x + 2 * mm, y, where, self._small, palette.LABEL)
                self.document.board(boards[index], place.area.x, place.area.y, place.cell)
            self._end_page(_span("Answer", page))

    def _subtitle(self) -> str:
        count = len(self._puzzles)
        text = f"{count:,} Nurikabe puzzle" + "s" * (count > 1)
        present = {each.grade for each in self._puzzles}
        if not present <= set(GRADES):
            return text
        grades = [grade for grade in GRADES if grade in present]
        return f"{text}, {grades[0]}" + f" to {grades[-1]}" * (len(grades) > 1)

    def _caption(self, place: Place) -> None:
        """Its number and title on the left; its grade, in a word and in pips, on the right."""
        document, puzzle = self.document, self._puzzles[place.board]
        overhang = max(0, _NARROWEST_CAPTION - place.area.width) / 2
        left, right = place.area.x - overhang, place.area.x + place.area.width + overhang
        y = place.area.y - 2.4 * mm
        left += document.text(left, y, str(place.board + 1), Face(own_font("Semibold"), 14))
        if puzzle.grade in GRADES:
            for level in reversed(range(len(GRADES))):
                colour = palette.INK if level <= GRADES.index(puzzle.grade) else _FAINT
                document.dot(right - 2.2, y - 3, 2.2, colour)
                right -= _PIP_SPACING
            label = puzzle.grade.capitalize()
            right -= document.text(right - 3, y, label, self._small, palette.INK, "right") + 3
        name = f"the title of puzzle {place.board + 1}"
        if title := document.printable(one_line(puzzle.title)[:MAX_TITLE], name):
            face = document.users_face(title, 10.5)
            shown = face.shortened(title, right - left - 6 * mm)
            if shown != title:
                document.note(f"{name} is shortened to fit above its board")
            document.text(left + 2.5 * mm, y, shown, face)

    def _end_page(self, section: str) -> None:
        document, (x, _, width, _) = self.document, self._body
        y = MARGIN
        face = document.users_face(document.title, self._small.size)
        document.text(x, y, face.shortened(document.title, width * 0.7), face, palette.LABEL)
        document.text(x + width, y, section, self._small, palette.LABEL, "right")
        document.box(Area(x, y + 2.2 * mm, width, 0.4), palette.GRID)
        foot = document.height - MARGIN + 3 * mm
        document.text(x + width / 2, foot, str(document.page), self._small, palette.INK, "centre")
        document.end_page()


def _span(noun: str, page: list[Place]) -> str:
    first, last = page[0].board + 1, page[-1].board + 1
    return f"{noun} {first}" if first == last else f"{noun}s {first}–{last}"
