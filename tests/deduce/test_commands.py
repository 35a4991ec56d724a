"""`nurikabe explain`, `hint` and `grade`."""

import pytest
from support.commands import MULTIPLE, NONE, UNIQUE, UNIQUE_SEA, nurikabe, record_line, records

from nurikabe.deduce import TECHNIQUES

TRIAL = str(TECHNIQUES["short-trial"].example.puzzle)


def test_explain_numbers_its_steps_and_spells_out_trials():
    result = nurikabe("explain", stdin=TRIAL)
    assert result.exit_code == 0
    lines = [line.strip() for line in result.stdout.splitlines()]
    at = lines.index("8. Suppose F3 is land. [short-trial]")
    assert [line[:4] for line in lines[at + 1 : at + 5]] == ["- Th", "- Th", "! Th", "So F"]
    assert lines[-1].startswith("Solved in ")


def test_explain_shows_the_board_after_each_step():
    [record] = records(nurikabe("explain", "--json", stdin=UNIQUE).stdout)
    shown = nurikabe("explain", "--boards", stdin=UNIQUE).stdout
    assert shown.count("A B C D E") == len(record["steps"]) + 1


def test_explain_as_json():
    [record] = records(nurikabe("explain", "--json", stdin=UNIQUE).stdout)
    assert [*record][:4] == ["id", "rows", "cols", "grid"]
    assert (record["solved"], record["status"]) == (True, "unique")
    sea = [cell for step in record["steps"] for cell in step["sea"]]
    drawn = ["".join("#" if [r, c] in sea else "." for c in range(5)) for r in range(5)]
    assert drawn == UNIQUE_SEA
    assert all(step["technique"] in TECHNIQUES and step["text"] for step in record["steps"])


@pytest.mark.parametrize("command", ["explain", "grade"])
@pytest.mark.parametrize(
    ("grid", "code", "words"), [(MULTIPLE, 3, "several solutions"), (NONE, 1, "no solution")]
)
def test_a_faulty_puzzle_is_said_to_be_so(command, grid, code, words):
    result = nurikabe(command, stdin=grid)
    assert result.exit_code == code
    assert words in result.stdout


@pytest.mark.parametrize("command", ["explain", "grade", "hint"])
def test_timeout_and_bad_input(command):
    barren = "500" + " ." * 29 + ("\n." + " ." * 29) * 28 + "\n" + ". " * 29 + "300"
    result = nurikabe(command, "--json", "--timeout", "0", stdin=barren)
    assert (result.exit_code, records(result.stdout)[0]["status"]) == (4, "timeout")
    result = nurikabe(command, "no-such-file.txt")
    assert (result.exit_code, len(result.stderr.splitlines())) == (2, 1)


def test_grade_a_batch_in_order():
    batch = "".join(record_line(f"p{at}", grid) for at, grid in enumerate([TRIAL, MULTIPLE, "1 ."]))
    graded = records(nurikabe("grade", "--json", "--jobs", "2", stdin=batch).stdout)
    assert [(each["id"], each["grade"]) for each in graded] == [
        ("p0", "hard"),
        ("p1", None),
        ("p2", "easy"),
    ]
    assert nurikabe("grade", stdin="1 .").stdout == "stdin: easy, score 1.01\n  island-of-one x1\n"


def test_hint_reads_the_marks():
    attempt = ". . 5 .\n. # . .\n# 1 # .\n. # . .\n"
    assert "A4 is shut in by sea" in nurikabe("hint", stdin=attempt).stdout
    nudge = nurikabe("hint", "--nudge", stdin=attempt).stdout
    assert nudge.endswith("Look near the 1 at B3. The technique: Enclosed by sea.\n")
    [record] = records(nurikabe("hint", "--json", stdin=attempt).stdout)
    assert (record["kind"], record["sea"]) == ("step", [[3, 0]])


@pytest.mark.parametrize("command", ["explain", "grade", "repair"])
def test_marks_that_are_left_out_are_said_to_be(command):
    plain, marked = (nurikabe(command, "--json", stdin=f"2 {mark}\n. .\n") for mark in ".+")
    unmarked = marked.stdout.replace('"marks": [".+", ".."], ', "")
    assert (unmarked, marked.exit_code) == (plain.stdout, plain.exit_code)
    assert "marks" not in plain.stderr
    assert "its marks are left out" in marked.stderr


def test_hint_goes_on_from_the_last_move():
    attempt = ". # . # .\n# 1 # 1 #\n# # # # #\n"
    for name, cell in ("a1", [0, 0]), ("E1", [0, 4]):
        [record] = records(nurikabe("hint", "--json", "--near", name, stdin=attempt).stdout)
        assert record["sea"][0] == cell
    result = nurikabe("hint", "--near", "F1", stdin=attempt)
    assert result.exit_code == 2
    assert "a cell from A1 to E3" in result.stderr


def test_hint_points_out_a_wrong_mark():
    result = nurikabe("hint", stdin=". . 5 .\n. + . .\n. 1 . .\n. . . .\n")
    assert result.exit_code == 1
    assert "B2 is dotted, but it must be sea." in result.stdout


def test_html_is_for_one_puzzle(tmp_path):
    page = tmp_path / "steps.html"
    two = record_line("a", UNIQUE) + record_line("b", UNIQUE)
    assert nurikabe("explain", "--html", page, stdin=two).exit_code == 2
    assert not page.exists()
    assert nurikabe("explain", "--html", page, stdin=UNIQUE).exit_code == 0
    assert page.read_text() == nurikabe("explain", "--html", "-", stdin=UNIQUE).stdout
