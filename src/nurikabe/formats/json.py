"""JSON: our records, one to a line or in an array, and bare grids as arrays of rows."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from nurikabe.formats.catalogue import read_text
from nurikabe.formats.entry import Entry, Found, attempt, record
from nurikabe.formats.reading import detect, json_stream
from nurikabe.formats.reading.faults import advised, not_valid
from nurikabe.formats.reading.grids.plausibility import (
    advice_for_table,
    is_flattened,
    is_table_of_numbers,
)
from nurikabe.formats.reading.grids.splitting import read_cells, token_rows
from nurikabe.formats.reading.grids.symbols import Row, interpret
from nurikabe.formats.reading.lines import Line, quoted, tidy
from nurikabe.formats.spelling import Cells, entry_of, solution_of, whole_number
from nurikabe.model import InputError, Marks, Puzzle
from nurikabe.model.grid import in_rows
from nurikabe.words import listed, say

_GRID_KEYS = (
    "grid",
    "puzzle",
    "problem",
    "board",
    "cells",
    "clues",
    "url",
    "matrix",
    "data",
    "rows",
)
_SIZE_KEYS = {"rows": ("rows", "height"), "cols": ("cols", "columns", "width")}
_SOLUTIONS = re.compile("solution|answer", re.IGNORECASE)
_MOST_KEYS_NAMED = 6
_FLAT_ARRAY = r"\[[^\[\]{}]*\]"
_LOOSE_ROWS = re.compile(rf"\[\s*(?:{_FLAT_ARRAY}\s*(?:,\s*)?)+\]")


class _Record(NamedTuple):
    fields: dict[str, Any]
    source: object
    """The part of the document that it was made from."""


def read(pieces: Iterator[str]) -> Iterator[Found]:
    for value in json_stream.split(pieces):
        if isinstance(value, InputError):
            yield value
            continue
        try:
            loaded = _load(value)
        except InputError as error:
            yield error.at(line=value.number)
            continue
        records = _records_in(loaded)
        is_nested = records[0].source is not loaded
        lines = json_stream.lines_within(value, loaded) if is_nested else {}
        for number, (fields, source) in enumerate(records, 1):
            found = attempt(lines.get(id(source), value.number), _read_record, fields)
            if isinstance(found, InputError) and (name := _name_of(fields, number, len(records))):
                cause = say("record {name}: {cause}", name=name, cause=found.cause)
                found = InputError(cause, line=found.line)
            yield found


def _name_of(fields: Mapping[str, Any], number: int, records: int) -> str:
    name = _take(dict(fields), "id")
    return quoted(str(name)) if name is not None else str(number) if records > 1 else ""


def _load(value: Line) -> object:
    try:
        return json_stream.load(value.text)
    except json.JSONDecodeError as error:
        cause = not_valid("JSON", error.msg.lower().removesuffix(" at"), value.text, error.pos)
        line = value.number + min(error.lineno - 1, value.text.rstrip().count("\n"))
    except InputError:
        raise
    except ValueError:
        cause, line = say("this is not valid JSON: a number is too long"), value.number
    with suppress(ValueError):
        return json_stream.load(json_stream.without_last_commas(value.text))
    text = tidy(value.text)
    if _LOOSE_ROWS.fullmatch(text):  # as Python or NumPy prints a grid
        rows = (row.strip("[], \n") for row in re.findall(_FLAT_ARRAY, text))
        return [[t.strip("'\" \n") for t in row.split("," if "," in row else None)] for row in rows]
    raise InputError(cause, line=line)


def _records_in(value: object) -> list[_Record]:
    """The records of a value that is one, a bare grid, or a collection of either."""
    if isinstance(value, dict):
        if _grid_key(value):
            return [_Record(value, value)]
        inner = [_Record({"id": key} | v, v) for key, v in value.items() if _is_record(v)]
        for each in (v for key, v in value.items() if not _SOLUTIONS.match(key)):
            if _is_collection(each) or (isinstance(each, dict) and not _is_record(each)):
                inner += [found for found in _records_in(each) if _grid_key(found.fields)]
        return inner or [_Record(value, value)]
    if isinstance(value, list) and _is_collection(value):
        return [_Record(v if isinstance(v, dict) else {"grid": v}, v) for v in value]
    return [_Record({"grid": value}, value)]


def _is_record(value: object) -> bool:
    return isinstance(value, dict) and _grid_key(value) is not None


def _is_collection(value: object) -> bool:
    def is_puzzle(each: object) -> bool:
        if isinstance(each, list):
            return any(isinstance(row, list) for row in each)
        return _is_record(each) or (isinstance(each, str) and detect.is_link(each))

    return isinstance(value, list) and any(map(is_puzzle, value))


def _grid_key(fields: Mapping[str, Any]) -> str | None:
    keys = {key.lower(): key for key in fields}
    for name in _GRID_KEYS:
        value = fields[keys[name]] if name in keys else None
        is_text = isinstance(value, str) and (name == "grid" or "\n" in value or "/" in value)
        if is_text or (isinstance(value, list) and not _is_collection(value)):
            return keys[name]
    return None


def _read_record(fields: dict[str, Any]) -> Entry:
    key = _grid_key(fields)
    if key is None:
        raise _no_grid(fields)
    others = dict(fields)
    grid, name = others.pop(key), _take(others, "id")
    size = {axis: _side(_take(others, *keys), axis) for axis, keys in _SIZE_KEYS.items()}
    side = others.get("size")  # files mean many things by it, so it only folds a flat grid
    is_cells = isinstance(grid, str) or all(type(cell) is int for cell in grid)
    if is_cells and type(side) is int and len(grid) == side * side and not any(size.values()):
        size = {"rows": side, "cols": side}
    if isinstance(grid, str) and _is_flat(grid, size):
        grid = list(grid)
    try:
        entry = _read_text(grid) if isinstance(grid, str) else entry_of(_read_rows(grid, size))
    except InputError as error:
        raise InputError(_placed(error, key)) from None
    puzzle = entry.puzzle
    _check_stated_size(puzzle, size)
    if not (size["rows"] and size["cols"]):
        _check_not_flattened(puzzle, grid)
    if not any(puzzle.values) and (key, grid) != ("grid", puzzle.grid):
        _check_no_clues_beside(key, others)
    marks = others.pop("marks", None)
    solution = solution_of(puzzle, _drawn(others.get("solution")))
    if solution:  # one that is drawn in some other way stays among the fields
        del others["solution"]
    return replace(
        entry,
        id="" if name is None else str(name).encode(errors="replace").decode(),
        marks=_read_marks(puzzle, marks) if marks else entry.marks,
        solution=solution,
        fields=others,
    )


def _placed(error: InputError, key: str) -> str:
    """The error's line is one of the grid's text, not of the file."""
    name, cause = quoted(key), error.cause
    if error.line == 1:
        return say("at the top of its {key}, {cause}", key=name, cause=cause)
    if error.line:
        return say("on line {line} of its {key}, {cause}", line=error.line, key=name, cause=cause)
    return cause


def _check_stated_size(puzzle: Puzzle, size: Mapping[str, int | None]) -> None:
    stated = f"{size['rows'] or puzzle.rows}x{size['cols'] or puzzle.cols}"
    if stated != (actual := f"{puzzle.rows}x{puzzle.cols}"):
        raise InputError(
            say("the record says {stated}, but its grid is {size}", stated=stated, size=actual)
        )


def _check_not_flattened(puzzle: Puzzle, grid: object) -> None:
    is_text = isinstance(grid, str)
    if is_flattened([puzzle.values], is_ours=not is_text) and puzzle.rows == 1:
        if not (is_text and detect.format_of(str(grid)) != "grid"):  # a link states its size
            raise _flat_grid(puzzle.cols)


def _flat_grid(cells: int) -> InputError:
    return InputError(
        say("this record has all {cells} cells in one row; give its 'rows' and 'cols'", cells=cells)
    )


def _check_no_clues_beside(key: str, others: Mapping[str, Any]) -> None:
    """A program may keep a player's empty board in one field, and the clues in another."""
    for name, value in others.items():
        is_table = isinstance(value, list) and any(isinstance(v, list | dict) for v in value)
        if is_table and not _SOLUTIONS.match(name):
            raise InputError(
                say(
                    "this record's {key} has no clues; "
                    "if they are under {other}, write them in the grid, and else remove that field",
                    key=quoted(key),
                    other=quoted(name),
                )
            )


