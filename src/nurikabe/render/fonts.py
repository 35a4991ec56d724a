"""Finds a font that can draw a text: our own if it can, or else one on this machine."""

from __future__ import annotations

import os
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Literal

from PIL import ImageFont, features

from nurikabe.model import InputError

Weight = Literal["Regular", "Semibold"]

_NO_CHARACTER = "\U0010ffff"
_FONT_SUFFIXES = {".ttf", ".ttc", ".otf"}
_PLAIN_NAMES = ("sans", "gothic", "regular")
_FANCY_NAMES = ("bold", "italic", "oblique", "light", "thin", "mono", "narrow", "condensed", "math")


def own_font(weight: Weight = "Regular") -> Path:
    return Path(str(files("font_source_sans_pro") / "files" / f"SourceSansPro-{weight}.ttf"))


def font_for(text: str, weight: Weight = "Regular", chosen: Path | None = None) -> Path:
    """The first font that has every character: the `chosen` one, ours, or one of the machine's."""
    if needs_shaping(text) and not features.check("raqm"):
        raise InputError(f"cannot print {text!r}: its script needs the FriBiDi library installed")
    lacking = set(text)
    for font in _candidates(weight, chosen):
        missing = {each for each in set(text) if not _draws(font, each)}
        if not missing:
            return font
        lacking &= missing
    what = ", ".join(repr(each) for each in sorted(lacking)[:3]) or "all of its characters"
    raise InputError(
        f"cannot print {text!r}: no font on this machine has {what}; "
        "install one that does, such as Noto Sans CJK for Japanese"
    )


def check_font(path: Path) -> None:
    if _face(path) is None:
        raise InputError("not a TrueType or OpenType font that can be scaled", str(path))


def needs_shaping(text: str) -> bool:
    """Whether its letters join, stack or run from the right, as in Arabic, Hindi or Thai."""
    return any(
        unicodedata.category(each) in ("Mn", "Mc", "Me")
        or unicodedata.bidirectional(each) in ("R", "AL")
        for each in text
    )


def _candidates(weight: Weight, chosen: Path | None) -> Iterator[Path]:
    if chosen:
        yield chosen
    yield own_font(weight)
    yield from installed_fonts()


@cache
def installed_fonts() -> list[Path]:
    """Plain sans-serif faces come first, as they sit best beside ours."""
    home, env = Path.home(), os.environ.get
    data = [env("XDG_DATA_HOME") or home / ".local/share"]
    data += (env("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    folders = [Path(each, "fonts") for each in data] + [home / ".fonts"]
    folders += [Path(each, "Library/Fonts") for each in (home, "/", "/System")]
    folders += [Path(windows, "Fonts")] if (windows := env("WINDIR")) else []

    def plainness(font: Path) -> tuple[bool, bool, str]:
        name = font.stem.lower()
        return any(w in name for w in _FANCY_NAMES), all(w not in name for w in _PLAIN_NAMES), name

    found = (font for folder in folders for font in folder.rglob("*"))
    # Apple's Last Resort font "has" every character, as a box.
    fonts = (f for f in found if f.suffix.lower() in _FONT_SUFFIXES and "LastResort" not in f.name)
    return sorted(fonts, key=plainness)


@lru_cache(maxsize=16)
def _face(font: Path) -> ImageFont.FreeTypeFont | None:
    try:
        return ImageFont.FreeTypeFont(font, 24, layout_engine=ImageFont.Layout.BASIC)
    except OSError:
        return None


@lru_cache(maxsize=65536)
def _draws(font: Path, character: str) -> bool:
    """A font lacks a character if it draws it just as it draws one that cannot exist."""
    face = _face(font)
    if face is None:
        return False
    if character == " " or unicodedata.category(character) == "Cf":  # such as a joiner
        return True
    try:
        return bytes(face.getmask(character)) != bytes(face.getmask(_NO_CHARACTER))
    except OSError:  # a damaged glyph
        return False
