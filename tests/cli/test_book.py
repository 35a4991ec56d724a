import pytest
from support.commands import MULTIPLE, NONE, UNIQUE, UNIQUE_SEA, nurikabe, record_line, records
from support.pictures import page_texts

from nurikabe import deduce, generate, parse
from nurikabe.cli.commands.book import FRESH_GRADES
from nurikabe.generator import PRESETS
from nurikabe.render.book import volume

UNPRINTABLE = "\U0010fffe"


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "book.pdf"


def test_the_books_grades_are_the_ladders_and_the_generators():
    assert (deduce.ladder.GRADES, tuple(PRESETS)) == (volume.GRADES, FRESH_GRADES)


def test_records_are_solved_graded_and_titled(pdf):
    false_answer = ["#.#..", "#####", "#.#.#", "#####", "....#"]
    pack = record_line("a", UNIQUE, title="Skerry", solution=false_answer, grade=["odd"])
    pack += record_line("b", UNIQUE, grade="expert")
    result = nurikabe("book", "--json", "--title", "Isles", "-o", pdf, stdin=pack)
    grade = deduce.grade(parse(UNIQUE)).grade
    found = [(each["number"], each["solution"], each["grade"]) for each in records(result.stdout)]
    assert found == [(1, UNIQUE_SEA, grade), (2, UNIQUE_SEA, "expert")]
    cover, _, puzzles, _ = page_texts(pdf.read_bytes())
    assert cover.startswith("Isles")
    assert all(word in puzzles for word in ("Skerry", grade.capitalize(), "Expert"))


def test_what_cannot_be_printed_is_left_out_and_said(pdf):
    pack = record_line("a", MULTIPLE) + "{broken\n" + record_line("c", UNIQUE, title=UNPRINTABLE)
    result = nurikabe("book", "-o", pdf, stdin=pack)
    assert (result.exit_code, result.stdout) == (3, f"{pdf}: 1 puzzle\n")
    several, broken, title = result.stderr.splitlines()
    assert "a: it has several solutions" in several
    assert ":2: " in broken
    assert "the title of puzzle 1 is printed without" in title


def test_a_file_of_puzzles_is_never_replaced_by_a_book(tmp_path):
    pack = tmp_path / "pack.jsonl"
    pack.write_text(line := record_line("a", UNIQUE))
    assert (nurikabe("book", pack, "-o", pack).exit_code, pack.read_text()) == (2, line)


def test_fresh_puzzles_rise_in_grade_and_follow_the_seed(pdf):
    flags = ["--count", 4, "--grade", "medium", "--grade", "easy", "--seed", 5, "-o", pdf]
    found = records(nurikabe("book", "--json", *flags).stdout)
    assert [(r["rows"], r["grade"]) for r in found] == [(5, "easy")] * 2 + [(7, "medium")] * 2
    assert found[0]["grid"] == generate(grade="easy", seed=5).puzzle.grid
    first = pdf.read_bytes()
    assert "--seed 5" in nurikabe("book", "-j", 1, *flags).stdout
    assert pdf.read_bytes() == first


@pytest.mark.parametrize(
    ("flags", "exit_code", "cause"),
    [
        ([], 1, "nothing was written"),
        (["--title", "x" * 201], 2, "the limit is 200"),
        (["--count", 3, "-"], 2, "give no INPUT"),
        (["--size", "3x3", "--grade", "expert"], 2, "3x3"),
    ],
)
def test_a_refusal_leaves_the_old_file(pdf, flags, exit_code, cause):
    pdf.write_text("old")
    result = nurikabe("book", "-o", pdf, *flags, stdin=NONE)
    assert (result.exit_code, pdf.read_text()) == (exit_code, "old")
    assert cause in result.stderr
    assert result.stderr.count("\n") <= 2
