"""What the messages of several formats share.

A message is whole clauses without a last stop, as it follows a file's name and line.
"""

from __future__ import annotations

from nurikabe.formats.reading.lines import quoted
from nurikabe.model import InputError
from nurikabe.words import ENGLISH, current_language, say

_BEFORE_A_FAULT = 10  # characters that are quoted


def advised(cause: str, advice: str) -> str:
    return say("{cause}; {advice}", cause=cause, advice=advice)


def option(format_name: str) -> str:
    """The way to settle a doubt. It is the same in every language: the page makes it a button."""
    return f"--from {format_name}"


def too_large(line: int | None = None) -> InputError:
    return InputError(say("the input is too large; the limit is 1 MB a puzzle"), line=line)


def other_genre(genre: str, line: int | None = None) -> InputError:
    cause = say("this file is a {genre} puzzle, not a Nurikabe", genre=quoted(genre))
    return InputError(cause, line=line)


def other_genre_of_link(genre: str) -> InputError:
    return InputError(say("this link is a {genre} puzzle, not a Nurikabe", genre=quoted(genre)))


def cut_link(cause: str) -> InputError:
    return InputError(advised(cause, say("copy the whole address")))


def link_lacks_rows(read: int, rows: int) -> InputError:
    return cut_link(
        say("this link ends early, after {read} of its {rows} rows", read=read, rows=rows)
    )


def not_valid(syntax: str, reason: str, text: str, at: int) -> str:
    """A parser's `reason` is English, so other languages quote the text around the fault."""
    if current_language() == ENGLISH:
        return f"this is not valid {syntax}: {reason}"
    near = " ".join(text[max(at - _BEFORE_A_FAULT, 0) : at + _BEFORE_A_FAULT].split())
    return say("this is not valid {format}, near {text}", format=syntax, text=quoted(near))
