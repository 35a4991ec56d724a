"""Finds fonts that can draw a text: our own where it can, and else those on this machine."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files
from itertools import chain
from pathlib import Path
from typing import Literal

from PIL import ImageFont, features

from nurikabe.model import InputError
from nurikabe.render.titles import clusters, is_unseen, needs_shaping

Weight = Literal["Regular", "Semibold", "It"]

_NO_CHARACTER = "\U0010ffff"
_BITMAP_SIZES = (109, 160)  # of Noto Color Emoji, and of Apple's
_FONT_SUFFIXES = {".ttf", ".ttc", ".otf"}
_PLAIN_NAMES = ("sans", "gothic", "regular")
_FANCY_NAMES = ("bold", "italic", "oblique", "light", "thin", "mono", "narrow", "condensed", "math")


@cache
def own_font(weight: Weight = "Regular") -> Path:
    return Path(str(files("font_source_sans_pro") / "files" / f"SourceSansPro-{weight}.ttf"))


def fonts_for(
    text: str,
    weight: Weight = "Regular",
    chosen: Path | None = None,
    preferred: Iterable[Path] = (),
) -> list[Path]:
    """Fonts that together have as much of the text as any have.

    The `chosen` one is tried first, then ours, then the `preferred`, then the machine's others.
    """
    wanted = set(clusters(text))
    first = [*([chosen] if chosen else []), own_font(weight)]
    for font in first:
        if all(draws(font, each) for each in wanted):
            return [font]
    lacking = {each for each in wanted if not any(draws(font, each) for font in first)}
    has = {}
    for font in chain(preferred, installed_fonts()) if lacking else ():
        has[font] = {each for each in lacking if draws(font, each)}
        if has[font] == lacking:
            break
    while any(found & lacking for found in has.values()):
        best = max(has, key=lambda font: len(has[font] & lacking))
        first.append(best)
        lacking -= has[best]
    return first


def check_font(path: Path) -> None:
    if not Path(path).exists():
        raise InputError("there is no such font file", str(path))
    if _face(path) is None:
        raise InputError("not a TrueType or OpenType font", str(path))


@lru_cache(maxsize=65536)
def draws(font: Path, cluster: str) -> bool:
    if needs_shaping(cluster) and not features.check("raqm"):
        return False
    return all(is_unseen(each) or _draws(font, each) for each in cluster)


def bitmap_size(font: Path) -> float | None:
    """The size in pixels of a font that cannot be scaled, as most with emoji cannot."""
    face = _face(font)
    return face.size if face and face.size in _BITMAP_SIZES else None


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
    for size in (24, *_BITMAP_SIZES):
        with suppress(OSError):
            return ImageFont.FreeTypeFont(font, size, layout_engine=ImageFont.Layout.BASIC)
    return None


def _draws(font: Path, character: str) -> bool:
    """A font lacks a character if it draws it just as it draws one that cannot exist."""
    face = _face(font)
    if face is None:
        return False
    if character in " \xa0":
        return True
    try:
        return bytes(face.getmask(character)) != bytes(face.getmask(_NO_CHARACTER))
    except OSError:  # a damaged glyph
        return False
