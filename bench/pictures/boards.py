"""Draws a board as a publisher or an app might. It shares no code with the network's training."""

import random
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from nurikabe import Marks, Puzzle

CELL = 72
MARGIN = 12


@dataclass(frozen=True)
class Look:
    page: str = "white"
    land: str = "white"
    undecided: str = "white"
    sea: str = "black"
    ink: str = "black"
    line: str = "black"
    lines: str = "solid"
    """Or dashed, none, or tiles with gaps between them."""
    pencil: bool = False


PRINTED = {
    "print": Look(),
    "dashed": Look(lines="dashed", sea="#555"),
    "newsprint": Look("#e4dfd0", "#e4dfd0", "#e4dfd0", "#333", "#2a2a2a", "#444"),
    "pencil": Look(sea="#555", pencil=True),
}
ON_SCREEN = {
    "plain": Look(line="#999", sea="#222"),
    "faint": Look("#fdf3ee", line="#dcdcdc", sea="#556", ink="#333"),
    "blue": Look(sea="#1d4ed8"),
    "grey": Look("#eee", undecided="#b4b9c4", line="#444"),
    "dark": Look("#121212", "#2c2c30", "#2c2c30", "#3c78c8", "#eee", "#606068"),
    "tiles": Look("#35506b", "#f4efe0", "#f4efe0", "#16222e", "#333", "#35506b", "tiles"),
    "pale tiles": Look("white", "#e3e6ec", "#e3e6ec", "#39404e", "#223", "white", "tiles"),
}


def draw_board(
    puzzle: Puzzle, marks: Marks, look: Look, font: Path | str, chance: random.Random
) -> Image.Image:
    width, height = puzzle.cols * CELL, puzzle.rows * CELL
    image = Image.new("RGB", (width + 2 * MARGIN, height + 2 * MARGIN), look.page)
    pen, clues = ImageDraw.Draw(image), puzzle.clues
    size, radius = CELL * chance.uniform(0.45, 0.8), CELL * chance.uniform(0.06, 0.14)
    gap, rounding = chance.randint(2, 5), chance.randint(0, 14)
    for cell in product(range(puzzle.rows), range(puzzle.cols)):
        y, x = (MARGIN + CELL * at for at in cell)
        fill = look.land if cell in clues or cell in marks.land else look.undecided
        fill = look.sea if cell in marks.sea and not look.pencil else fill
        if look.lines == "tiles":
            pen.rounded_rectangle(
                (x + gap, y + gap, x + CELL - gap, y + CELL - gap), rounding, fill
            )
        else:
            pen.rectangle((x, y, x + CELL, y + CELL), fill)
        middle = x + CELL / 2, y + CELL / 2
        if cell in clues:
            _write(pen, middle, str(clues[cell] or "?"), ImageFont.truetype(font, size), look.ink)
        elif cell in marks.land:
            at_x, at_y = (at + chance.gauss(0, 3) * look.pencil for at in middle)
            pen.ellipse((at_x - radius, at_y - radius, at_x + radius, at_y + radius), look.ink)
        elif cell in marks.sea and look.pencil:
            _scribble(pen, x, y, chance)
    if look.lines in ("solid", "dashed"):
        _rule(pen, width, height, look, chance)
    return image


def _write(
    pen: ImageDraw.ImageDraw,
    middle: tuple[float, float],
    text: str,
    font: ImageFont.FreeTypeFont,
    ink: str,
) -> None:
    font = font.font_variant(size=font.size * min(1, 0.8 * CELL / font.getlength(text)))
    left, top, right, bottom = font.getbbox(text)
    pen.text((middle[0] - (left + right) / 2, middle[1] - (top + bottom) / 2), text, ink, font)


def _scribble(pen: ImageDraw.ImageDraw, x: int, y: int, chance: random.Random) -> None:
    strokes, grey = chance.randint(12, 30), chance.randint(60, 130)
    path = [
        (x + 4 + (CELL - 8) * at / strokes + chance.gauss(0, 3), y + CELL * (0.08, 0.92)[at % 2])
        for at in range(strokes + 1)
    ]
    pen.line([(px, py + chance.gauss(0, 3)) for px, py in path], (grey,) * 3, chance.randint(3, 5))


def _rule(
    pen: ImageDraw.ImageDraw, width: int, height: int, look: Look, chance: random.Random
) -> None:
    thickness, frame = chance.randint(2, 4), chance.choice((2, 3, 5, 7))
    period = chance.choice((8, 9, 12))
    for is_across, (length, breadth) in ((True, (width, height)), (False, (height, width))):
        dashes = [(at, at + period * 0.55) for at in range(0, length, period)]
        for at in range(CELL, breadth, CELL):
            for dash in dashes if look.lines == "dashed" else [(0, length)]:
                ends = [(MARGIN + end, MARGIN + at) for end in dash]
                pen.line(ends if is_across else [(y, x) for x, y in ends], look.line, thickness)
    start = MARGIN - frame + 1
    box = start, start, MARGIN + width + frame - 1, MARGIN + height + frame - 1
    pen.rectangle(box, outline=look.line, width=frame)
