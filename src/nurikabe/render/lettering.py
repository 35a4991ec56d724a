"""Sets a line of text on a PDF page, in any script that a font on the machine can draw.

Text is embedded as text wherever ReportLab can do that. It can neither shape scripts such as Arabic
nor embed fonts with PostScript outlines; those lines are drawn by Pillow at a printer's resolution.
"""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from nurikabe.render.fonts import needs_shaping

_PIXELS_PER_POINT = 600 / 72
_NEVER_FIRST = "、。，．・：！？）」』々ーっゃゅょッャュョ"  # on a line of Japanese or Chinese


@dataclass(frozen=True, slots=True)
class Face:
    """A font at a size, in points."""

    font: Path
    size: float

    def width(self, text: str) -> float:
        if name := self._name_for(text):
            return pdfmetrics.stringWidth(text, name, self.size)
        return self._for_pillow().getlength(text) / _PIXELS_PER_POINT

    def shortened(self, text: str, width: float) -> str:
        if self.width(text) <= width:
            return text
        while text and self.width(f"{text}...") > width:
            text = text[:-1].rstrip()
        return f"{text}..."

    def wrapped(self, text: str, width: float) -> list[str]:
        """Lines that fit, broken at spaces if there are any, and else between characters."""
        lines = []
        while text:
            end = 1
            while end < len(text) and self.width(text[: end + 1].rstrip()) <= width:
                end += 1
            if end < len(text) and " " in text[:end]:
                end = text.rindex(" ", 0, end)
            while 1 < end < len(text) and text[end] in _NEVER_FIRST:
                end -= 1
            lines.append(text[:end])
            text = text[end:].lstrip()
        return lines

    def draw(self, canvas: Canvas, x: float, y: float, text: str, colour: str) -> None:
        if name := self._name_for(text):
            canvas.setFillColor(colour)
            canvas.setFont(name, self.size)
            canvas.drawString(x, y, text)
            return
        font = self._for_pillow()
        left, top, right, bottom = font.getbbox(text, anchor="ls")
        cover = Image.new("L", (int(right - left) + 1, int(bottom - top) + 1))
        ImageDraw.Draw(cover).text((-left, -top), text, 255, font, anchor="ls")
        image = Image.new("RGB", cover.size, colour)
        image.putalpha(cover)
        across, down, width, height = (n / _PIXELS_PER_POINT for n in (left, bottom, *cover.size))
        canvas.drawImage(ImageReader(image), x + across, y - down, width, height, mask="auto")

    def _name_for(self, text: str) -> str | None:
        return None if needs_shaping(text) else embedded(self.font)

    def _for_pillow(self) -> ImageFont.FreeTypeFont:
        return ImageFont.truetype(self.font, self.size * _PIXELS_PER_POINT)


def one_line(users_text: str) -> str:
    """With accents joined to their letters, and a space for each run of breaks and controls."""
    text = unicodedata.normalize("NFC", users_text)
    return " ".join("".join(" " if unicodedata.category(c) == "Cc" else c for c in text).split())


@cache
def embedded(font: Path) -> str | None:
    """The name by which ReportLab knows the font, or None if it cannot embed it."""
    try:
        pdfmetrics.registerFont(TTFont(str(font), str(font)))
    except TTFError:
        return None
    return str(font)
