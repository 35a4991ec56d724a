"""Chooses the font for Japanese. A Chinese one has the same characters, but in other shapes."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from nurikabe.model import InputError
from nurikabe.render import fonts
from nurikabe.render.embedding import can_embed

KANA = re.compile("[\u3041-\u30ff]")

_SAMPLE = "ぬりかべシマ、黒白数字問題解答隣繋塗仮筋。（）"
# The files' names, best first, each with that of its bold.
_KNOWN = {
    "notosanscjk-regular": "notosanscjk-bold",
    "notosanscjkjp-regular": "notosanscjkjp-bold",
    "notosansjp-regular": "notosansjp-bold",
    "sourcehansans-regular": "sourcehansans-bold",
    "sourcehansansjp-regular": "sourcehansansjp-bold",
    "ヒラギノ角ゴシック w3": "ヒラギノ角ゴシック w6",
    "bizudgothic-regular": "bizudgothic-bold",
    "yugothm": "yugothb",
    "meiryo": "meiryob",
    **dict.fromkeys(("ipaexg", "ipag", "takaogothic", "vl-gothic-regular", "msgothic"), ""),
}


def japanese_fonts(weight: fonts.Weight = "Regular") -> Iterator[Path]:
    """Those installed that are known to be Japanese, and can be embedded."""
    named = _by_name(tuple(fonts.installed_fonts()))
    for regular, bold in _KNOWN.items():
        font = named.get(bold if weight == "Semibold" and bold in named else regular)
        if font and _serves(font):
            yield font


def font_for_a_book(weight: fonts.Weight, chosen: Path | None) -> Path:
    """Raises `InputError`, saying what to install or name, if there is none."""
    if font := chosen if chosen and _serves(chosen) else next(japanese_fonts(weight), None):
        return font
    fault = f"{chosen} lacks Japanese characters or may not be embedded, and " if chosen else ""
    raise InputError(
        f"{fault}no Japanese font was found. Install Noto Sans CJK (the package fonts-noto-cjk on "
        "Debian and Ubuntu), or name a file such as NotoSansJP-Regular.ttf with --font"
    )


@lru_cache(maxsize=1)
def _by_name(installed: tuple[Path, ...]) -> dict[str, Path]:
    return {unicodedata.normalize("NFC", font.stem).lower(): font for font in installed}


def _serves(font: Path) -> bool:
    return all(fonts.draws(font, character) for character in _SAMPLE) and can_embed(font)
