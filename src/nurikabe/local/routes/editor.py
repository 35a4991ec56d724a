"""The editor: reading, judging, repairing, explaining and exporting any puzzle."""

from __future__ import annotations

from collections.abc import Iterator
from urllib.parse import quote

from nurikabe.deduce.steps import Json
from nurikabe.formats import write
from nurikabe.game import hints
from nurikabe.game.errors import RefusedError
from nurikabe.local.visit import File, Visit, route
from nurikabe.model import Puzzle
from nurikabe.words import paragraph
from nurikabe.workbench import editor_jobs
from nurikabe.workbench.editor_jobs import PATIENT_SECONDS, VERDICT_SECONDS

# These two need Pillow and ReportLab.
_FILE_KINDS = {
    name: kind for name, kind in editor_jobs.FILE_KINDS.items() if name not in ("png", "pdf")
}


def _puzzle(visit: Visit) -> Puzzle:
    return Puzzle.from_values(visit.body["rows"], visit.body["cols"], visit.body["clues"])


@route("POST", "/editor/read")
def read_puzzles(visit: Visit) -> Json:
    return editor_jobs.read(visit.content, visit.query.get("from"))


@route("POST", "/editor/verdict")
def judge_puzzle(visit: Visit) -> Iterator[Json]:
    patient = visit.query.get("patient") == "true"
    return editor_jobs.verdicts(_puzzle(visit), PATIENT_SECONDS if patient else VERDICT_SECONDS)


@route("POST", "/editor/repairs")
def repair_puzzle(visit: Visit) -> Iterator[Json]:
    return editor_jobs.offers(_puzzle(visit), visit.body.get("locked", ()), PATIENT_SECONDS)


@route("POST", "/editor/fill")
def fill_puzzle(visit: Visit) -> Json:
    wish = visit.body.get("marks"), visit.body.get("grade")
    return editor_jobs.fill(_puzzle(visit), *wish, PATIENT_SECONDS)


@route("POST", "/editor/walkthrough")
def explain_puzzle(visit: Visit) -> Json:
    return hints.explanation(_puzzle(visit))


@route("POST", "/editor/link")
def link_to_puzzle(visit: Visit) -> Json:
    return {"url": write(_puzzle(visit), "puzzlink")}


@route("GET", "/editor/formats")
def list_formats(_: Visit) -> list[Json]:
    return [
        {"name": name, "label": editor_jobs.label_of(name), "suffix": kind.suffix}
        for name, kind in _FILE_KINDS.items()
    ]


@route("POST", "/editor/export")
def export_puzzle(visit: Visit) -> File:
    body = visit.body
    if (name := body.get("format", "svg")) not in _FILE_KINDS:
        raise RefusedError("invalid", "That format needs a server, and this site has none.")
    wish = name, body.get("title", ""), body.get("marks"), body.get("sea")
    content, notes = editor_jobs.export(_puzzle(visit), *wish, "a4")
    note = {"X-Note": quote(paragraph(*notes))} if notes else {}
    return File(content, {"Content-Type": _FILE_KINDS[name].media_type, **note})
