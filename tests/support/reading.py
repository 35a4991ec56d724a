"""A small puzzle for the tests of formats, and short ways to see how a text is read."""

import base64
import json
import zlib

import pytest

from nurikabe import InputError, read
from support.boards import drawn, puzzle_of

SAMPLE = "2..../...../..4../....1"
PUZZLE = puzzle_of(SAMPLE)
SPLINTERS = [
    *(sign.encode() for sign in "\n\r\t ,;|\"'#+-.01x?[]{}/%=<>&:²٣\\"),
    *(b"\n\n", b"\xff", b"\0", b"null", b"-1", b"9" * 5000, b"1e+99", b"3 3\n", b"+--+\n", b"A B"),
]


def damaged(data, rng):
    for _ in range(rng.randint(1, 4)):
        at = rng.randint(0, len(data))
        data = data[:at] + rng.choice([b"", rng.choice(SPLINTERS)]) + data[at + rng.randint(0, 3) :]
    return data


def shown(text, format=None):  # noqa: A002
    """The puzzle and marks of each entry."""
    return [(entry.puzzle, entry.marks) for entry in read(text, format)]


def boards(*texts):
    return [drawn(text) for text in texts]


def refusal(text, format=None):  # noqa: A002
    with pytest.raises(InputError) as caught:
        read(text, format)
    return str(caught.value)


def deflated(text):
    packer = zlib.compressobj(wbits=-15)
    return base64.b64encode(packer.compress(text.encode()) + packer.flush()).decode()


def penpa(margins=(0, 0, 0, 0), problem="", answer="", lines=(), clues=None):
    """The sample as Penpa+ would draw it, with any lines of the drawing replaced."""
    top, bottom, left, right = margins
    width, height = 5 + left + right, 4 + top + bottom
    points = {
        (row, col): (row + top + 2) * (width + 4) + col + left + 2
        for row in range(4)
        for col in range(5)
    }
    clues = clues or {cell: [str(clue), 1, "1"] for cell, clue in PUZZLE.clues.items()}
    numbers = json.dumps({points[cell]: clue for cell, clue in clues.items()})
    order = list(points.values())
    drawing = {
        0: f"square,{width},{height},38,0,1,1,9,9,9,9,0,0,0,0,Title: Dawn%2C late,Author: ,,,OFF",
        1: json.dumps(margins),
        3: f"{{zR:{{z_:[]}},zN:{numbers},zT:[],zF:zO{problem}}}",
        4: f"{{{answer}}}",
        5: json.dumps([b - a for a, b in zip([0, *order], order, strict=False)]),
        17: '["nurikabe"]',
    } | dict(lines)
    text = "\n".join(drawing.get(line, "") for line in range(19))
    return f"https://swaroopg92.github.io/penpa-edit/#m=edit&p={deflated(text)}"
