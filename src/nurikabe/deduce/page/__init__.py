"""An explanation as one self-contained web page."""

from __future__ import annotations

import json
from html import escape
from importlib.resources import files
from string import Template

from nurikabe.deduce.explaining import Explanation


def walkthrough(explanation: Explanation, title: str = "Nurikabe") -> str:
    """A page that steps through the explanation, and needs nothing else to run."""
    puzzle = explanation.puzzle
    data = {"rows": puzzle.rows, "cols": puzzle.cols, "values": puzzle.values}
    return Template(_part("page.html")).substitute(
        title=escape("".join(each if each.isprintable() else " " for each in title)),
        summary=escape(explanation.summary),
        style=_part("page.css"),
        script=_part("page.js"),
        data=json.dumps(data | explanation.to_json(), separators=(",", ":")).replace(
            "<", "\\u003c"
        ),
    )


def _part(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")
