import json

import click
import pytest
from support.boards import drawn
from support.reading import PUZZLE, SAMPLE, boards, refusal, shown

from nurikabe import Puzzle, parse, read, solve
from nurikabe.render import Board, to_terminal

PACKED = "2....\n.....\n..4..\n....1"
SPACED = "2 . . . .\n. . . . .\n. . 4 . .\n. . . . 1"
CSV = "2,,,,\n,,,,\n,,4,,\n,,,,1"
ZEROS = SPACED.replace(".", "0")
ZERO_CSV = ZEROS.replace(" ", ",")
SPACE_BLANK = PACKED.replace(".", " ")


def each_row(text, template):
    return "\n".join(template.format(row, n=n) for n, row in enumerate(text.split("\n"), 1))


def table(rule, bar="|", blank=" "):
    rows = (f"{bar} " + f" {bar} ".join(row) + f" {bar}" for row in PACKED.split())
    return f"{rule}\n" + f"\n{rule}\n".join(rows).replace(".", blank) + f"\n{rule}"


SIGNED = {
    **{f"packed {sign}": PACKED.replace(".", sign) for sign in "._-0*·"},
    **{f"spaced {sign}": SPACED.replace(".", sign) for sign in "._-0*x"},
    "spaced -1": SPACED.replace(".", "-1"),
    "aligned": each_row(SPACED.replace(" ", "  "), " {}"),
    "tabs": SPACED.replace(" ", "\t"),
    "csv 0": ZERO_CSV,
    "csv . spaced": SPACED.replace(" ", ", "),
    "csv floats": ZERO_CSV.replace(",", ".0,"),
    "semicolons with decimal commas": each_row(ZEROS.replace(" ", ",0;"), "{},0"),
    "frame": "+-----+\n" + each_row(PACKED, "|{}|") + "\n+-----+",
    "frame of dashes": "+-----+\n" + each_row(PACKED.replace(".", "-"), "|{}|") + "\n+-----+",
    "spaced frame": "+-----------+\n" + each_row(SPACED, "| {} |") + "\n+-----------+",
    "table": table("+---+---+---+---+---+"),
    "table of dashes": table("-" * 21, blank="-"),
    "box drawing": table("├───┼───┼───┼───┼───┤", bar="│"),
    "strings in code": each_row(PACKED, '"{}",'),
    "lists in code": each_row(ZERO_CSV, "[{}],"),
    "braces in code": "int grid[4][5] = {\n" + each_row(ZERO_CSV, "  {{{}}},") + "\n};",
    "boxes": each_row(SPACED.replace(".", "").replace(" ", "] ["), "[{}]"),
    "numpy savetxt": each_row(ZEROS.replace(" ", ".000e+00 "), "{}.000e+00"),
}
UNSIGNED = {
    "space blank": SPACE_BLANK,
    "framed space blank": "+-----+\n" + each_row(SPACE_BLANK, "|{}|") + "\n+-----+",
    "csv": CSV,
    "semicolons": CSV.replace(",", ";"),
    "tsv": CSV.replace(",", "\t"),
    "quoted csv": each_row(CSV.replace(",", '","'), '"{}"'),
    "quoted lines": each_row(CSV, '"{}"'),
    "csv 3.0": CSV.replace("2", "2.0").replace("4", "4.00"),
    "csv nulls": each_row(ZERO_CSV.replace("0", "NULL"), "{}"),
    "csv as text": CSV.replace("2", '="2"').replace("4", "'4"),
}
SURROUNDINGS = {
    "bare": "{}",
    "last line end": "{}\n",
    "blank lines": "\n\n{}\n\n\n",
    "title": "Nurikabe no. 12\n{}",
    "one word": "Easy\n{}",
    "underlined title": "Sunday's puzzle\n===============\n\n{}",
    "comments": "# by A. Setter\n#\n# . = blank, 1 2 3 = clues\n// 2024\n{}",
    "banner": "##########\n# Puzzle #\n##########\n{}",
    "numbered": "#12\n\n{}",
    "dated": "2024-12-25\n{}",
    "notes": "{}\nSolved in 3:20.\n\nSee also page 7",
    "semicolon note": "{}\n; 1.1.0",
    "flourished": "--- Puzzle 1 ---\n{}",
    "stamped": "★★☆\n{}\n3:20\n© 2024",
    "fenced": "```\n{}\n```",
    "japanese": "ぬりかべ 問1\n{}",
    "rows cols": "4 5\n{}",
    "cols rows": "5 4\n{}",
    "two lines": "4\n5\n{}",
    "header apart": "4 5\n\n{}",
    "header with comments": "# size\n4,5\n\n# cells\n{}",
    "times": "4x5\n{}",
    "in words": "4 lignes\n5 colonnes\n{}",
    "settings": "width: 5\nheight: 4\n{}",
}
GRIDS = SIGNED | UNSIGNED


