"""A user's text, made ready for a picture: on one line, and in the pieces that a reader sees."""

from __future__ import annotations

import re
import unicodedata

MAX_TITLE = 200
UNSPACED = "\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uff9f\U00020000-\U0003ffff"
"""For a character class: Japanese and Chinese, which have no spaces between words."""

_SELECTOR = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")  # asks for one look of a character
_FLAG_HALF = re.compile("[\U0001f1e6-\U0001f1ff]")
_SKIN_TONE = re.compile("[\U0001f3fb-\U0001f3ff]")
_NO_TEXT = re.compile("[\ud800-\udfff]")  # what bytes in another encoding were read as
_SPACING = re.compile("(?:[^\\S\xa0\u3000]|[\x00-\x1f\x7f-\x9f\ufffe\uffff])+")
_BREAK_THAT_IS_NO_SPACE = re.compile(rf"(?<=[{UNSPACED}])\r?\n[ \t]*|\r?\n(?=[{UNSPACED}])")


def one_line(users_text: str) -> str:
    """With accents joined to their letters, and a space for each run of breaks and controls.

    No-break and full-width spaces stay, and a line of Japanese runs on into the next.
    """
    text = unicodedata.normalize("NFC", _NO_TEXT.sub("\ufffd", users_text))
    return _SPACING.sub(" ", _BREAK_THAT_IS_NO_SPACE.sub("", text)).strip()


def is_unseen(character: str) -> bool:
    """Such as a joiner, which needs no glyph."""
    return unicodedata.category(character) == "Cf" or bool(_SELECTOR.match(character))


def clusters(text: str) -> list[str]:
    """Each letter with its accents, and each emoji with all its parts: one font must draw it."""
    if text.isascii():
        return list(text)
    found: list[str] = []
    for each in text:
        if found and _joins(found[-1], each):
            found[-1] += each
        else:
            found.append(each)
    return found


def _joins(cluster: str, character: str) -> bool:
    category = unicodedata.category(character)
    return bool(
        category.startswith("M")
        or is_unseen(character)
        or _SKIN_TONE.match(character)
        or (cluster.endswith("\u200d") and category == "So")
        or (_FLAG_HALF.fullmatch(cluster) and _FLAG_HALF.match(character))
    )


def needs_shaping(text: str) -> bool:
    """Whether its letters join, stack or run from the right, as in Arabic, Hindi or Thai."""
    return not text.isascii() and any(
        unicodedata.category(each).startswith("M") or direction(each) == "rtl"
        for each in text
        if not is_unseen(each)
    )


def direction(text: str) -> str | None:
    """That of its first letter, if it has one."""
    kinds = (unicodedata.bidirectional(each) for each in text)
    return next(("ltr" if k == "L" else "rtl" for k in kinds if k in ("L", "R", "AL")), None)
