"""Sets a line of text on a PDF page, in any script that a font on the machine can draw.

Text is embedded as text wherever ReportLab can do that. It can neither shape scripts such as Arabic
nor embed fonts with PostScript outlines or bitmaps; those words are drawn by Pillow.
"""

from __future__ import annotations

from bisect import bisect
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from nurikabe.render.fonts import Weight, bitmap_size, draws, fonts_for
from nurikabe.render.titles import clusters, direction, is_unseen, needs_shaping

Run = tuple[Path, str]

_PIXELS_PER_POINT = 600 / 72
_NARROWEST_LETTER = 0.15  # as a share of the size, which bounds the letters on a line
_NEVER_FIRST = "、。，．・：！？）」』々ーっゃゅょッャュョ"  # on a line of Japanese or Chinese


@dataclass(frozen=True, slots=True)
class Face:
    """A font at a size, in points."""

    font: Path
    size: float
    others: tuple[Path, ...] = ()
    """For what `font` lacks, in order."""

    @classmethod
    def for_text(
        cls, text: str, size: float, weight: Weight = "Regular", chosen: Path | None = None
    ) -> Face:
        first, *others = fonts_for(text, weight, chosen)
        return cls(first, size, tuple(others))

    def font_of(self, cluster: str) -> Path | None:
        return next((font for font in (self.font, *self.others) if draws(font, cluster)), None)

    def runs(self, text: str) -> list[Run]:
        """Each stretch that one font draws, from left to right."""
        if not self.others:
            return [(self.font, text)]
        runs: list[Run] = []
        for cluster in clusters(text):
            # Spaces, digits and stops stay with their words, which may run from the right.
            last = runs[-1][0] if runs and not bitmap_size(runs[-1][0]) else None
            stays = last and not direction(cluster) and draws(last, cluster)
            font = last if last and stays else self.font_of(cluster) or self.font
            before = runs.pop()[1] if runs and runs[-1][0] == font else ""
            runs.append((font, before + cluster))
        return _from_the_left(runs)

    def width(self, text: str) -> float:
        return sum(self._width_of(*run) for run in self.runs(text))

    def shortened(self, text: str, width: float) -> str:
        if self.width(text) <= width:
            return text
        pieces = clusters(text)
        kept = pieces[: self._fitting(pieces, width - self.width("..."))]
        return f"{''.join(kept).rstrip()}..."

    def wrapped(self, text: str, width: float) -> list[str]:
        """Lines that fit, broken at spaces if there are any, and else between characters."""
        pieces, lines, start = clusters(text), [], 0
        most = int(width / (_NARROWEST_LETTER * self.size)) + 2
        while rest := pieces[start : start + most]:
            end = max(1, self._fitting(rest, width))
            if end < len(rest) and " " in rest[:end]:
                end -= 1 + rest[end - 1 :: -1].index(" ")
            while 1 < end < len(rest) and rest[end] in _NEVER_FIRST:
                end -= 1
            lines.append("".join(rest[:end]))
            start += end
            while pieces[start : start + 1] == [" "]:
                start += 1
        return lines

    def _fitting(self, pieces: list[str], width: float) -> int:
        """How many of them fit, from the first."""
        ends = range(1, len(pieces) + 1)
        return bisect(ends, width, key=lambda end: self.width("".join(pieces[:end]).rstrip()))

    def draw(self, canvas: Canvas, x: float, y: float, text: str, colour: str) -> None:
        for font, run in self.runs(text):
            if name := _name_for(font, run):
                set_colour(canvas, colour)
                canvas.setFont(name, self.size)
                canvas.drawString(x, y, _seen(run))
            else:
                self._draw_pixels(canvas, (x, y), (font, run), colour)
            x += self._width_of(font, run)

    def _draw_pixels(self, canvas: Canvas, at: tuple[float, float], run: Run, colour: str) -> None:
        font, text = self._for_pillow(run[0]), run[1]
        left, top, right, bottom = font.getbbox(text, anchor="ls")
        image = Image.new("RGB", (int(right - left) + 1, int(bottom - top) + 1), "white")
        pen = ImageDraw.Draw(image)
        pen.text((-left, -top), text, colour, font, anchor="ls", embedded_color=True)
        across, down, width, height = (
            n * self.size / font.size for n in (left, bottom, *image.size)
        )
        grey = ImageReader(image.convert("L"))  # pages use no colour, and no transparency
        canvas.drawImage(grey, at[0] + across, at[1] - down, width, height, mask=[255, 255])

    def _width_of(self, font: Path, text: str) -> float:
        if name := _name_for(font, text):
            return pdfmetrics.stringWidth(_seen(text), name, self.size)
        drawn = self._for_pillow(font)
        return drawn.getlength(text) * self.size / drawn.size

    def _for_pillow(self, font: Path) -> ImageFont.FreeTypeFont:
        return ImageFont.truetype(font, bitmap_size(font) or self.size * _PIXELS_PER_POINT)


def set_colour(canvas: Canvas, colour: str) -> None:
    """A grey is given as one, which a press prints in black ink alone, and not in all four."""
    if colour[1:3] == colour[3:5] == colour[5:]:
        canvas.setFillGray(int(colour[5:], 16) / 255)
    else:
        canvas.setFillColor(colour)


def _from_the_left(runs: list[Run]) -> list[Run]:
    """A run without letters goes the way of those on both its sides, or else of the line."""
    ways = [direction(text) for _, text in runs]
    line = next(filter(None, ways), "ltr")
    for at, way in enumerate(ways):
        before, after = ways[at - 1] if at else line, next(filter(None, ways[at:]), line)
        ways[at] = way or (before if before == after else line)
    groups = [
        [run for _, run in group][:: -1 if way == "rtl" else 1]
        for way, group in groupby(zip(ways, runs, strict=True), key=itemgetter(0))
    ]
    return [run for group in groups[:: -1 if line == "rtl" else 1] for run in group]


def _name_for(font: Path, text: str) -> str | None:
    return None if needs_shaping(text) or bitmap_size(font) else embedded(font)


def _seen(text: str) -> str:
    """ReportLab would draw a box for a joiner."""
    return text if text.isascii() else "".join(each for each in text if not is_unseen(each))


@cache
def embedded(font: Path) -> str | None:
    """The name by which ReportLab knows the font, or None if it cannot embed it."""
    try:
        pdfmetrics.registerFont(TTFont(str(font), str(font)))
    except TTFError:
        return None
    return str(font)
