"""Every writer's output reads back as what was written, with the format told or not."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.boards import drawn, puzzle_of

from nurikabe import Entry, InputError, Marks, Puzzle, Solution, parse, read, write
from nurikabe.formats import WRITE_FORMATS, record, separator

NUMBERS = st.integers(1, 4) | st.integers(1, 8191)
HOLDS_MARKS = ("grid", "json", "csv", "pzprv3", "legup")


@st.composite
def entries(draw, name):
    """Small sides and small clues are likeliest, since they resemble headers and labels."""
    clues = NUMBERS if name == "legup" else NUMBERS | st.none()
    rows, cols = draw(st.integers(1, 6)), draw(st.integers(1, 6))
    if name == "codingame":
        rows = cols = draw(st.integers(5, 20))
        clues = st.integers(1, 9)
    fewest = int(name == "codingame")  # an empty grid among others would need its format named
    cells = st.tuples(st.integers(0, rows - 1), st.integers(0, cols - 1))
    puzzle = Puzzle(rows, cols, draw(st.dictionaries(cells, clues, min_size=fewest, max_size=9)))
    marked = draw(st.dictionaries(cells, st.booleans())) if name in HOLDS_MARKS else {}
    free = marked.keys() - puzzle.clues.keys()
    marks = Marks((c for c in free if marked[c]), (c for c in free if not marked[c]))
    return Entry("puzzle", puzzle, marks)


def has_blank(entry):
    """A grid of clues and sea alone could be a list of numbers."""
    return entry.puzzle.values.count(0) > len(entry.marks.sea)


@pytest.mark.parametrize("name", WRITE_FORMATS)
@settings(max_examples=40)
@given(data=st.data())
def test_what_is_written_reads_back(name, data):
    batch = data.draw(st.lists(entries(name), min_size=1, max_size=3))
    text = separator(name).join(f"{write(entry, name)}\n" for entry in batch)
    for told in (None, name) if all(map(has_blank, batch)) else (name,):
        assert [replace(entry, id="puzzle") for entry in read(text, told)] == batch


@given(entries("grid"))
def test_a_records_grid_is_a_puzzles_text(entry):
    told = None if 0 in entry.puzzle.values else "grid"
    assert parse("\n".join(record(entry)["grid"]), told) == entry.puzzle


@pytest.mark.parametrize("name", [name for name in WRITE_FORMATS if name != "codingame"])
def test_the_largest_grid_reads_back(name):
    puzzle = Puzzle(200, 200, {(0, 0): 8191, (199, 199): 256})
    assert parse(write(puzzle, name)) == puzzle


@pytest.mark.parametrize(
    "grid", ["3../.../.../..1", "22/../.1", "123/.../...", "./.", ".", "1.2./....", ".../.1./..."]
)
def test_csv_spells_its_blanks_where_empty_fields_would_mislead(grid):
    assert write(puzzle_of(grid), "csv") == "\n".join(map(",".join, grid.split("/")))


PUZZLE, MARKS = drawn("2+#/###/#1#")
SOLVED = Entry("a", PUZZLE, solution=Solution.from_sea(PUZZLE, MARKS.sea))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("grid", "2 + #\n# # #\n# 1 #"),
        ("csv", "2,+,#\n#,#,#\n#,1,#"),
        ("pzprv3", "pzprv3\nnurikabe\n3\n3\n2 + #\n# # #\n# 1 #"),
        ("codingame", "22~\n~~~\n~1~"),
        (
            "janko",
            "begin\npuzzle nurikabe\nsize 3\nproblem\n2 - -\n- - -\n- 1 -\n"
            "solution\n- - x\nx x x\nx - x\nend",
        ),
    ],
)
def test_a_solution_is_written_as_each_format_shows_one(name, text):
    assert write(SOLVED, name) == text


def test_codingame_without_a_solution_is_the_judges_input():
    text = "5\n.....\n1....\n....3\n...4.\n2...."
    assert write(parse(text), "codingame") == text


@pytest.mark.parametrize(
    ("entry", "name", "cause"),
    [
        (Entry("", PUZZLE, MARKS), "puzzlink", "marks"),
        (Entry("", PUZZLE, MARKS), "janko", "marks"),
        (Entry("", PUZZLE, MARKS), "codingame", "marks"),
        (Entry("", PUZZLE, Marks([(0, 0)])), "grid", "shading on the clue A1"),
        (SOLVED, "puzzlink", "solution"),
        (Puzzle(1, 1, {(0, 0): 8192}), "puzzlink", "8192"),
        (puzzle_of(".?"), "legup", r"clue \? at B1"),
        (Puzzle(5, 5, {(0, 0): None}), "codingame", r"clue \? at A1"),
        (Puzzle(5, 5, {(0, 0): 10}), "codingame", "clue 10 at A1"),
        (Puzzle(5, 6, {}), "codingame", "not 5x6"),
        (Puzzle(21, 21, {}), "codingame", "not 21x21"),
        (
            Entry("", Puzzle(2, 5, {}), solution=Solution.from_sea(Puzzle(2, 5, {}), [])),
            "codingame",
            "island of 10",
        ),
        (PUZZLE, "penpa", "not one of the formats"),
    ],
)
def test_what_a_format_cannot_hold_is_refused(entry, name, cause):
    with pytest.raises(InputError, match=cause):
        write(entry, name)
