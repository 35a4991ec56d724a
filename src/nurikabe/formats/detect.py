"""Telling formats apart by the signs that each one carries. What has none is a plain grid."""

from __future__ import annotations

import re

_PENPA = r"(?:^|[?#&\s])(?:amp;)?(?:m=(?:edit|solve)&(?:amp;)?p=|p=[a-z0-9+/%]{20})"
_PUZZLINK = (
    r"(?<![\w/.-])nurikabe(?:_edit|_play)?(?:/|%2f)(?:v(?::|%3a)|[a-z]?/?[0-9]+(?:/|%2f)[0-9])"
    r"|(?:\?|%3f)(?:type=\w+&)?[a-z][\w-]{1,30}(?:/|%2f)(?:v(?::|%3a)|[a-z]{0,3}/?[0-9]+(?:/|%2f)[0-9])"
)
_SIGNS = {
    "legup": r"^[ \t]*<(?:\?xml|!doctype|(?:\w+:)?legup)",
    "pzprv3": r"(?:^[ \t]*|\?)pzprv3(?:\.[0-9]+)?[ \t]*(?:/|$)",
    "janko": r"^[ \t]*\[?problem\]?[ \t]*$",
}
_LINK_LINE = re.compile(f"{_PUZZLINK}|{_PENPA}", re.IGNORECASE)
_JSON_START = re.compile(r"""\s*(?:\{\s*(?:["'}]|$)|\[\s*(?:[\[{"\]]|$))""")


def is_link(text: str) -> bool:
    return bool(_LINK_LINE.search(text))


def starts_json(line: str) -> bool:
    return bool(_JSON_START.match(line))


def format_of(text: str) -> str:
    for name, sign in _SIGNS.items():
        if re.search(sign, text, re.IGNORECASE | re.MULTILINE):
            return name
    return "puzzlink" if is_link(text) else "grid"
