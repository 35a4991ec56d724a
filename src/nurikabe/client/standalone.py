"""The game's walk-through as one file that needs no server and no network."""

from __future__ import annotations

import json
import posixpath
import re
from base64 import b64encode
from html import escape
from pathlib import Path
from string import Template

from nurikabe.client import STATIC
from nurikabe.deduce import Explanation

_SCRIPT, _STYLE = "learn/standalone.js", "learn/standalone.css"
_MODULE_IMPORT = re.compile(r'^(import\s[^";]*)"([^"]+)";', re.MULTILINE)
_STYLE_IMPORT = re.compile(r'^@import "([^"]+)";', re.MULTILINE)
_TEXTURES = re.compile(r'<svg class="textures".*?</svg>', re.DOTALL)


def walkthrough_page(explanation: Explanation, title: str) -> str:
    puzzle = explanation.puzzle
    data = {
        "puzzle": {"rows": puzzle.rows, "cols": puzzle.cols, "clues": puzzle.values},
        "explanation": explanation.to_json(),
    }
    [textures] = _TEXTURES.findall(_read("index.html"))
    template = Path(__file__).with_suffix(".html").read_text(encoding="utf-8")
    return Template(template).substitute(
        title=escape("".join(each if each.isprintable() else " " for each in title)),
        summary=escape(explanation.summary),
        style=_style(_STYLE),
        textures=textures,
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        import_map=json.dumps({"imports": _modules(_SCRIPT)}, indent=0),
        script=_SCRIPT,
    )


def _modules(entry: str) -> dict[str, str]:
    """A `data:` address for this module and for each that it needs, by path.

    Nothing can be relative to such an address, so each import is made to give the path.
    """
    addresses: dict[str, str] = {}

    def add(path: str) -> str:
        if path not in addresses:
            addresses[path] = ""  # modules may import each other
            source = _MODULE_IMPORT.sub(
                lambda found: f'{found[1]}"{add(_beside(path, found[2]))}";', _read(path)
            )
            addresses[path] = f"data:text/javascript;base64,{b64encode(source.encode()).decode()}"
        return path

    add(entry)
    return addresses


def _style(path: str) -> str:
    return _STYLE_IMPORT.sub(lambda found: _style(_beside(path, found[1])), _read(path))


def _beside(path: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))


def _read(path: str) -> str:
    return (STATIC / path).read_text(encoding="utf-8")