@pytest.mark.parametrize("name", GRIDS)
def test_each_dialect_reads_in_any_surroundings(name):
    for around, template in SURROUNDINGS.items():
        if "code" in name and any(map(str.isdigit, template[:9])):
            continue  # a header would stand above the code, not above the rows
        assert shown(template.format(GRIDS[name])) == boards(SAMPLE), around


@pytest.mark.parametrize("name", SIGNED)
def test_white_space_around_rows_is_ignored_where_blanks_have_a_sign(name):
    for template in ("    {}", "\t{}", "{}  ", "{}\t", "> {}"):
        assert parse(each_row(SIGNED[name], template) + "\n  \n") == PUZZLE, template


@pytest.mark.parametrize(
    "text",
    [
        "  A B C D E\n" + each_row(SPACED, "{n} {}"),
        "  ABCDE\n" + each_row(PACKED, "{n} {}"),
        "  1 2 3 4 5\n" + each_row(SPACED, "{n} {}"),
        "    1 2 3 4 5\n  +-----------+\n" + each_row(SPACED, "{n} | {} |") + "\n  +-----------+",
        each_row(SPACED, "{n}: {}"),
        ",A,B,C,D,E\n" + each_row(CSV, "{n},{}"),
        ",1,2,3,4,5\n" + each_row(CSV, "{n},{}"),
        "0,1,2,3,4\n" + ZERO_CSV,
        "c1,c2,c3,c4,c5\n" + CSV,
        "| A | B | C | D | E |\n|---|---|---|---|---|\n" + each_row(CSV.replace(",", "|"), "|{}|"),
        "=== 1 ===\n" + PACKED,
        "* * *\n" + SPACED,
        "sep=;\n" + CSV.replace(",", ";"),
        "Puzzle 1,,,,\n" + CSV + "\nby me,,,,",
        "4,5,,,\n" + ZERO_CSV,
        ",,,,,,\n" + each_row(ZERO_CSV, ",{},") + "\n,,,,,,",
        each_row(SPACED, "{}   # row {n}"),
        SPACED.replace("\n", "\n\n"),
        PACKED.replace("\n", "\r\r\n"),
        PACKED.replace("...", "…"),
        SPACED.replace(" ", "\u00a0"),
        SPACED.replace(".", "–"),
        SPACED.translate({ord(c): ord(c) + 0xFEE0 for c in ".124"} | {32: 0x3000}),
        "type: nurikabe\npuzzle: |\n" + each_row(PACKED, "  {}"),
    ],
)
def test_labels_padding_and_typography_are_no_cells(text):
    assert shown(text) == boards(SAMPLE)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("10...\n....\n...2\n....", "10 . . ./. . . ./. . . 2/. . . ."),
        ("A...\n....\n...2\n....", "10 . . ./. . . ./. . . 2/. . . ."),
        ("b---\n----\n---2\n----", "11 . . ./. . . ./. . . 2/. . . ."),
        ("(10)...\n....\n...2\n....", "10 . . ./. . . ./. . . 2/. . . ."),
        ("10   \n    \n   2\n    ", "10 . . ./. . . ./. . . 2/. . . ."),
        ("00 10 00\n00 00 00", ". 10 ./. . ."),
        ("100\n000\n002", "1../.../..2"),
        ("11.\n...", "11./..."),
        ("11.", "11."),
        ("?..\n..2", "?../..2"),
        ("2+#\n###\n#.1", "2+#/###/#.1"),
        ("####\n2+#1", "####/2+#1"),
        ("# # #\n2 + #", "###/2+#"),
        ("2 - x\nx x x", "2.#/###"),
        ("1 X\nX X", "1#/##"),
        ("2 2\n0 0\n0 1", "../.1"),
        ("3 1\n-\n2\n-", "./2/."),
        ("2 3\n,,\n,,", ".../..."),
        ("3\n100\n000\n002", "1../.../..2"),
        ("-----\n--2--\n-----", "...../..2../....."),
        ("1...\n\n....\n....\n...2", "1.../..../..../...2"),
        ("----\n\n1---\n----\n---2", "..../1.../..../...2"),
        ("\t\t\t\t7\t\n\n\t\t\t\t\t\n1\t\t\t\t\t", "....7./....../1....."),
        ("\t\t3\n\t\t\n\t\t\n1\t\t", "..3/.../.../1.."),
        ("7E+00,,\n,,\n,,1", "7../.../..1"),
        ("1,,2,,3\n,,,,", "1.2.3/....."),
        ("  1\n   \n  2", "..1/.../..2"),
        ("a    b\n" + "      \n" * 5, "10 . . . . 11" + "/. . . . . ." * 5),
        ("1...\n....\n....\n# the last\n...2", "1.../..../..../...2"),
    ],
)
def test_the_one_sensible_reading_is_taken(text, meant):
    assert shown(text) == boards(meant)


