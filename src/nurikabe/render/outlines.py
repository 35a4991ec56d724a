"""Digits and labels as shapes, for a layout program that lacks the font."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import Any, Literal, NamedTuple

from nurikabe.render.drawing import Text

Verb = Literal["M", "L", "C", "Z"]
"""As in an SVG path: move, line, cubic curve and close."""

_VERBS: dict[str, Verb] = {"moveTo": "M", "lineTo": "L", "curveTo": "C", "closePath": "Z"}


class _Glyph(NamedTuple):
    """In shares of the font's size, with y running up."""

    advance: float
    strokes: list[tuple[Verb, list[tuple[float, float]]]]


def outline(text: Text) -> Iterator[tuple[Verb, list[float]]]:
    """Each verb with its coordinates: x, y, x, y and so on."""
    glyphs = list(map(_glyph, text.text))
    left = text.x - text.size * sum(glyph.advance for glyph in glyphs) / 2
    for glyph in glyphs:
        for verb, points in glyph.strokes:
            placed = ((left + x * text.size, text.y - y * text.size) for x, y in points)
            yield verb, [each for point in placed for each in point]
        left += glyph.advance * text.size


@cache
def _glyph(character: str) -> _Glyph:
    from fontTools.pens.recordingPen import RecordingPen

    font, pen = _font(), RecordingPen()
    glyph, size = font.getGlyphSet()[font.getBestCmap()[ord(character)]], font["head"].unitsPerEm
    glyph.draw(pen)
    strokes = [(_VERBS[name], [(x / size, y / size) for x, y in at]) for name, at in pen.value]
    return _Glyph(glyph.width / size, strokes)


@cache
def _font() -> Any:
    """The OpenType one has cubic curves, which SVG and PDF both draw."""
    from fontTools.ttLib import TTFont

    from nurikabe.render.fonts import own_font

    return TTFont(own_font("Semibold").with_suffix(".otf"))
