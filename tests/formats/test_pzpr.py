"""Our links and files against pzpr, the library behind puzz.link."""

import json
import random
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest
from support.boards import puzzle_of
from support.programs import missing

from nurikabe import Entry, Marks, Puzzle, Solution, parse, read, solve, write

BRIDGE = Path(__file__).with_name("pzpr_bridge.cjs")
PZPR_VALUES = {-1: 0, -2: -1}  # its blank and its `?`, as ours
SOLVABLE = [
    puzzle_of("...../1..../....3/...4./2...."),
    puzzle_of("?..../...../..2.."),
    puzzle_of("1.2."),
    Puzzle(4, 6, {(1, 1): 17}),
    Puzzle(15, 20, {(3, 3): 299}),
    Puzzle(2, 3, {(0, 0): 6}),
]


def open_in_pzpr(texts):
    if not shutil.which("node") or not (BRIDGE.parents[2] / "node_modules" / "pzpr").exists():
        missing("needs Node and `npm ci`")
    return json.loads(subprocess.check_output(["node", BRIDGE], input=json.dumps(texts), text=True))


def puzzle_in(board):
    values = (PZPR_VALUES.get(clue, clue) for clue in board["clues"])
    return Puzzle.from_values(board["rows"], board["cols"], values)


def random_entry(rng):
    rows, cols = rng.randint(1, 25), rng.randint(1, 25)
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    kinds = [None, 1, 9, 15, 16, 255, 256, 4095, rng.randint(1, 4095)]
    density = rng.choice([0, 0.02, 0.2, 0.9])
    clues = {cell: rng.choice(kinds) for cell in cells if rng.random() < density}
    marks = {cell: rng.choice("#+..") for cell in cells if cell not in clues}
    sea, land = ([cell for cell in marks if marks[cell] == sign] for sign in "#+")
    return Entry("puzzle", Puzzle(rows, cols, clues), Marks(sea, land))


@pytest.fixture(scope="module")
def entries():
    rng = random.Random(7)
    return [random_entry(rng) for _ in range(25)] + [Entry("puzzle", puzzle_of("1../..?"))]


def test_links_agree_in_both_directions(entries):
    links = [write(entry.puzzle, "puzzlink") for entry in entries]
    for entry, link, board in zip(entries, links, open_in_pzpr(links), strict=True):
        assert puzzle_in(board) == entry.puzzle
        assert parse(board["url"]) == parse(board["kanpenCode"]) == entry.puzzle
        numbers = {cell: clue for cell, clue in entry.puzzle.clues.items() if clue}
        assert parse(board["kanpen"]).clues == numbers  # pzpr leaves each `?` out of these
        assert board["url"].partition("?")[2] == link.partition("?")[2]


def test_files_agree_in_both_directions(entries):
    boards = open_in_pzpr([write(entry, "pzprv3") for entry in entries])
    for entry, board in zip(entries, boards, strict=True):
        shaded = {divmod(at, board["cols"]) for at, is_sea in enumerate(board["shaded"]) if is_sea}
        assert (puzzle_in(board), shaded) == (entry.puzzle, entry.marks.sea)
        assert read(board["pzprv3"]) == read(board["pencilbox"]) == read(board["xml"]) == [entry]


def test_its_checker_accepts_our_solutions_and_no_spoilt_one():
    solved = [Entry("", puzzle, solution=solve(puzzle).solution) for puzzle in SOLVABLE]
    spoilt = [
        replace(each, solution=Solution.from_sea(each.puzzle, each.solution.sea ^ {(1, 2)}))
        for each in (solved[0], solved[-1])
    ]
    boards = open_in_pzpr([write(entry, "pzprv3") for entry in solved + spoilt])
    assert [board["solved"] for board in boards] == [True] * len(solved) + [False] * len(spoilt)