def _no_grid(fields: Mapping[str, Any]) -> InputError:
    cause = say("a record needs a 'grid', a list of rows such as \". . 3\"")
    if path := _path_to_rows(fields):
        under = " > ".join(map(quoted, path))
        advice = say("if the rows under {keys} are the puzzle, name them 'grid'", keys=under)
        cause = advised(cause, advice)
    elif keys := [quoted(key) for key in islice(fields, _MOST_KEYS_NAMED)]:
        cause = say(
            "a record needs a 'grid', a list of rows such as \". . 3\", "
            "and this one has only {keys}",
            keys=listed([*keys, "..."] if len(fields) > len(keys) else keys, "comma"),
        )
    return InputError(cause)


def _path_to_rows(fields: Mapping[str, Any]) -> list[str]:
    """The keys that lead to the first array of arrays or of strings."""
    for key, value in fields.items():
        if isinstance(value, list) and value and all(isinstance(v, list | str) for v in value):
            return [key]
        if isinstance(value, dict) and (path := _path_to_rows(value)):
            return [key, *path]
    return []


def _is_flat(text: str, size: Mapping[str, int | None]) -> bool:
    """Whether the text is all the rows of a packed grid, with nothing between them."""
    rows, cols = size["rows"] or 0, size["cols"] or 0
    return min(rows, cols) > 1 and len(text) == rows * cols and not re.search("[\n/,]", text)


