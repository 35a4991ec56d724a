"""Puzzles to deal in tests, and strokes to play on them."""

from nurikabe import solve
from nurikabe.game.deals import Deal
from nurikabe.game.strokes import Stroke
from nurikabe.model import SEA
from support.boards import puzzle_of

SMALL = "3 . .\n. . .\n1 . 1"
"""Its one solution has the sea at 3, 4, 5 and 7."""
AMBIGUOUS = "2 . .\n. . .\n. . 2"
"""The sea is 2, 4, 6 and either 3 and 5 or 1 and 7."""


def deal_of(text=SMALL, kind="preset", grade="easy", **fields):
    puzzle = puzzle_of(text)
    return Deal(kind, puzzle, solve(puzzle).solution.states, grade, **fields)


def strip(size, kind="preset", grade="easy", **fields):
    """A different puzzle for each size: one island along a row, and one cell of sea at its end."""
    return deal_of(f"{size}{' .' * size}", kind, grade, **fields)


def shade(*cells, ms=0):
    return Stroke("paint", ms, sea=cells)


def winning(deal, ms=0):
    return shade(*(cell for cell, state in enumerate(deal.solution) if state == SEA), ms=ms)
