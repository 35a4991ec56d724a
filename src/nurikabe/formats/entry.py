"""A puzzle as a file holds it: with a name, and perhaps marks, a solution and other fields."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from nurikabe.model import InputError, Marks, Puzzle, Solution
from nurikabe.model.plain_text import plain_title

_MADE_UP_ID = re.compile(r"(puzzle|stdin|link)(-\d+)?")  # what reading calls a nameless puzzle


@dataclass(frozen=True)
class Entry:
    """One puzzle of an input, with all that came with it."""

    id: str
    puzzle: Puzzle
    marks: Marks = field(default_factory=Marks)
    solution: Solution | None = None
    """The solution that the input claims. It has not been checked against the rules."""
    fields: Mapping[str, object] = field(default_factory=dict, hash=False)
    """A record's other fields, such as `title` or `grade`."""
    source: str | None = field(default=None, compare=False)
    line: int | None = field(default=None, compare=False)
    notes: tuple[str, ...] = field(default=(), compare=False)
    """What a person should be told of how it was read, such as a picture's doubtful cells."""


class ReadingWarning(UserWarning):
    """One of an entry's `notes`, from `parse` or `read`."""


Found = Entry | InputError
"""What a reader yields for each puzzle, so that a bad one does not stop the rest."""


def record(entry: Entry) -> dict[str, Any]:
    """The fields that every record starts with."""
    puzzle = entry.puzzle
    return {"id": entry.id, "rows": puzzle.rows, "cols": puzzle.cols, "grid": puzzle.grid}


def title_of(entry: Entry) -> str | None:
    """Its title, or else its id, which for a file of one puzzle is the file's name."""
    title = entry.fields.get("title")
    own_id = None if _MADE_UP_ID.fullmatch(entry.id) else entry.id
    return plain_title(title if isinstance(title, str) else None) or plain_title(own_id)


def attempt(line: int, reader: Callable[..., Entry], *arguments: object) -> Found:
    """The puzzle that starts on this line, or the reason that it cannot be read."""
    try:
        return replace(reader(*arguments), line=line)
    except InputError as error:
        return error.at(line=line)