def _take(fields: dict[str, Any], *names: str) -> object:
    return next((fields.pop(key) for key in list(fields) if key.lower() in names), None)


def _side(value: object, axis: str) -> int | None:
    side = None if value is None else whole_number(tidy(str(value)).strip())
    if value is not None and not side:
        raise InputError(
            say(
                "{key} is a whole number from 1, not {text}",
                key=repr(axis),
                text=quoted(str(value)),
            )
        )
    return side


def _read_text(text: str) -> Entry:
    text = tidy(text).replace("\r", "")
    name = detect.format_of(text)
    found = list(read_text(text.replace("/", "\n") if name == "grid" else text, name))
    if len(found) != 1:
        raise InputError(
            say("a record holds one puzzle, and this one holds {puzzles}", puzzles=len(found))
        )
    if isinstance(found[0], InputError):
        raise found[0]
    return found[0]


def _read_rows(grid: Sequence[Any], size: Mapping[str, int | None]) -> Cells:
    rows, cols = size["rows"], size["cols"]
    if not grid:
        raise InputError(say("the grid is empty"))
    is_text = all(isinstance(row, str) for row in grid)
    is_flat = not any(isinstance(row, list) for row in grid)
    if is_flat and rows and cols and len(grid) == rows * cols and not (is_text and cols == 1):
        grid, is_text = in_rows(grid, cols), False
    if is_text:
        return read_cells([Line(0, tidy(row)) for row in grid])
    if all(isinstance(row, dict) for row in grid):
        raise InputError(
            say(
                "this record lists its cells as objects, whose keys and base cannot be known; "
                "give it a 'grid', a list of rows such as \". . 3\""
            )
        )
    if len(grid) > 1 and not (rows and cols) and all(type(cell) is int for cell in grid):
        raise _flat_grid(len(grid))
    if not all(isinstance(row, list) for row in grid):
        raise InputError(say("a grid's rows are all strings, or all arrays of cells"))
    cells = interpret([Row(None, [_token(cell) for cell in row]) for row in grid])
    if (rows, cols) != (len(cells), len(cells[0])) and is_table_of_numbers(cells):
        cause = say(
            "this was read as a {size} grid whose clues touch", size=f"{len(cells)}x{len(cells[0])}"
        )
        advice = say(
            "{advice}, or give its 'rows' and 'cols' to keep this reading",
            advice=advice_for_table(cells),
        )
        raise InputError(advised(cause, advice))
    return cells


def _token(cell: object) -> str:
    return "" if cell is None else tidy(cell if isinstance(cell, str) else json.dumps(cell)).strip()


def _drawn(value: object) -> list[list[str]]:
    """The tokens of a solution or of marks, given as rows of text."""
    if isinstance(value, list) and all(isinstance(row, str) for row in value):
        return token_rows(value)
    return []


def _read_marks(puzzle: Puzzle, value: object) -> Marks:
    drawn = _drawn(value)
    signs = {(r, c): sign for r, row in enumerate(drawn) for c, sign in enumerate(row)}
    is_whole = [len(row) for row in drawn] == [puzzle.cols] * puzzle.rows
    if not is_whole or not set(signs.values()) <= set("#+."):
        raise InputError(say("'marks' has a row of #, + and . for each row of the grid"))
    return Marks(*([at for at, sign in signs.items() if sign == mark] for mark in "#+"))


def write(entry: Entry) -> str:
    fields = record(entry)
    if entry.marks:
        signs = dict.fromkeys(entry.marks.sea, "#") | dict.fromkeys(entry.marks.land, "+")
        rows, cols = range(entry.puzzle.rows), range(entry.puzzle.cols)
        fields["marks"] = ["".join(signs.get((row, col), ".") for col in cols) for row in rows]
    if entry.solution:
        fields["solution"] = entry.solution.grid
    return json.dumps(fields | {k: v for k, v in entry.fields.items() if k not in fields})
