"""The puzzles that a command was given."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import click

from nurikabe.cli.output import warn
from nurikabe.formats import Entry, read_inputs
from nurikabe.model import InputError, Puzzle


@dataclass(frozen=True, slots=True)
class _Entries:
    inputs: Sequence[str]
    from_format: str | None

    def __iter__(self) -> Iterator[Entry | InputError]:
        # A batch's thread may be waiting for input when Python exits, and closing a stream that is
        # being read is fatal. This reference keeps it from being closed.
        _stdin = sys.stdin
        for found in read_inputs(self.inputs, self.from_format):
            if isinstance(found, Entry):
                _say_notes(found)
            yield found

    def __length_hint__(self) -> int:
        """For the progress line: how many there are if all are in record files, or else 0."""
        paths = [Path(name) for name in self.inputs]
        with suppress(OSError):  # reported when that file's turn comes
            if all(path.suffix == ".jsonl" and path.is_file() for path in paths):
                return sum(map(_count_lines, paths))
        return 0


def _say_notes(entry: Entry) -> None:
    """How an input was read is said by every command, so that no doubt is passed over."""
    for note in entry.notes:
        warn(str(InputError(note, entry.source, entry.line)))


def at_keyboard() -> bool:
    """Whether nothing is piped in."""
    return sys.stdin is None or sys.stdin.isatty()


def entries(inputs: Sequence[str], from_format: str | None) -> Iterable[Entry | InputError]:
    """Each puzzle, or what is wrong with it, as it is read. No INPUT means standard input."""
    if not inputs and at_keyboard():
        raise click.UsageError(
            "No puzzle given: name a file, a folder or a puzz.link URL, or - to type one in."
        )
    found = _Entries(inputs or ["-"], from_format)
    if "-" in inputs and at_keyboard():
        keys = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        warn(f"type or paste the puzzle, then press {keys} on a line of its own")
        return list(found)  # all of it first, so that no progress is drawn over the typing
    return found


def one_entry(
    inputs: Sequence[str], from_format: str | None, advice: str = "this takes only one"
) -> Entry:
    found: Entry | None = None
    for entry in entries(inputs, from_format):
        if isinstance(entry, InputError):
            raise entry
        if found is not None:
            raise InputError(f"the input holds several puzzles; {advice}")
        found = entry
    if found is None:
        raise InputError("the input holds no puzzle")
    return found


def refuse_to_replace(entry: Entry, output: str) -> None:
    """Fails if `output` is the file that the puzzle came from."""
    with suppress(OSError):  # either may be no file
        if entry.source and Path(entry.source).samefile(output):
            raise InputError("holds the puzzle itself, so it is not replaced", output)


def note_on_marks(entry: Entry) -> str:
    """For a command that starts from the clues: a line for standard error, if there are marks."""
    note = "its marks are left out, as this starts from the clues; `nurikabe hint` reads them"
    return f"{entry.id}: {note}" if entry.marks else ""


def title_of(entry: Entry) -> str:
    title = entry.fields.get("title")
    return title if isinstance(title, str) else ""


def _count_lines(path: Path) -> int:
    with path.open("rb") as lines:
        return sum(not line.isspace() for line in lines)


def kept_grid(name: str | None) -> Entry | None:
    """What `--keep` names."""
    return None if name is None else one_entry([name], None, "--keep takes one grid")


def excluded(names: Sequence[str]) -> Iterator[Puzzle]:
    """What `--exclude` names. One that cannot be read might be repeated, so it is an error."""
    for found in read_inputs(names) if names else ():
        if isinstance(found, InputError):
            raise found
        _say_notes(found)
        yield found.puzzle
