"""Text that one person writes and others may read."""

import unicodedata
from typing import Final

MAX_TITLE: Final = 80

# Controls, surrogates and format characters, such as those that turn the text around them.
_UNSEEN = ("Cc", "Cf", "Cs")
_JOINERS = "\u200c\u200d"  # which Persian, Indic scripts and emoji need


def plain_line(text: str) -> str:
    """`text` on one line, with single spaces and without the characters that cannot be seen."""
    spaced = " ".join(text.split())
    kept = "".join(c for c in spaced if c in _JOINERS or unicodedata.category(c) not in _UNSEEN)
    return " ".join(unicodedata.normalize("NFC", kept).split()).strip(_JOINERS + " ")


def plain_title(text: str | None) -> str | None:
    return plain_line(text or "")[:MAX_TITLE] or None
