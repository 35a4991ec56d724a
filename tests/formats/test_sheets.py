"""Grids as spreadsheets save them, where an empty field may be a cell or mere padding."""

import pytest
from support.boards import puzzle_of
from support.commands import nurikabe
from support.reading import refusal

from nurikabe import InputError, solve, write
from nurikabe.formats import read_past_faults

SQUARE = ".3.../..1../....3/.2.../1...1"
OBLONG = "1..2..3../........./.2.1....3/.......2./.5......."
EMPTY_EDGE = "..2../...../2..../...7./2..../...../...1."
TALL = "..3../...3./2..../...../...4./...../....2/...../...4./3..../....3/3...."
WIDE_MARGIN = ".....5/....../....3./....../...6../......"
STACKABLE = "..1../...../....2/5..../....5"
DRAFT = "9...9/...../..9../...../9...9"


def sheet(grid, between=",", blank=""):
    return [between.join(row).replace(".", blank) for row in grid.split("/")]


def reading(rows, told=None):
    (entry,) = read_past_faults("\n".join(rows), told)
    assert not isinstance(entry, InputError), entry
    return entry


def test_the_samples_have_one_solution_each():
    for grid in (SQUARE, OBLONG, EMPTY_EDGE, TALL):
        assert solve(puzzle_of(grid)).status == "unique"


@pytest.mark.parametrize("grid", [SQUARE, OBLONG, EMPTY_EDGE])
@pytest.mark.parametrize("between", ",;\t")
def test_padding_is_left_out_and_said_to_be(grid, between):
    rows = sheet(grid, between)
    empty = between * rows[0].count(between)
    clean = reading(rows)
    assert (clean.puzzle, clean.notes) == (puzzle_of(grid), ())
    for padded, margin in [
        ([row + between for row in rows], "1 empty column at the right"),
        ([*rows, empty, empty, empty], "3 empty rows at the bottom"),
        ([f"Monday{empty}", empty, *rows], "1 empty row at the top"),
        ([f"Monday{empty}", empty, f"By me{empty}", empty, *rows], "2 empty rows at the top"),
        ([between + row for row in (empty, *rows)], "top and 1 empty column at the left"),
    ]:
        entry = reading(padded)
        assert entry.puzzle == clean.puzzle, padded
        assert margin in entry.notes[-1]


def test_trailing_spaces_are_padding_too():
    entry = reading([f"{row} " for row in sheet(OBLONG, "", " ")])
    assert entry.puzzle == puzzle_of(OBLONG)
    assert "--from packed keeps all" in entry.notes[0]


def test_a_size_or_a_named_format_settles_it_without_a_note():
    padded = [f"{row}," for row in sheet(SQUARE)]
    for entry, cols in [
        (reading(["5x5", *padded]), 5),
        (reading(["5 5", *padded]), 5),
        (reading(["5x6", *padded]), 6),
        (reading(padded, "csv"), 6),
    ]:
        assert (entry.puzzle.cols, entry.notes) == (cols, ())


def test_a_draft_that_may_be_padded_is_refused_with_both_readings():
    rows = sheet(DRAFT)
    for padded, message in [
        ([f"{row}," for row in rows], "line 1: this grid could be 5x5 or 5x6, as 1 empty column"),
        ([*rows, ",,,,", ",,,,"], "line 6: this grid could be 5x5 or 7x5, as 2 empty rows"),
        (["Monday,,,,", ",,,,", *rows], "line 2: this grid could be 5x5 or 6x5, as 1 empty row"),
    ]:
        assert refusal("\n".join(padded)).startswith(message)


def test_an_oblong_draft_keeps_its_empty_edge_with_a_note():
    entry = reading([f"{row}," for row in sheet(DRAFT)[:3]])
    assert (entry.puzzle.rows, entry.puzzle.cols) == (3, 6)
    assert "if that is padding, remove it" in entry.notes[0]


def test_two_readings_that_each_have_one_solution_are_refused():
    assert "could be 5x5 or 5x6" in refusal("\n".join(sheet("..2.../....../1...3./....../..4...")))


@pytest.mark.parametrize("grid", [SQUARE, OBLONG, TALL])
@pytest.mark.parametrize("blank", ["", "0"])
@pytest.mark.parametrize("stray", [[""], ["  "], ["# a note"], ["# Exported: today", "# By: me"]])
def test_an_empty_line_or_comments_between_rows_do_not_split_a_grid(grid, blank, stray):
    rows = sheet(grid, ",", blank)
    for at in range(1, len(rows)):
        assert reading([*rows[:at], *stray, *rows[at:]]).puzzle == puzzle_of(grid), at


def test_rows_that_are_sound_both_as_one_puzzle_and_as_two_are_refused():
    rows = sheet(
        ".1..5/...../...../.2.3./...../2..../....3/...../.4.4./...../...../2..2.", ",", "0"
    )
    assert refusal("\n".join([*rows[:8], "", *rows[8:]])).startswith("line 9: this line could")


@pytest.mark.parametrize("caption", [[""], ["# next"], ["# next", "# easy"]])
@pytest.mark.parametrize("grid", [SQUARE, OBLONG, DRAFT])
def test_the_same_lines_between_whole_puzzles_part_them(grid, caption):
    found = read_past_faults("\n".join([*caption, *sheet(grid)] * 2), None)
    assert [entry.puzzle for entry in found] == [puzzle_of(grid)] * 2


def test_commands_say_what_they_left_out():
    result = nurikabe("convert", stdin="\n".join(f"{row}," for row in sheet(SQUARE)))
    assert result.stdout.splitlines() == puzzle_of(SQUARE).grid
    assert result.stderr.startswith("nurikabe: stdin:1: read as 5x5, without 1 empty column")


def test_padding_of_one_line_is_found_beside_a_wide_margin_of_the_puzzles_own():
    puzzle = puzzle_of(WIDE_MARGIN)
    assert solve(puzzle).status == "unique"
    padded = ["," * puzzle.cols, *(f",{row}" for row in sheet(WIDE_MARGIN))]
    assert reading(padded).puzzle == puzzle


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([*sheet(SQUARE), ",,,,", *sheet(DRAFT)], "line 6: this empty row could part two puzzles"),
        (["40,,,,", ",,,,", *sheet(SQUARE)], "line 1: this number could be a title"),
        (["40,,,,", *sheet(SQUARE)], "line 1: this number could be a title"),
    ],
)
def test_a_puzzle_is_not_joined_to_the_next_or_to_its_number(rows, message):
    assert refusal("\n".join(rows)).startswith(message)
    whole = reading(rows, "csv").puzzle
    assert whole.rows == len(rows)
    read_back = reading([write(whole, "csv")])
    assert (read_back.puzzle, read_back.notes) == (whole, ())


def test_two_puzzles_that_are_sound_as_one_too_are_read_with_a_note():
    entry = reading([*sheet(STACKABLE), ",,,,", *sheet(STACKABLE)])
    assert entry.puzzle.rows == 11
    assert entry.notes[-1].startswith("line 6: this empty row could part two puzzles")