def test_a_digit_run_in_every_row_is_a_clue_if_single_digits_would_touch():
    text = "\n".join("." * at + "12" + "." * (24 - at) for at in (0, 9, 20))
    assert parse(text) == Puzzle(3, 25, {(0, 0): 12, (1, 9): 12, (2, 20): 12})


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("1..\n..\n..2", 2, "2 cells, but line 1 has 3"),
        ("1 . .\n. . .\n. 2", 3, "2 cells"),
        ("1,,\n,\n,,2", 2, "2 cells"),
        ("# # #\n2 + # #\n# # # 1", 1, "3 cells"),
        ("2    \n  4\n    1", 2, "trailing spaces"),
        ("10..\n....\n....", 1, "0, which is no clue"),
        ("title\n1 . .\n. @ .", 3, "'@' at B2"),
        (". foo .\n. . .\n. . 2", 1, "'foo' at B1"),
        ("1 . .\n. . .\n. . two", 3, "'two' at C3"),
        ("..ab.\n.....\n....2", 1, "'a' is not a clue"),
        (",foo,\n,,\n,,2", 1, "'foo' at B1"),
        ("1 . . first row\n. . .\n. . 2", 1, "5 cells"),
        ("1 . .\n. 2.5 .", 2, "'2.5'"),
        ("1 . .\n. -3 .", 2, "'-3'"),
        ("1 0 0\n0 -1 0", 2, "'-1'"),
        ("1 . .\n. . 99999999999", 2, "too large"),
        ("1 . 1\n\n2 . .\n. . .", 2, "stray"),
        ("2.5,,\n,,\n,,1", 1, "'2.5'"),
        ("NaN,0\n0,1", 1, "lost clue"),
        ("4  2  2\n\n\n6  1", 1, "blanks are spaces"),
        ("1 . .\n. - .", 2, "any size"),
        ("~~~~3\n1~4~3", 1, "'~'"),
        ("5 5\n" + SPACED, 1, "header says 5x5, but the grid is 4x5"),
        ("5\n" + PACKED, 1, "header says 5x5"),
        ("6 rows\n" + PACKED, 2, "header says 6x5"),
        ("# 5x5\n" + PACKED, 2, "header says 5x5"),
        ("5,5,,,\n" + ZERO_CSV, 1, "header says 5x5"),
        ("5,5\n1,1,1\n1,5,2\n3,1,5", 1, "coordinates"),
        ("# size: rows, columns\n5,5\n\n# clues\n1,1,3\n4,3,2", 2, "coordinates"),
        ("0 0 3\n2 4 1\n4 1 5", 1, "coordinates"),
        ("1....\n.....\n\n.....\n....2", 3, "stray"),
        (CSV.replace("\n", "\nabout 1,,,,\n", 1), 2, "stray"),
        (SPACED.replace("\n", "\nlost row\n", 1), 2, "stray"),
        (",,,,\nTitle,,,,\n" + CSV, 2, "stray"),
        (",,,,\n# a note\n# another\n" + CSV, 3, "stray"),
        (CSV + "\nby me,,,,\n,,,,", 5, "stray"),
        ("#REF!,,,,\n" + CSV, 1, "'#REF!'"),
        ("#####\n#1..#\n#...#\n#..2#\n#####", 1, "frame or sea"),
        ("a....\n.....\n.....\n.....\n....B", 5, "capital and small"),
    ],
)
def test_a_doubtful_grid_is_refused_with_its_line(text, line, cause):
    message = refusal(text)
    assert message.startswith(f"line {line}: ")
    assert cause in message


