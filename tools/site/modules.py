"""The browser's files as the site holds them, and which of them need which."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Mapping
from pathlib import Path

from nurikabe.client import STATIC

_IMPORT = re.compile(rb'^@?import\s[^";]*"([^"]+)";', re.MULTILINE)
# Types and notes for those who read the source, which are a third of its weight.
_COMMENT_LINES = re.compile(rb"^[ \t]*(?:/\*(?:(?!\*/).)*\*/|//[^\n]*)[ \t]*\n", re.M | re.S)
_INDENTATION = re.compile(rb"^[ \t]+", re.MULTILINE)


def static_files() -> dict[str, bytes]:
    paths = (path for path in sorted(STATIC.rglob("[!.]*")) if path.is_file())
    return {path.relative_to(STATIC).as_posix(): _trimmed(path) for path in paths}


def _trimmed(path: Path) -> bytes:
    if path.suffix not in (".js", ".css"):
        return path.read_bytes()
    return _INDENTATION.sub(b"", _COMMENT_LINES.sub(b"", path.read_bytes()))


def imported_by(entries: tuple[str, ...], files: Mapping[str, bytes]) -> list[str]:
    found = list(entries)
    for name in found:
        for relative in _IMPORT.findall(files[name]):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative.decode()))
            if path not in found:
                found.append(path)
    return found
