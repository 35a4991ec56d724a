"""What commands print and write, and the statuses that they exit with."""

from __future__ import annotations

import json
import os
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING

import click

from nurikabe.model import InputError

if TYPE_CHECKING:
    from nurikabe.formats import Entry
    from nurikabe.render import Board

# Control characters, those that reorder or break a line, and halves of surrogate pairs.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_GAP = "   "
_LONGEST_STEM = 60

NOT_UNIQUE = {
    "none": "it has no solution",
    "multiple": "it has several solutions",
    "timeout": "time ran out",
}


class Exit(IntEnum):
    """A batch exits with the highest."""

    OK = 0
    NONE = BROKEN = 1
    BAD_INPUT = 2
    MULTIPLE = 3
    TIMEOUT = 4
    INTERRUPTED = 130
    BROKEN_PIPE = 141

    @classmethod
    def of(cls, status: str) -> Exit:
        """The exit for one of the solver's four statuses."""
        return cls.OK if status == "unique" else cls[status.upper()]


@dataclass(frozen=True, slots=True)
class Style:
    """How output should look. It is found once and passed on, as workers have no terminal."""

    terminal: bool = False
    colour: bool = False
    columns: int | None = None
    unicode: bool = False

    @classmethod
    def of_stdout(cls) -> Style:
        if not sys.stdout.isatty():
            return cls()
        return cls(
            terminal=True,
            colour=not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb",
            columns=terminal_columns(sys.stdout.fileno()),
            unicode=sys.stdout.encoding.lower().startswith("utf"),
        )

    def board(self, board: Board) -> str:
        from nurikabe.render import to_terminal, to_text

        if not self.unicode:
            return to_text(board)
        return to_terminal(board, colour=self.colour, columns=self.columns)

    def side_by_side(self, left: Board, right: Board) -> str | None:
        """Two boards of one size, or None where there is no room for that."""
        pairs = zip(self.board(left).splitlines(), self.board(right).splitlines(), strict=True)
        lines = [_GAP.join(pair) for pair in pairs]
        return "\n".join(lines) if len(click.unstyle(lines[0])) <= (self.columns or 0) else None

    def caption(self, text: str) -> str:
        """A line beside a board. In a pipe it is a comment, so the output reads back as input."""
        return text if self.terminal else f"# {text}"

    def title(self, users_text: str) -> str:
        return self._painted(safe(users_text), "1")

    def dim(self, text: str) -> str:
        return self._painted(text, "2")

    def good(self, text: str) -> str:
        return self._painted(text, "32")

    def bad(self, text: str) -> str:
        return self._painted(text, "31")

    def _painted(self, text: str, code: str) -> str:
        return f"\x1b[{code}m{text}\x1b[0m" if self.colour else text


def terminal_columns(descriptor: int) -> int:
    try:
        return os.get_terminal_size(descriptor).columns or 80
    except OSError:
        return 80


def safe(users_text: str) -> str:
    """The text with whatever a terminal would obey spelt out, as in `\\x1b`."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], users_text)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + "s" * (number != 1)


def warn(text: str) -> None:
    click.echo(f"nurikabe: {safe(text)}", err=True)


def json_line(entry: Entry | Mapping[str, object], /, **fields: object) -> str:
    """A record that starts `id, rows, cols, grid`. It is ASCII, and so safe in any terminal."""
    from nurikabe.formats import record

    return json.dumps({**(entry if isinstance(entry, Mapping) else record(entry)), **fields})


def whole_record(entry: Entry) -> dict[str, object]:
    """All that came with the puzzle, for a command to add its own fields to."""
    from nurikabe.formats import write

    fields: dict[str, object] = json.loads(write(entry, "json"))
    return fields


def file_stem(users_text: str) -> str:
    """A name after the text, which cannot leave its folder."""
    return re.sub(r"[^\w-]+", "-", users_text)[:_LONGEST_STEM].strip("-") or "puzzle"


def write_file(path: str | Path, content: bytes | str) -> None:
    """Replaces the file whole or not at all. `-` is standard output."""
    data = content.encode() if isinstance(content, str) else content
    if str(path) == "-":
        click.echo(data, nl=False)
        return
    target = Path(path)
    try:
        if target.exists() and not target.is_file():  # a device or a pipe is not to be replaced
            target.write_bytes(data)
        else:
            _replace(target.resolve(), data)
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", str(path)) from None


def _replace(target: Path, data: bytes) -> None:
    draft = target.with_name(f".nurikabe-{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