@pytest.mark.parametrize(
    ("text", "dialect", "meant"),
    [
        ("12.......\n.......13", "packed", "12......./.......13"),
        ("12.......\n.......13", "runs", "12 . . . . . . ./. . . . . . . 13"),
        ("  1 \n   2", "packed", "..1./...2"),
        ("1   2   3\n         \n  1      ", "packed", "1...2...3/........./..1......"),
        ("1,1,1\n1,5,2", "csv", "111/152"),
        ("3,,\n,,\n,,\n,,1", "csv", "3../.../.../..1"),
        ("1,2,3\n1,1,3", "csv", "123/113"),
        ("1,2,3\n,,\n,,", "csv", "123/.../..."),
        ("1 . -", "spaced", "1.."),
        ("x" + "." * 39, "letters", "33" + " ." * 39),
    ],
)
def test_naming_the_dialect_settles_a_doubt(text, dialect, meant):
    if not text.startswith("12"):
        assert refusal(text)
    assert shown(text, dialect) == boards(meant)


def test_two_plausible_readings_of_digits_name_both_dialects():
    assert "--from runs or --from packed" in refusal("12" + "." * 20 + "\n13" + "." * 20)


@pytest.mark.parametrize(
    "grid",
    [
        ["1"],
        ["."],
        ["?"],
        ["12"],
        ["12", ".", "3"],
        ["10", "20"],
        ["1", "1"],
        ["2", "1", ".", "."],
        ["2 2", ". .", ". 1"],
        ["1 2 3", "1 . .", "2 . ."],
        ["1 1 1", "1 5 ."],
        ["5 5"],
        ["# 1"],
        ["#", "100", "#"],
    ],
)
def test_a_grid_of_ours_is_itself_whatever_it_resembles(grid):
    (entry,) = read("\n".join(grid))
    assert entry.puzzle.grid == [row.replace("#", ".") for row in grid]


@pytest.mark.parametrize(
    ("text", "dialect"),
    [("2 2\n. .\n. 1", "puzzlekit"), ("2\n2\n. .\n. 1", "pencilbox"), ("2\n..\n.1", "codingame")],
)
def test_a_format_with_a_header_always_has_one(text, dialect):
    assert shown(text, dialect) == boards("../.1")
    assert "size" in refusal(". .\n. 1", dialect)


@pytest.mark.parametrize(
    "text",
    [
        "1..\n...\n..2\n\n3..\n...\n...",
        "First\n1..\n...\n..2\nSecond\n3..\n...\n...",
        "3\n1..\n...\n..2\n3\n3..\n...\n...",
        "3 3\n1 0 0\n0 0 0\n0 0 2\n3 3\n3 0 0\n0 0 0\n0 0 0",
        "1..\n...\n..2\n\n-----\n\n3..\n...\n...",
        "1..\n...\n..2\n=====\n3..\n...\n...",
        "1.\n\n1..\n...\n..2\n\n2.\n\n3..\n...\n...",
        "1,0,0\n0,0,0\n0,0,2\n,,\n3,0,0\n0,0,0\n0,0,0",
    ],
)
def test_a_file_may_hold_several_grids(text):
    assert shown(text) == boards("1../.../..2", "3../.../...")


def test_a_solution_below_its_puzzle_is_kept_with_it():
    (entry,) = read("2..\n...\n\nSolution:\n2-x\nxxx")
    assert (entry.puzzle, entry.marks) == drawn("2../...")
    assert entry.solution.grid == ["..#", "###"]


