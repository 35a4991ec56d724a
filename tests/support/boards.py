"""Small boards, drawn or grown at random, and their turned and mirrored copies."""

from nurikabe import Marks, Puzzle
from support import oracle


def drawn(text):
    """The puzzle and marks of rows split by `/` or line ends: `#` sea, `+` a dot, `.` undecided."""
    lines = [line.strip() for line in text.strip().replace("/", "\n").splitlines()]
    rows = [line.split() if " " in line else list(line) for line in lines]
    cells = {(r, c): token for r, row in enumerate(rows) for c, token in enumerate(row)}
    clues = {at: None if t == "?" else int(t) for at, t in cells.items() if t not in "#+."}
    sea, land = ([at for at, token in cells.items() if token == mark] for mark in "#+")
    return Puzzle(len(rows), len(rows[0]), clues), Marks(sea, land)


def puzzle_of(text):
    return drawn(text)[0]


def symmetries(puzzle):
    """The eight turned and mirrored copies, each with the function that moves a cell onto it."""
    for turn in range(8):

        def move(cell, turn=turn):
            row = puzzle.rows - 1 - cell[0] if turn & 1 else cell[0]
            col = puzzle.cols - 1 - cell[1] if turn & 2 else cell[1]
            return (col, row) if turn & 4 else (row, col)

        size = (puzzle.cols, puzzle.rows) if turn & 4 else (puzzle.rows, puzzle.cols)
        yield Puzzle(*size, {move(cell): clue for cell, clue in puzzle.clues.items()}), move


def grown_puzzle(rng, rows, cols, largest):
    """A solvable puzzle that is too large for the oracle, and as a rule has several solutions."""
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    while True:
        sea = {rng.choice(cells)}
        for row, col in (rng.choice(cells) for _ in range(30 * len(cells))):
            joins = sea & {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
            corners = [(row + down, col + right) for down in (-1, 1) for right in (-1, 1)]
            if joins and not any({(r, c), (r, col), (row, c)} <= sea for r, c in corners):
                sea.add((row, col))
            if len(sea) > len(cells) // 2:
                islands = oracle.groups(set(cells) - sea)
                if max(map(len, islands)) <= largest:
                    return Puzzle(rows, cols, {rng.choice(sorted(i)): len(i) for i in islands})
