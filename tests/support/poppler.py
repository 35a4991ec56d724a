"""Reads a printed book back with poppler, knowing nothing of how it was laid out."""

import re
import shutil
import subprocess
from dataclasses import dataclass
from functools import cached_property
from html import unescape
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageOps

from nurikabe import Puzzle
from nurikabe.render.japanese import japanese_fonts
from support.programs import missing

_NUMBER = r"(-?[\d.]+(?:e-?\d+)?)"
_WORD = re.compile(
    rf'<word xMin="{_NUMBER}" yMin="{_NUMBER}" xMax="{_NUMBER}" yMax="{_NUMBER}">(.*?)</word>'
)
_FILLED = re.compile(r'<path [^>]*?fill[=:]"?rgb\(([\d.]+)%[^>]*? d="(M[^"C]*)"')


class Box(NamedTuple):
    """In points from the top left of the page."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self):
        return self.right - self.left

    @property
    def height(self):
        return self.bottom - self.top

    @property
    def middle(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, x, y):
        return self.left < x < self.right and self.top < y < self.bottom


@dataclass
class PrintedBoard:
    page: int
    puzzle: Puzzle
    sea: set
    above: str
    below: str


def poppler(program, *arguments):
    if not shutil.which(program):
        missing(f"{program}, of poppler, is not on PATH")
    return subprocess.run([program, *map(str, arguments)], capture_output=True, check=True).stdout


def need_fonts_for(language):
    if language == "ja" and not any(japanese_fonts()):
        missing("no Japanese font is installed")


class Printed:
    """Pages count from 1."""

    def __init__(self, path):
        self.path = path

    def boxes(self, name):
        """Such as each page's MediaBox."""
        report = poppler("pdfinfo", "-box", "-l", 10**6, self.path).decode()
        found = re.findall(rf"^Page +\d+ {name}: +(.*)", report, re.MULTILINE)
        return [tuple(map(float, each.split())) for each in found]

    @cached_property
    def fonts(self):
        """Whether each is embedded, by name."""
        lines = poppler("pdffonts", self.path).decode().splitlines()[2:]
        return {line.split()[0]: line.split()[-5] == "yes" for line in lines}

    @cached_property
    def texts(self):
        pages = poppler("pdftotext", "-layout", self.path, "-").decode().split("\f")
        return dict(enumerate(pages[:-1], 1))

    @cached_property
    def words(self):
        pages = poppler("pdftotext", "-bbox", self.path, "-").decode().split("<page ")[1:]
        return {
            number: [(Box(*map(float, at)), unescape(text)) for *at, text in _WORD.findall(page)]
            for number, page in enumerate(pages, 1)
        }

    def ink(self, dpi=36):
        """The box around all that each page shows, or None for a blank one."""
        stream, found = BytesIO(poppler("pdftoppm", "-gray", "-r", dpi, self.path)), []
        while stream.readline():
            size = tuple(map(int, stream.readline().split()))
            stream.readline()
            box = ImageOps.invert(
                Image.frombytes("L", size, stream.read(size[0] * size[1]))
            ).getbbox()
            found.append(box and Box(*(each * 72 / dpi for each in box)))
        return dict(enumerate(found, 1))

    def rectangles(self, page):
        """In the order of drawing, each with its lightness from 0 to 100."""
        svg = poppler("pdftocairo", "-svg", "-f", page, "-l", page, self.path, "-").decode()
        found = []
        for lightness, path in _FILLED.findall(svg.rpartition("</defs>")[2]):
            numbers = list(map(float, re.findall(_NUMBER, path)))
            across, down = numbers[::2], numbers[1::2]
            found.append((Box(min(across), min(down), max(across), max(down)), float(lightness)))
        return found

    def boards(self, page):
        """Each begins with its white ground."""
        groups = []
        for box, lightness in self.rectangles(page):
            if lightness == 100:
                groups.append([])
            elif groups:
                groups[-1].append((box, lightness))
        return [self._board(page, group) for group in groups]

    def _board(self, page, rectangles):
        lines = [box for box, lightness in rectangles if lightness == 0]
        shaded = [box for box, lightness in rectangles if lightness > 0]
        ys = sorted(line.middle[1] for line in lines if line.width > line.height)
        xs = sorted(line.middle[0] for line in lines if line.width < line.height)
        cells = {
            (row, col): Box(xs[col], ys[row], xs[col + 1], ys[row + 1])
            for row in range(len(ys) - 1)
            for col in range(len(xs) - 1)
        }
        frame = Box(xs[0], ys[0], xs[-1], ys[-1])
        inside = [(box.middle, text) for box, text in self.words[page] if frame.holds(*box.middle)]
        clues = {
            cell: None if text == "?" else int(text)
            for middle, text in inside
            for cell, box in cells.items()
            if box.holds(*middle)
        }
        sea = {cell for cell, box in cells.items() if any(s.holds(*box.middle) for s in shaded)}
        reach = cells[0, 0].height * 0.8 * any(text == "A" for _, text in self.words[page]) + 16
        wide = frame._replace(left=frame.left - 6, right=frame.right + 6)
        above = self._text_in(page, wide._replace(top=frame.top - reach, bottom=frame.top))
        below = self._text_in(page, wide._replace(top=frame.bottom, bottom=frame.bottom + 14))
        return PrintedBoard(page, Puzzle(len(ys) - 1, len(xs) - 1, clues), sea, above, below)

    def _text_in(self, page, area):
        found = [(box, text) for box, text in self.words[page] if area.holds(*box.middle)]
        return " ".join(text for _, text in sorted(found))
