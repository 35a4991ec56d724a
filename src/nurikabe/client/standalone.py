"""The game's walk-through, and its board, each as one file that needs no server and no network."""

from __future__ import annotations

import json
import posixpath
import re
from collections.abc import Sequence
from functools import cache
from html import escape
from pathlib import Path
from string import Template, ascii_lowercase
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote

from nurikabe.client import STATIC
from nurikabe.model import ANY_SIZE, BLANK, Puzzle
from nurikabe.render.book.volume import GRADES
from nurikabe.render.kinds import Kind, stamp
from nurikabe.render.titles import MAX_TITLE, one_line
from nurikabe.words import ENGLISH, current_language, say, speaking

if TYPE_CHECKING:
    from nurikabe.deduce import Explanation

_MODULE_IMPORT = re.compile(r'^(import\s[^";]*|export\s[^";=(]*from\s)"([^"]+)";', re.MULTILINE)
_STYLE_IMPORT = re.compile(r'^@import "([^"]+)";', re.MULTILINE)
_TEXTURES = re.compile(r'<svg class="textures".*?</svg>', re.DOTALL)
# Indents, empty lines, and comments that start a line: a third of the whole.
_UNNEEDED = re.compile(r"^(?:\s|//.*\n|/\*(?s:.*?)\*/)+", re.MULTILINE)
_PLAIN_IN_AN_ADDRESS = " !$&'()*+,/:;=>?@[]^`{|}"
_JOINT_OF_LITERALS = re.compile(r"""["'`]\s*\+\s*["'`]""")
_ESCAPE = re.compile(r"\\(?:u[\da-fA-F]{4}|[nt\"])")
_ONE_KIND_OF_QUOTE = str.maketrans("'`", '""')


class Playable(NamedTuple):
    puzzle: Puzzle
    title: str = ""
    grade: object = None
    """Shown if it is one of the five."""


def walkthrough_page(explanation: Explanation, title: str) -> str:
    puzzle = explanation.puzzle
    data = {
        "puzzle": {"rows": puzzle.rows, "cols": puzzle.cols, "clues": puzzle.values},
        "explanation": explanation.to_json(),
    }
    texts = {
        "title": say("{title}, step by step", title=one_line(title)),
        "heading": one_line(title),
        "summary": explanation.summary,
        "no_script": say("This page needs JavaScript to show the steps."),
    }
    return _page("walkthrough", "learn/standalone", data, texts)


def player_page(
    puzzles: Sequence[Playable],
    title: str = "",
    *,
    labels: bool = False,
    language: str | None = None,
) -> str:
    """A page that plays the puzzles. It holds no solution: the rules judge the finish."""
    pack = [
        [_code(each.puzzle), each.grade if each.grade in GRADES else "", _short(each.title)]
        for each in puzzles
    ]
    title = _short(title) or (_short(puzzles[0].title) if len(puzzles) == 1 else "")
    with speaking(language):
        texts = {
            "title": title or say("Nurikabe"),
            "no_script": say("This puzzle needs JavaScript to draw its board."),
        }
        return _page("player", "player/player", {"pack": pack, "labels": labels}, texts)


def _short(title: str) -> str:
    return one_line(title)[:MAX_TITLE]


def _code(puzzle: Puzzle) -> str:
    """As `player/pack.js` reads it: `5x5:a3b2h1f4d`, where a letter counts empty cells.

    Progress is stored under it, so it must never change.
    """
    signs = {BLANK: ".", ANY_SIZE: "?"}
    text = "".join(signs.get(value) or f"{value}," for value in puzzle.values)
    text = re.sub(r"\.{1,26}", lambda run: ascii_lowercase[len(run[0]) - 1], text)
    return f"{puzzle.rows}x{puzzle.cols}:" + re.sub(r",(?!\d)", "", text)


def _page(kind: Kind, entry: str, data: object, texts: dict[str, str]) -> str:
    """The template of this kind, filled with the script and the style sheet named `entry`."""
    template = Path(__file__).with_name(f"{kind}.html").read_text(encoding="utf-8")
    return Template(template).substitute(
        {name: escape(text) for name, text in texts.items()} | _assets(entry),
        stamp=stamp(kind),
        language=current_language(),
        words=_in_a_script(_messages(entry, current_language())),
        data=_in_a_script(data),
    )


def _in_a_script(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


@cache
def _assets(entry: str) -> dict[str, str]:
    [textures] = _TEXTURES.findall(_read("index.html"))
    addresses = {
        path: f"data:text/javascript,{quote(source, _PLAIN_IN_AN_ADDRESS)}"
        for path, source in _modules(entry).items()
    }
    return {
        "style": _style(f"{entry}.css"),
        "textures": textures,
        "import_map": json.dumps({"imports": addresses}, indent=0),
        "script": f"{entry}.js",
    }


@cache
def _modules(entry: str) -> dict[str, str]:
    """The source of this module and of each that it needs, by path.

    Nothing can be relative to a `data:` address, so each import is made to give the path.
    """
    sources: dict[str, str] = {}

    def add(path: str) -> str:
        if path not in sources:
            sources[path] = ""  # modules may import each other
            sources[path] = _MODULE_IMPORT.sub(
                lambda found: f'{found[1]}"{add(_beside(path, found[2]))}";', _read(path)
            )
        return path

    add(f"{entry}.js")
    return sources


@cache
def _messages(entry: str, language: str) -> dict[str, object]:
    """Those of the catalogue whose English, and context if any, are literals in its modules."""
    if language == ENGLISH:
        return {}
    source = _JOINT_OF_LITERALS.sub("", "".join(_modules(entry).values()))
    source = _ESCAPE.sub(lambda found: json.loads(f'"{found[0]}"'), source)
    source = source.translate(_ONE_KIND_OF_QUOTE)
    return {
        key: message
        for key, message in json.loads(_read(f"words/{language}.json")).items()
        if all(f'"{part}"' in source for part in key.translate(_ONE_KIND_OF_QUOTE).split("\x04"))
    }


def _style(path: str) -> str:
    return _STYLE_IMPORT.sub(lambda found: _style(_beside(path, found[1])), _read(path))


def _beside(path: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))


def _read(path: str) -> str:
    return _UNNEEDED.sub("", (STATIC / path).read_text(encoding="utf-8"))
