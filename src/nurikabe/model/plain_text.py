"""Text that one person writes and others may read."""

import re
import unicodedata
from typing import Final

MAX_TITLE: Final = 80

# Controls, surrogates and format characters, such as those that turn the text around them.
_UNSEEN = ("Cc", "Cf", "Cs")
_JOINERS = "\u200c\u200d"  # which Persian, Indic scripts and emoji need
# Letters and signs that draw nothing, and the code points that Unicode keeps for more of them.
_BLANK = re.compile(
    "[\u115f\u1160\u2065\u2800\u3164\uffa0\ufff0-\ufff8\ufffc\U0001d159\U000e0000-\U000e0fff]"
)


def plain_line(text: str) -> str:
    """`text` on one line, with single spaces and without the characters that cannot be seen."""
    spaced = " ".join(text.split())
    kept = "".join(c for c in spaced if c in _JOINERS or unicodedata.category(c) not in _UNSEEN)
    return " ".join(unicodedata.normalize("NFC", kept).split()).strip(_JOINERS + " ")


def is_visible(text: str) -> bool:
    """Accents and other marks need something to stand on."""
    categories = map(unicodedata.category, _BLANK.sub("", text))
    return any(each[0] not in "MZ" and each not in _UNSEEN for each in categories)


def plain_title(text: str | None) -> str | None:
    title = plain_line(text or "")[:MAX_TITLE]
    return title if is_visible(title) else None
