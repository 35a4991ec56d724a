"""The pages that open a book: its cover, and the rules."""

from __future__ import annotations

from reportlab.lib.units import mm

from nurikabe.model import Puzzle, Solution
from nurikabe.render import palette
from nurikabe.render.board import Board
from nurikabe.render.drawing import extent
from nurikabe.render.fonts import own_font
from nurikabe.render.lettering import Face
from nurikabe.render.pdf import Area, Document

RULES = (
    "Each island holds exactly one number, and has that many cells. "
    "A question mark stands for an island of any size.",
    "Cells are joined only by their sides, so two islands may touch only at a corner.",
    "All of the sea is joined into one piece.",
    "The sea has no pools: no 2 × 2 block is all shaded.",
)
_AIM = (
    "Shade some of the empty cells. Shaded cells are the sea; the white cells that remain, "
    "numbers included, form islands."
)
_ADVICE = (
    "Every puzzle here has exactly one solution. Put a dot in a cell once you know that it is "
    "land. To begin, shade the cells around each 1, any cell that lies between two numbers, and "
    "those that no island can reach. Then look for an island, or a stretch of sea, with only one "
    "way out."
)


def _solved(*rows: str) -> Solution:
    cells = {(row, col): each for row, line in enumerate(rows) for col, each in enumerate(line)}
    clues = {cell: int(each) for cell, each in cells.items() if each.isdigit()}
    sea = [cell for cell, each in cells.items() if each == "#"]
    return Solution.from_sea(Puzzle(len(rows), len(rows[0]), clues), sea)


EXAMPLE = _solved(
    "#3#.2",
    "#.###",
    "#.#1#",
    "#####",
    "4...#",
)


def cover(document: Document, subtitle: str) -> None:
    middle, width = document.width / 2, document.width * 0.72
    for size in (46, 36, 28, 20):
        face = document.users_face(document.title, size, "Semibold")
        lines = face.wrapped(document.title, width)
        if len(lines) * size <= 110:
            break
    y = document.height * 0.3 - (len(lines) - 1) * size * 1.2
    for line in lines:
        document.text(middle, y, line, face, align="centre")
        y += size * 1.2
    y += 10 * mm - size * 1.2
    document.box(Area(middle - 12 * mm, y, 24 * mm, 1.5), palette.INK)
    document.text(middle, y + 11 * mm, subtitle, Face(own_font(), 15), palette.LABEL, "centre")
    emblem, cell = Board(EXAMPLE.puzzle, EXAMPLE), 15 * mm
    document.board(emblem, middle - extent(emblem)[0] * cell / 2, document.height * 0.5, cell)


def rules(document: Document, body: Area) -> None:
    width = 132 * mm
    x, y = body.x + (body.width - width) / 2, body.y + 24 * mm
    bold = own_font("Semibold")
    document.text(x, y, "The rules", Face(bold, 24))
    y = _paragraph(document, x, y + 12 * mm, width, _AIM)
    for number, rule in enumerate(RULES, 1):
        document.text(x + 2 * mm, y, str(number), Face(bold, 12))
        y = _paragraph(document, x + 9 * mm, y, width - 9 * mm, rule)

    side, y = 58 * mm, y + 11 * mm
    for left, caption, marks in ((x, "A puzzle", None), (x + width - side, "Its answer", EXAMPLE)):
        board = Board(EXAMPLE.puzzle, marks)
        document.text(left, y - 2.6 * mm, caption, Face(own_font(), 10.5), palette.LABEL)
        document.board(board, left, y, side / extent(board)[0])

    y += side + 19 * mm
    document.text(x, y, "Getting started", Face(bold, 15))
    _paragraph(document, x, y + 9 * mm, width, _ADVICE)


def _paragraph(document: Document, x: float, y: float, width: float, text: str) -> float:
    """Returns the baseline on which the next one starts."""
    face = Face(own_font(), 12)
    for line in face.wrapped(text, width):
        document.text(x, y, line, face)
        y += 17
    return y + 6
