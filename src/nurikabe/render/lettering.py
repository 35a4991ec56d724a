"""Sets a line of text on a PDF page, in any script that a font on the machine can draw.

Text is embedded as text wherever it can be. ReportLab can neither shape scripts such as Arabic nor
embed bitmaps; those words are drawn by Pillow.
"""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from nurikabe.render import line_breaks
from nurikabe.render.embedding import advance, can_embed
from nurikabe.render.fonts import Weight, bitmap_size, draws, fonts_for
from nurikabe.render.titles import clusters, direction, is_unseen, needs_shaping

Run = tuple[Path, str]

_PIXELS_PER_POINT = 600 / 72


@dataclass(frozen=True, slots=True)
class Face:
    """A font at a size, in points."""

    font: Path
    size: float
    others: tuple[Path, ...] = ()
    """For what `font` lacks, in order."""

    @classmethod
    def for_text(
        cls,
        text: str,
        size: float,
        weight: Weight = "Regular",
        chosen: Path | None = None,
        preferred: Iterable[Path] = (),
    ) -> Face:
        first, *others = fonts_for(text, weight, chosen, preferred)
        return cls(first, size, tuple(others))

    def font_of(self, cluster: str) -> Path | None:
        return next((font for font in (self.font, *self.others) if draws(font, cluster)), None)

    def runs(self, text: str) -> list[Run]:
        """Each stretch that one font draws, from left to right."""
        if not self.others:
            return [(self.font, text)]
        runs: list[Run] = []
        for cluster in clusters(text):
            # Spaces, digits and stops stay with words that may run from the right.
            last = runs[-1][0] if runs and needs_shaping(runs[-1][1]) else None
            stays = last and not direction(cluster) and draws(last, cluster)
            font = last if last and stays else self.font_of(cluster) or self.font
            before = runs.pop()[1] if runs and runs[-1][0] == font else ""
            runs.append((font, before + cluster))
        return _from_the_left(runs)

    def width(self, text: str) -> float:
        return _width(self, text)

    def shortened(self, text: str, width: float) -> str:
        if self.width(text) <= width:
            return text
        pieces = clusters(text)
        kept = pieces[: self._fitting(pieces, width - self.width("..."))]
        return f"{''.join(kept).rstrip()}..."

    def wrapped(self, text: str, width: float, *, balanced: bool = False) -> list[str]:
        return (line_breaks.balanced if balanced else line_breaks.wrapped)(text, width, self.width)

    def _fitting(self, pieces: list[str], width: float) -> int:
        """How many of them fit, from the first."""
        ends = range(1, len(pieces) + 1)
        return bisect(ends, width, key=lambda end: self.width("".join(pieces[:end]).rstrip()))

    def embedded_runs(self, text: str) -> Iterator[Run]:
        """Those that are drawn as text."""
        return ((font, _seen(run)) for font, run in self.runs(text) if _is_text(font, run))

    def draw(
        self,
        canvas: Canvas,
        names: Mapping[Path, str],
        at: tuple[float, float],
        text: str,
        colour: str,
    ) -> None:
        """`names` are ReportLab's, for the fonts of its `embedded_runs`."""
        x, y = at
        for font, run in self.runs(text):
            if _is_text(font, run):
                set_colour(canvas, colour)
                canvas.setFont(names[font], self.size)
                canvas.drawString(x, y, _seen(run))
            else:
                self._draw_pixels(canvas, (x, y), (font, run), colour)
            x += self.width_of(font, run)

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

    def width_of(self, font: Path, text: str) -> float:
        if _is_text(font, text):
            return advance(font, _seen(text)) * self.size
        drawn = self._for_pillow(font)
        return drawn.getlength(text) * self.size / drawn.size

    def _for_pillow(self, font: Path) -> ImageFont.FreeTypeFont:
        return ImageFont.truetype(font, bitmap_size(font) or self.size * _PIXELS_PER_POINT)


@lru_cache(maxsize=4096)
def _width(face: Face, text: str) -> float:
    return sum(face.width_of(*run) for run in face.runs(text))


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


def _is_text(font: Path, text: str) -> bool:
    return can_embed(font) and not needs_shaping(text) and not bitmap_size(font)


def _seen(text: str) -> str:
    """ReportLab would draw a box for a joiner."""
    return text if text.isascii() else "".join(each for each in text if not is_unseen(each))
