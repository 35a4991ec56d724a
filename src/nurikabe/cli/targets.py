"""Where pictures, pages and books are written, so that no kind takes the place of another."""

from __future__ import annotations

import re
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import click

from nurikabe.cli.output import file_stem
from nurikabe.formats import WRITERS
from nurikabe.model import InputError
from nurikabe.render.kinds import Kind, kind_of

if TYPE_CHECKING:
    from nurikabe.formats import Entry

FIELDS = ("n", "id", "title", "grade", "size", "kind")

_HOLDS: dict[Kind, str] = {
    "puzzle": "a picture of a puzzle",
    "solution": "a picture of a solution",
    "book": "a book",
    "player": "a puzzle to play",
    "walkthrough": "a walk-through",
}
_SUFFIXES = {".svg", ".png", ".pdf", ".html", ".jsonl", ".toml"}
_SUFFIXES |= {writer.suffix for writer in WRITERS.values()}
_FIELD = re.compile(r"\{(\w*)(?::0?(\d)d?)?\}")

force = click.option(
    "--force", is_flag=True, help="Replace a file that holds another kind of thing."
)


def refuse_another_kind(output: str, kind: Kind, suffix: str) -> None:
    """For a file that the user named. One that does not say what it is goes by its name."""
    path = Path(output)
    if output == "-" or not path.is_file() or not path.stat().st_size:
        return
    held, remedy = kind_of(path), "give another name, or --force"
    if held and held != kind:
        raise InputError(
            f"holds {_HOLDS[held]}, which {_HOLDS[kind]} would replace; {remedy}", output
        )
    if not held and path.suffix.lower() in _SUFFIXES - {suffix}:
        raise InputError(
            f"is not named as a {suffix} file, so it is not replaced; {remedy}", output
        )


def is_pattern(output: str) -> bool:
    """Braces around anything else are part of a name, unless they look like a mistyped field."""
    fields = [found[1] for found in _FIELD.finditer(output)]
    if not set(fields) & set(FIELDS):
        return False
    if unknown := [name for name in fields if name not in FIELDS]:
        known = ", ".join(f"{{{name}}}" for name in FIELDS)
        raise click.UsageError(f"A pattern has no {{{unknown[0]}}}: it takes {known}.")
    return True


class Names:
    """A file for each puzzle of a run, in a folder or after a pattern."""

    def __init__(self, output: str, kind: Kind, suffix: str, replaces_any: bool) -> None:
        self._output, self._kind, self._suffix = output, kind, suffix
        self._replaces_any = replaces_any
        self._copies: dict[str, int] = {}

    def in_folder(self, entry: Entry, number: int) -> Path:
        return self._free(Path(self._output, file_stem(entry.id) + self._suffix))

    def after_pattern(self, entry: Entry, number: int) -> Path:
        title, grade = (entry.fields.get(name) for name in ("title", "grade"))
        values = {
            "n": str(number),
            "id": entry.id,
            "title": title if isinstance(title, str) and title else entry.id,
            "grade": grade if isinstance(grade, str) and grade else "ungraded",
            "size": f"{entry.puzzle.rows}x{entry.puzzle.cols}",
            "kind": self._kind,
        }
        name = _FIELD.sub(lambda at: file_stem(values[at[1]]).zfill(int(at[2] or 0)), self._output)
        if name.endswith("/") or Path(name).is_dir():
            return self._free(Path(name, file_stem(entry.id) + self._suffix))
        has_suffix = name.lower().endswith((self._suffix, self._suffix.replace(".html", ".htm")))
        return self._free(Path(name if has_suffix else name + self._suffix))

    def _free(self, wanted: Path) -> Path:
        path = self._unused(wanted)
        while not self._may_replace(path):
            path = self._unused(path.with_stem(f"{path.stem}-{self._kind}"))
        return path

    def _unused(self, wanted: Path) -> Path:
        """Numbered if this run has had the name, in any letter case."""
        key, path = str(wanted).casefold(), wanted
        copies = count(self._copies.get(key, 1) + 1)
        while str(path).casefold() in self._copies:
            self._copies[key] = next(copies)
            path = wanted.with_stem(f"{wanted.stem}-{self._copies[key]}")
        self._copies[str(path).casefold()] = 1
        return path

    def _may_replace(self, path: Path) -> bool:
        """A file that does not say what it is, as those of version 1.0 do not, may be a puzzle."""
        if self._replaces_any or not path.is_file() or not path.stat().st_size:
            return True
        return (kind_of(path) or "puzzle") == self._kind
