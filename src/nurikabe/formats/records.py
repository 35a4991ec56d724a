"""JSON: our records, one to a line or in an array, and bare grids as arrays of rows."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import replace

from nurikabe.formats import grid, jsonstream
from nurikabe.formats.entry import Entry, Found, attempt, record
from nurikabe.formats.text import Line
from nurikabe.model import InputError, Solution


def read(pieces: Iterator[str]) -> Iterator[Found]:
    for value in jsonstream.split(pieces):
        yield value if isinstance(value, InputError) else attempt(value.number, _read, value.text)


def _read(text: str) -> Entry:
    try:
        fields = json.loads(text)
    except ValueError as error:
        raise InputError(f"this is not valid JSON: {error}") from None
    if not isinstance(fields, dict) or not isinstance(fields.get("grid"), list):
        raise InputError("a record needs a 'grid'")
    found = next(grid.read([Line(0, str(row)) for row in fields.pop("grid")]), None)
    if not isinstance(found, Entry):
        raise found or InputError("the grid is empty")
    rows = fields.pop("solution", None) or ()
    sea = [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "#"]
    solution = Solution.from_sea(found.puzzle, sea) if rows else None
    others = {key: value for key, value in fields.items() if key not in ("id", "rows", "cols")}
    return replace(found, id=str(fields.get("id", "")), solution=solution, fields=others)


def write(entry: Entry) -> str:
    fields = record(entry)
    if entry.solution:
        fields["solution"] = entry.solution.grid
    return json.dumps(fields | {k: v for k, v in entry.fields.items() if k not in fields})
