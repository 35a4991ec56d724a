"""Puts fonts into a PDF.

ReportLab embeds only TrueType outlines. Most Japanese fonts, and most that a designer buys, have
PostScript ones, so the glyphs that a document uses of those are first copied into a TrueType font.
"""

from __future__ import annotations

from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

_FORBIDS_A_SUBSET = 0x0302  # in `fsType`: restricted, only whole, or only as bitmaps
_TOLERANCE = 1 / 2000  # of a curve, as a share of the font's size


def can_embed(font: Path) -> bool:
    return bool(_registered(font) or _postscript(font))


def advance(font: Path, text: str) -> float:
    """The width of the text, as a share of its size."""
    if name := _registered(font):
        return pdfmetrics.stringWidth(text, name, 1)
    return sum(_postscript_advance(font, character) for character in text)


def embedded(font: Path, characters: str = "") -> str:
    """The name by which ReportLab knows a font that has these characters of this one."""
    return _registered(font) or _converted(font, characters)


@cache
def _registered(font: Path) -> str | None:
    try:
        pdfmetrics.registerFont(TTFont(str(font), str(font)))
    except TTFError:
        return None
    return str(font)


@cache
def _postscript(font: Path) -> Any:
    """The font, if it has such outlines and its licence lets them be embedded."""
    from fontTools import ttLib

    try:
        opened = ttLib.TTFont(font, fontNumber=0)
        may_be_copied = "CFF " in opened and not opened["OS/2"].fsType & _FORBIDS_A_SUBSET
        return opened if may_be_copied and opened.getBestCmap() else None
    except (ttLib.TTLibError, KeyError):
        return None


@cache
def _postscript_advance(font: Path, character: str) -> float:
    source = _postscript(font)
    width: int = source["hmtx"][source.getBestCmap().get(ord(character), ".notdef")][0]
    return width / int(source["head"].unitsPerEm)


@cache
def _converted(font: Path, characters: str) -> str:
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    source = _postscript(font)
    size, outlines, known = source["head"].unitsPerEm, source.getGlyphSet(), source.getBestCmap()
    names = {code: known[code] for code in map(ord, f" {characters}") if code in known}
    glyphs = {}
    for name in dict.fromkeys([".notdef", *names.values()]):
        pen = TTGlyphPen(None)
        outlines[name].draw(Cu2QuPen(pen, size * _TOLERANCE, reverse_direction=True))
        glyphs[name] = pen.glyph()

    copy = FontBuilder(size, isTTF=True)
    copy.updateHead(created=source["head"].created, modified=source["head"].modified)
    copy.font.recalcTimestamp = False
    copy.setupGlyphOrder(list(glyphs))
    copy.setupCharacterMap(names)
    copy.setupGlyf(glyphs)
    copy.setupHorizontalMetrics(
        {name: (outlines[name].width, getattr(glyph, "xMin", 0)) for name, glyph in glyphs.items()}
    )
    copy.setupHorizontalHeader(ascent=source["hhea"].ascent, descent=source["hhea"].descent)
    # ReportLab takes two fonts of one name for the same font.
    name = f"{source['CFF '].cff.fontNames[0]}-{sha256(characters.encode()).hexdigest()[:8]}"
    copy.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    copy.setupPost(keepGlyphNames=False)
    file = BytesIO()
    copy.save(file)
    file.seek(0)
    pdfmetrics.registerFont(TTFont(name, file))
    return name
