"""A brute-force oracle that shares nothing with the package, and random puzzles to ask it about.

It lists every legal sea of a rectangle once, so it suits grids of up to about 20 cells.
"""

from functools import cache

from nurikabe import Marks, Puzzle

SMALL_SIZES = [(1, 1), (1, 7), (6, 1), (2, 2), (2, 6), (3, 3), (5, 3), (3, 4), (4, 4), (4, 4)]


def groups(cells):
    left, found = set(cells), []
    while left:
        group = [min(left)]
        left.remove(group[0])
        for row, col in group:
            joined = left & {(row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)}
            left -= joined
            group += sorted(joined)
        found.append(frozenset(group))
    return found


@cache
def shadings(rows, cols):
    """Every sea that is one piece without a pool, with the islands that it leaves."""
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    seas = [frozenset()]
    for row, col in cells:
        corner = {(row - 1, col - 1), (row - 1, col), (row, col - 1)}
        seas += [sea | {(row, col)} for sea in seas if not corner <= sea]
    return [(sea, groups(set(cells) - sea)) for sea in seas if len(groups(sea)) <= 1]


def all_seas(puzzle, marks=None):
    """The sea of every solution that agrees with the marks."""
    clues, marks = puzzle.clues, marks or Marks()
    land = marks.land | clues.keys()

    def matches_one_clue(island):
        return [clues[cell] for cell in island if cell in clues] in ([None], [len(island)])

    return {
        sea
        for sea, islands in shadings(puzzle.rows, puzzle.cols)
        if len(islands) == len(clues)
        and sea.isdisjoint(land)
        and marks.sea <= sea
        and all(map(matches_one_clue, islands))
    }


def solvable_puzzle(rng, sizes=SMALL_SIZES, unknown_share=0.15):
    """A puzzle with at least one solution, and the sea of that one."""
    rows, cols = rng.choice(sizes)
    sea, islands = rng.choice(shadings(rows, cols))
    clues = {
        rng.choice(sorted(island)): None if rng.random() < unknown_share else len(island)
        for island in islands
    }
    return Puzzle(rows, cols, clues), sea


def any_puzzle(rng, sizes=SMALL_SIZES):
    """A solvable puzzle, or one with a clue added, changed or taken away."""
    puzzle, _ = solvable_puzzle(rng, sizes)
    clues = puzzle.clues
    if rng.random() < 0.4:
        cell = rng.choice([*clues, (rng.randrange(puzzle.rows), rng.randrange(puzzle.cols))])
        clues[cell] = rng.choice([0, None, 1, 2, 3, 4, 5, 7, puzzle.rows * puzzle.cols])
    return Puzzle(puzzle.rows, puzzle.cols, {at: clue for at, clue in clues.items() if clue != 0})


def some_marks(rng, puzzle, sea):
    """A random part of the solution with this sea."""
    sea_share, land_share = rng.random(), rng.choice([0, rng.random()])
    cells = [divmod(index, puzzle.cols) for index, value in enumerate(puzzle.values) if not value]
    return Marks(
        [cell for cell in cells if cell in sea and rng.random() < sea_share],
        [cell for cell in cells if cell not in sea and rng.random() < land_share],
    )
