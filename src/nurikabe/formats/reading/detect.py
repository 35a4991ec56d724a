"""Telling formats apart by the signs that each one carries. What has none is a plain grid."""

from __future__ import annotations

import re

_PENPA = r"(?<![\w-])(?:m=(?:edit|solve)&(?:amp;)?p=|(?<![^?#&;\s])p=[a-z0-9+/%]{20})"
_GENRE = r"(?<![\w/.-])nurikabe(?:_edit|_play)?|(?:\?|%3f|%253f)(?:type=\w{1,9}&)?[a-z][\w-]{1,30}"
_SLASH = r"(?:/|%2f|%252f)"
_PUZZLINK = rf"(?:{_GENRE}){_SLASH}(?:v(?::|%3a)|(?:[a-z]{{1,3}}/)?[0-9]{{1,20}}{_SLASH}[0-9])"
_KANPEN = r"\.html(?:\?|%3f)(?:problem|pzpr)(?:=|%3d)(?:/|%2f)?[0-9]{1,20}(?:/|%2f)[0-9]"
FILE_LINK = r"\?(?:type=\w{1,9}&(?:amp;)?)?pzprv3(?:\.[0-9]+)?(?=/|%2f|%0a|\s*$)"
"""The start of a link to puzz.link that carries a whole pzprv3 file, with its marks."""
_LINK = f"{_PUZZLINK}|{FILE_LINK}|{_KANPEN}|{_PENPA}"
_SIGNS = {
    "pencilbox": [r"<puzzle\s[^<>]{0,200}\btype\s*=", r"<size\s[^<>]{0,200}\brow\s*="],
    "legup": [r"^[ \t]*<(?:\?xml|!doctype legup)|<(?:[\w.]{1,40}[:.])?legup[\s>]"],
    "pzprv3": [r"^[ \t]*pzprv3(?:\.[0-9]+)?[ \t]*(?:/|%2f|$)"],
    "janko": [r"^[ \t]*\[?problem\]?[ \t]*$", r"^[ \t]*(?:size|rows)[ \t]+[0-9]+[ \t]*$"],
    "penpa": [r"^[ \t]*genre:", r"^[ \t]*variation:", r"^[ \t]*solving times:"],
    "puzzlink": [f"{_LINK}|\\A\\s*https?://\\S+\\s*\\Z"],
}
ASSIGNMENT = r"[A-Za-z_][\w ]{0,40}=\s*(?:[\w.]{1,20}\()?(?=\[\s*\[)"
"""The start of `grid = [[1, 0], [0, 0]]`."""
_OBJECT_START = r"""\{\s*(?:["'}]|$)"""
# Not `["1", "0"]` or `[1, 0]`: these are rows of a plain grid, as source code spells them.
_ARRAY_START = r"""\[\s*(?:[\[{]|\]\s*$|"[^\]]*$|"[^"]{3}|$)"""
_JSON_START = rf"\s*+(?:{ASSIGNMENT})?(?:{_OBJECT_START}|{_ARRAY_START})"


def is_penpa(text: str) -> bool:
    return bool(re.search(_PENPA, text, re.IGNORECASE))


def is_file_link(text: str) -> bool:
    return bool(re.search(FILE_LINK, text, re.IGNORECASE))


def is_link(text: str) -> bool:
    return bool(re.search(_LINK, text, re.IGNORECASE))


def starts_json(line: str) -> bool:
    return bool(re.match(_JSON_START, line))


def format_of(text: str) -> str:
    if not re.search("[A-Za-z]{2}", text):  # spares a bare grid the cost of compiling the signs
        return "grid"
    return next((name for name in _SIGNS if has_signs(text, name)), "grid")


def has_signs(text: str, name: str) -> bool:
    return all(re.search(sign, text, re.IGNORECASE | re.MULTILINE) for sign in _SIGNS[name])
