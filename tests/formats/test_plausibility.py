"""A reading that is no likely puzzle is refused, but a draft in a plain grid is read as it is."""

import pytest
from support.reading import boards, refusal, shown

from nurikabe import InputError, parse
from nurikabe.formats import read_past_faults

SQUARE = ".3..2/...../...1./...../4...."
ROWS = SQUARE.split("/")
ZEROS = [" ".join(row).replace(".", "0") for row in ROWS]


def lines(*rows):
    return "\n".join(rows)


@pytest.mark.parametrize(
    ("text", "size", "cause"),
    [
        ("4 4 1\n9 2 2", (2, 3), "coordinates"),
        ("4 4 1\n9 0 0", (2, 3), "coordinates"),
        ("0 1 3\n0 4 2\n2 3 1\n4 0 4", (4, 3), "coordinates"),
        ("row,col,clue\n0,1,3\n0,4,2\n2,3,1", (3, 3), "coordinates"),
        ("5,5,\n1,2,3\n1,5,2\n3,4,1", (4, 3), "coordinates"),
        ("3\n0 0 2\n2 2 2\n0 2 1", (3, 3), "coordinates"),
        ("1 0 1 1 0\n1 0 0 1 0\n1 1 1 1 1\n0 0 1 0 1", (4, 5), "a solution"),
        ("# 3 # # 2\n# 3 3 # 2\n# # # # #\n4 4 4 4 #", (4, 5), "a solution"),
        (lines(*ROWS).replace(".", "?"), (5, 5), "? is a clue of any size"),
        (lines(*"".join(ROWS)), (25, 1), "one cell to a line"),
        (lines(*"010000002"), (9, 1), "one cell to a line"),
        ("".join(ROWS), (1, 25), "all on one line"),
        (" ".join("".join(ROWS)), (1, 25), "all on one line"),
        ("".join(ROWS) + ".....", (1, 30), "all on one line"),
        ("5 5 " + " ".join(ZEROS), (1, 27), "all on one line"),
        (" 12 \n    \n   1\n3   ", (4, 4), "touch, as at B1"),
        ("9  9\n    \n   1\n3   ", (4, 4), "add up to 22"),
        (lines("83721", *ROWS), (6, 5), "first row"),
        (lines("5 5 0 0 0", *ZEROS), (6, 5), "first row"),
        (lines(*(f"{5 - n} {row}" for n, row in enumerate(ZEROS))), (5, 6), "labels"),
        (lines("5", *ROWS).replace(".", "e"), (1, 1), "'4eeee' on line 6"),
    ],
)
def test_an_implausible_reading_is_refused_and_can_be_forced(text, size, cause):
    message = refusal(text)
    assert f"read as a {size[0]}x{size[1]} grid" in message
    assert cause in message
    assert "--from grid" in message
    forced = parse(text, "grid")
    assert (forced.rows, forced.cols) == size


@pytest.mark.parametrize("draft", ["99.../...../..9../...../9...9", "12./3../...", "..../...."])
@pytest.mark.parametrize(("blank", "between"), [".,", ". ", "0 ", "0,", "- ", ("", ","), (".", "")])
def test_a_draft_in_a_plain_grid_is_read_however_wrong(draft, blank, between):
    text = lines(*(between.join(row).replace(".", blank) for row in draft.split("/")))
    assert shown(text) == boards(draft)


@pytest.mark.parametrize(
    ("other", "cause"),
    [("#.###\n#.#..\n#####\n..#.#\n###.#", "without clues"), ("5 5 4", "header")],
)
def test_a_second_grid_that_is_no_puzzle_is_refused_in_its_place(other, cause):
    puzzle, error = read_past_faults(lines(*ROWS, "", other), None)
    assert [(puzzle.puzzle, puzzle.marks)] == boards(SQUARE)
    assert isinstance(error, InputError)
    assert (error.line, cause in error.cause) == (7, True)
    assert len(shown(lines(*ROWS, "", other), "grid")) == 2


@pytest.mark.parametrize(("between", "gap"), [(" ", "    "), (",", ",,")])
def test_grids_side_by_side_are_not_one(between, gap):
    text = lines(*(gap.join([between.join(row)] * 2) for row in ROWS))
    assert "side by side" in refusal(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (lines("5", "5", "17", *ZEROS), "line 3: this line has 1 cell, but line 4 has 5; if it is"),
        (lines("123456", *ROWS), "line 1: 123456 is no grid's size"),
        ("5 5\n3\n1 2 3\n1 5 2\n3 4 1", "line 1: this looks like a size and a list of coordinates"),
        ("3\ns 1 s\ns s s\nl 2 s", "line 2: 's' is not a clue, a blank or a mark: as clues from"),
    ],
)
def test_a_private_format_is_refused_with_its_own_line_and_cause(text, message):
    assert refusal(text).startswith(message)
    assert "--from letters" not in refusal(text)
