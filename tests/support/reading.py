"""A small puzzle for the tests of formats, and short ways to see how a text is read."""

import pytest

from nurikabe import InputError, read
from support.boards import drawn, puzzle_of

SAMPLE = "2..../...../..4../....1"
PUZZLE = puzzle_of(SAMPLE)


def shown(text, format=None):  # noqa: A002
    """The puzzle and marks of each entry."""
    return [(entry.puzzle, entry.marks) for entry in read(text, format)]


def boards(*texts):
    return [drawn(text) for text in texts]


def refusal(text, format=None):  # noqa: A002
    with pytest.raises(InputError) as caught:
        read(text, format)
    return str(caught.value)