SQUARE = ".3..2/...../...1./...../4...."
SQUARE_ROWS = SQUARE.replace("/", "\n")
UNSIGNED_SQUARES = {
    pad: "\n".join(between.join(row).replace(".", blank) for row in SQUARE.split("/"))
    for pad, between, blank in [(",", ",", ""), ("\t", "\t", ""), (" ", "", " ")]
}


def test_a_size_trims_no_clue_and_no_blank_that_has_a_sign():
    assert "header says 4x5" in refusal("4x5\n" + UNSIGNED_SQUARES[","])
    assert "header says 5x5" in refusal("5x5\n" + each_row(SQUARE_ROWS, "{}."))
    for blank in ".x":
        text = each_row(SQUARE_ROWS, "{}.").replace(".", blank)
        assert parse(text).cols == 6


@pytest.mark.parametrize("pad", UNSIGNED_SQUARES)
@pytest.mark.parametrize("end", ["0", "0 0", "-1"])
def test_a_closing_number_does_not_turn_rows_of_blanks_into_gaps(pad, end):
    assert "this line has" in refusal(f"{UNSIGNED_SQUARES[pad]}\n{end}")


@pytest.mark.parametrize(
    "text",
    [
        SQUARE,
        *(f"{title}\n{SQUARE_ROWS}" for title in ["Q1", "n = 5", "W=5 H=5"]),
        *(f"1.\n{text}" for text in UNSIGNED_SQUARES.values()),
        SQUARE_ROWS + "\n\n12.5s",
        SQUARE_ROWS + "\n\nSolved:\n#.#..\n#.###\n#.#.#\n#####\n....#",
        "grid:\n" + each_row(SQUARE_ROWS, '  - "{}"'),
        "grid:\n" + each_row(" ".join(SQUARE).replace(".", "0").replace(" / ", "\n"), "  - {}"),
        " ".join(SQUARE).replace(".", "0").replace(" / ", ";\n") + ";",
        ",".join(SQUARE).replace(".", "NA").replace(",/,", "\n"),
        '{"rows": 5, "cols": 5, "grid": "' + SQUARE.replace("/", "") + '"}',
        '{"size": 5, "grid": "' + SQUARE.replace("/", "") + '"}',
        f'{{"size": 5, "cells": {[int(c) for c in SQUARE.replace(".", "0") if c != "/"]}}}',
        *(json.dumps({key: SQUARE.split("/")}) for key in ["rows", "data", "matrix"]),
    ],
)
def test_grids_from_programs_and_notebooks(text):
    assert shown(text) == boards(SQUARE)


def test_a_long_row_that_can_be_solved_is_a_row():
    row = "3" + "." * 28 + "?"
    assert shown(row) == boards(row)


def test_a_first_row_of_blanks_is_no_underline_or_spacer():
    text = "Monday\n______\n_12____\n______\n____1_"
    assert shown(text) == boards(". . . . . ./. 12 . . . ./. . . . . ./. . . . 1 .")
    assert shown("sep=;\n;;\n1;;") == boards(".../1..")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("5 5 4\n" + SQUARE_ROWS.replace(".", " "), "size or its first row"),
        ("\n".join("# " + " ".join(row) for row in SQUARE.split("/")), "comment or be sea"),
        ("\n".join("#" + row for row in SQUARE.split("/")), "comment or be sea"),
        (",3,,,2\n\n,,,1\n\n4", "empty fields"),
        ("1.\n" + SQUARE_ROWS, "2 cells"),
        ("NA,0\n0,1", "NA may be a lost clue"),
    ],
)
def test_a_grid_that_was_likely_not_meant_is_refused(text, cause):
    assert cause in refusal(text)


@pytest.mark.parametrize("colour", [False, True])
@pytest.mark.parametrize("labels", [False, True])
@pytest.mark.parametrize("columns", [80, 14])
def test_a_solution_copied_from_the_terminal_reads_back(colour, labels, columns):
    puzzle = parse(SQUARE)
    solution = solve(puzzle).solution
    picture = to_terminal(Board(puzzle, solution, labels), colour=colour, columns=columns)
    (entry,) = read("p: unique solution (0.1 ms)\n" + click.unstyle(picture))
    assert (entry.puzzle, entry.marks.sea) == (puzzle, solution.sea)
