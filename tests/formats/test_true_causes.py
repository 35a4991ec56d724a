"""A private notation need not be read, but is never misread, nor refused for a false cause."""

import json

import pytest
from support.boards import puzzle_of
from support.reading import refusal

from nurikabe import parse

SQUARE = ".3.../..1../....3/.2.../1...1"
ROWS = SQUARE.split("/")
NUMBERS = [[int(cell.replace(".", "0")) for cell in row] for row in ROWS]
CLUES = puzzle_of(SQUARE).clues
EMPTY = [[0] * 5] * 5


def lines(rows):
    return "\n".join(rows)


def widened(blank, width):
    return lines("".join(c.replace(".", blank).rjust(width, blank) for c in row) for row in ROWS)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (widened(".", 2), "could be 2 characters wide"),
        (widened("0", 2), "could be 2 characters wide"),
        (widened(".", 3), "could be 3 characters wide"),
        ("00400 00000\n00000 00000\n00000 00030", "add up to 430"),
        (lines(f"{'ABCDE'[c]}{r + 1} {n}" for (r, c), n in CLUES.items()), "their coordinates"),
        (lines(f"({r},{c}) = {n}" for (r, c), n in CLUES.items()), "their coordinates"),
        (lines(f"clue({r}, {c}, {n})." for (r, c), n in CLUES.items()), "their coordinates"),
        ("1ee2ee3\neeeeeee\ne2ee2e1\nee4e1e2", "is no row of cells"),
        ("|".join(ROWS), "'.3...' at A1 looks like several cells"),
        ("A = [0 3 0 0;\n0 0 1 0;\n0 0 0 0;\n0 2 0 0;", "'=' is not a clue"),
        (",3\n,,1\n,,,,3\n,2\n1,,,,1", "keep their trailing separators"),
        (f"1\n5 5\n{lines(map(' '.join, ROWS))}", "a header holds only the grid's size"),
        (json.dumps({"grid": "".join(ROWS)}), "all 25 cells in one row"),
        (json.dumps({"cells": [n for row in NUMBERS for n in row]}), "all 25 cells in one row"),
        (json.dumps({"grid": EMPTY, "clues": NUMBERS}), "if they are under 'clues'"),
        (json.dumps({"board": EMPTY, "at": [{"r": 0, "n": 3}]}), "if they are under 'at'"),
    ],
)
def test_the_refusal_names_the_cause(text, cause):
    assert cause in refusal(text)


def test_what_the_refusals_advise_works():
    assert parse(widened(".", 2), "packed").cols == 10
    assert parse(json.dumps({"grid": "".join(ROWS), "rows": 5, "cols": 5})) == puzzle_of(SQUARE)
    assert parse(json.dumps({"grid": "".join(ROWS), "rows": 1, "cols": 25})).cols == 25


def test_an_empty_draft_of_ours_keeps_any_other_fields():
    assert parse(json.dumps({"grid": [". .", ". ."], "history": [[0, 1]]})).clues == {}
    assert parse(json.dumps({"grid": EMPTY, "solution": EMPTY, "tags": ["new"]})).clues == {}


@pytest.mark.parametrize(
    "text",
    [
        f"5 5\n{lines(ROWS)}\n0 0\n",
        lines("".join("⬜" if c == "." else f"{c}\ufe0f\u20e3" for c in row) for row in ROWS),
    ],
    ids=["a contest's input", "emoji from a chat"],
)
def test_it_reads_as_the_clean_grid(text):
    assert parse(text) == puzzle_of(SQUARE)
