"""Puzzles and checks for the tests of deduction."""

import random
from functools import cache

from nurikabe import Marks, Puzzle, solutions, solve
from nurikabe.deduce import TECHNIQUES
from nurikabe.deduce.derivation import recording_engine
from nurikabe.deduce.ladder import FINDERS, NAMES, mask_of
from nurikabe.model import Deadline
from nurikabe.native import COMPILED
from support.oracle import groups

TRIALS = NAMES[len(FINDERS) :]


def scaled(cases):
    """So many cases compiled, and far fewer interpreted."""
    return cases if COMPILED else max(cases // 60, 1)


def findings(puzzle, marks, names):
    """The steps that just these techniques take, and the engine afterwards."""
    engine, mask = recording_engine(puzzle, marks, Deadline()), mask_of(names)
    return list(iter(lambda: engine.next_finding(mask), None)), engine


def example_puzzles():
    return [technique.example.puzzle for technique in TECHNIQUES.values()]


def random_puzzle(rng, rows, cols):
    """A puzzle that has a solution, made by letting a sea grow without pools."""
    cells = {(row, col) for row in range(rows) for col in range(cols)}
    sea = [(rng.randrange(rows), rng.randrange(cols))]
    for _ in range(rows * cols * rng.randint(4, 12)):
        row, col = rng.choice(sea)
        row, col = rng.choice([(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)])
        blocks = [
            {(row + r, col), (row, col + c), (row + r, col + c)} for r in (-1, 1) for c in (-1, 1)
        ]
        if (
            (row, col) in cells
            and (row, col) not in sea
            and not any(map(set(sea).issuperset, blocks))
        ):
            sea.append((row, col))
    islands = groups(cells.difference(sea))
    return Puzzle(rows, cols, {rng.choice(sorted(island)): len(island) for island in islands})


@cache
def puzzles_with_seas(count, side):
    """Random puzzles that are too big for the oracle, each with the sea of all its solutions."""
    rng, made = random.Random(side), []
    while len(made) < count:
        puzzle = random_puzzle(rng, side, side + rng.randint(-1, 1))
        listed = solutions(puzzle, limit=30)
        if listed.complete:
            made.append((puzzle, [solution.sea for solution in listed.solutions]))
    return made


def holds(step, seas):
    """Whether the step's conclusion is true in every one of these solutions."""
    return all(sea.issuperset(step.sea) and sea.isdisjoint(step.land) for sea in seas)


def after(marks, step):
    return Marks(marks.sea.union(step.sea), marks.land.union(step.land))


def only(marks, cells):
    return Marks(marks.sea.intersection(cells), marks.land.intersection(cells))


def is_forced(puzzle, marks, step):
    """Whether, by the exact solver, these marks leave each of the step's cells no other state."""
    denials = [Marks(land=[cell]) for cell in step.sea] + [Marks(sea=[cell]) for cell in step.land]
    return all(solve(puzzle, marks=after(marks, each)).status == "none" for each in denials)
