"""Cutting a stream of JSON into records, so that its length is free and a bad one harms no other.

Records may stand one to a line, over several lines, or in one array.
"""

from __future__ import annotations

import json
import math
import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, Final

from nurikabe.formats.reading.detect import ASSIGNMENT
from nurikabe.formats.reading.faults import too_large
from nurikabe.formats.reading.lines import MAX_BYTES, Line, byte_length, quoted
from nurikabe.model import InputError
from nurikabe.words import say

MAX_DEPTH: Final = 32

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\\n]++|\\.)*+(?P<closed>")?|[\[\]{}]')
_STRING_OR_LAST_COMMA = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?|(?<![\[{,]),(?=\s*+[\]}])')
_DEPTH_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}
_SPACE = re.compile(r"[\s\x1a\x1e]*")


class _Cursor:
    """A place in a stream of lines."""

    def __init__(self, pieces: Iterator[str]) -> None:
        self._pieces = pieces
        self.text = ""
        self.at = 0
        self.line = 1

    def advance(self) -> bool:
        """Moves to the next piece, if there is one."""
        self.line += self.text.endswith("\n")
        self.text, self.at = next(self._pieces, ""), 0
        return bool(self.text)

    def extend(self) -> bool:
        """Joins the rest of this piece to the next, if they are parts of one long line."""
        more = "" if self.text.endswith("\n") else next(self._pieces, "")
        if more:
            self.text, self.at = self.text[self.at :] + more, 0
        return bool(more)

    def peek(self) -> str:
        """Moves to the next character that is no space. At the end it is empty."""
        while True:
            space = _SPACE.match(self.text, self.at)
            self.at = space.end() if space else self.at
            if self.at < len(self.text) or not self.advance():
                return self.text[self.at : self.at + 1]

    def skip_line(self) -> str:
        rest = self.text[self.at :]
        while not self.text.endswith("\n") and self.advance():
            pass
        self.at = len(self.text)
        return rest.strip()


def load(text: str) -> Any:
    """One JSON value, within the limit on nesting. Its numbers are finite, so it can be written."""
    steps = (_DEPTH_STEPS.get(token[0], 0) for token in _STRING_OR_BRACKET.finditer(text))
    if text.count("[") + text.count("{") > MAX_DEPTH and max(accumulate(steps)) > MAX_DEPTH:
        raise InputError(
            say("the JSON is nested too deeply; the limit is {limit}", limit=MAX_DEPTH)
        )
    return json.loads(
        text,
        strict=False,
        parse_constant=lambda _: None,
        parse_float=_finite,
        object_pairs_hook=_fields,
    )


def without_last_commas(text: str) -> str:
    """JSON forbids a comma after the last item, but people and JavaScript write one."""
    return _STRING_OR_LAST_COMMA.sub(lambda found: "" if found[0] == "," else found[0], text)


def lines_within(text: Line, value: object) -> dict[int, int]:
    """The line on which each object and array of a loaded value starts, by its `id`."""
    starts = (token.start() for token in _STRING_OR_BRACKET.finditer(text.text) if token[0] in "[{")
    lines, line, at = {}, text.number, 0
    for container, start in zip(_containers(value), starts, strict=False):
        line, at = line + text.text.count("\n", at, start), start
        lines[id(container)] = line
    return lines


def _containers(value: object) -> Iterator[object]:
    if isinstance(value, dict | list):
        yield value
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _containers(inner)


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        for key, value in pairs:
            if fields[key] != value:
                raise InputError(say("the field {key} is given twice", key=quoted(key)))
    return fields


def _finite(number: str) -> float | None:
    return float(number) if math.isfinite(float(number)) else None


def split(pieces: Iterator[str]) -> Iterator[Line | InputError]:
    """The text of each value at the top, or of each object in an array at the top."""
    cursor = _Cursor(pieces)
    open_array: int | None = None
    stray: InputError | None = None
    is_json_lines = False
    while sign := cursor.peek():
        line = cursor.line
        if sign == "," or (sign == "]" and open_array):
            cursor.at += 1
            open_array = open_array if sign == "," else None
        elif sign in "[{":
            cursor.at += 1
            if sign == "[" and not open_array and cursor.peek() == "{":
                open_array = line
                continue
            value = _rest_of_value(cursor, sign, line)
            is_json_lines |= sign == "{" and cursor.line == line and not open_array
            if stray and is_json_lines:
                yield stray
            stray = None
            yield value
        elif assignment := re.compile(ASSIGNMENT).match(cursor.text, cursor.at):
            cursor.at = assignment.end()
        elif not (text := cursor.skip_line()).startswith(("#", "//", "/*", "```")):
            # Around a document this is a title or a note. Among records it is a broken one.
            error = InputError(
                say("expected a JSON record, not {text}", text=quoted(text)), line=line
            )
            if is_json_lines or open_array:
                yield error
            else:
                stray = stray or error
    if open_array:
        yield InputError(say("the JSON array that starts here is never closed"), line=open_array)


def _rest_of_value(cursor: _Cursor, opening: str, line: int) -> Line | InputError:
    parts = [opening, "\n" * (cursor.line - line)]
    size = depth = 1
    while depth:
        end = len(cursor.text)
        for token in _STRING_OR_BRACKET.finditer(cursor.text, cursor.at):
            sign = token[0][0]
            depth += _DEPTH_STEPS.get(sign, 0)
            if not depth:
                end = token.end()
                break
            if sign == '"' and not token["closed"] and token.end() >= end - 1:
                end = token.start() if not cursor.text.endswith("\n") else end
                break
        part, cursor.at = cursor.text[cursor.at : end], end
        size += byte_length(part)
        if size <= MAX_BYTES:
            parts.append(part)
        if depth and len(cursor.text) - end > MAX_BYTES:  # a string without end
            cursor.skip_line()
            return too_large(line)
        if not depth or cursor.extend():
            continue
        if not cursor.advance() or cursor.text.startswith("{"):
            break  # cut short, and the next record starts here
    if size > MAX_BYTES:
        return too_large(line)
    return Line(line, "".join(parts))
