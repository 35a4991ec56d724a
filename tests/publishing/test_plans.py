import re

import pytest
from support.commands import MULTIPLE, UNIQUE, nurikabe, record_line, records
from support.pictures import page_texts

from nurikabe import check, generate
from nurikabe.deduce import TECHNIQUES
from nurikabe.publishing.plan import BOOK_KEYS, CHAPTER_KEYS, read_plan
from nurikabe.publishing.teaching import TEACHABLE, lessons, most_needed

FRESH = '[[chapter]]\ncount = 3\ngrade = "easy"\n'
MIRRORED = "\n".join(line[::-1] for line in UNIQUE.splitlines())


@pytest.fixture
def book(tmp_path):
    """Runs a plan that lies in another folder than the current one."""

    def run(plan, *flags):
        data = plan if isinstance(plan, bytes) else plan.encode()
        (tmp_path / "book.toml").write_bytes(data)
        arguments = "--plan", tmp_path / "book.toml", "-o", tmp_path / "book.pdf", "-j", 1
        return nurikabe("book", *arguments, *flags)

    return run


def grids(result):
    return [each["grid"] for each in records(result.stdout)]


def test_the_same_plan_gives_the_same_bytes_and_another_title_other_puzzles(book, tmp_path):
    first = book(f'title = "One"\n{FRESH}', "--json")
    pdf = (tmp_path / "book.pdf").read_bytes()
    as_notepad_saves_it = f'\ufefftitle = "One"\n{FRESH}'.replace("\n", "\r\n")
    seed = re.search(r"seed is (\d+)", book(as_notepad_saves_it, "-j", 2).stdout)[1]
    assert (tmp_path / "book.pdf").read_bytes() == pdf
    assert grids(book(f'title = "Two"\n{FRESH}', "--json")) != grids(first)
    assert grids(book(f'title = "Two"\nseed = {seed}\n{FRESH}', "--json")) == grids(first)


def test_no_puzzle_comes_twice_whatever_its_source(book, tmp_path):
    fresh = generate(grade="easy", seed=7).puzzle
    pack = [("a", UNIQUE), ("b", MIRRORED), ("c", "\n".join(fresh.grid)), ("d", MULTIPLE)]
    (tmp_path / "pack.jsonl").write_text("".join(record_line(*each) for each in pack))
    result = book(f'{FRESH}seed = 7\n{FRESH}seed = 7\n[[chapter]]\nfiles = "*.jsonl"', "--json")
    found = records(result.stdout)
    assert [each["chapter"] for each in found] == [1, 1, 1, 2, 2, 2, 3, 3]
    assert len({tuple(each["grid"]) for each in found}) == 8
    assert {each["id"] for each in found[6:]} == {"a", "c"}
    assert (result.exit_code, "b: it repeats a" in result.stderr) == (3, True)

    (tmp_path / "old.json").write_text(result.stdout)
    later = book(f'exclude = "old.json"\n{FRESH}seed = 7', "--json")
    assert not [grid for grid in grids(later) if grid in grids(result)]


def test_chapters_share_out_one_file_and_may_keep_its_order(book, tmp_path):
    made = [generate("5x5", level, n) for n in range(3) for level in ("medium", "easy")]
    lines = [record_line(f"p{n}", "\n".join(each.puzzle.grid)) for n, each in enumerate(made)]
    (tmp_path / "pack.jsonl").write_text("".join(lines))
    chapter = '[[chapter]]\nfiles = ["pack.jsonl"]\nsort = false\n'
    result = book(f'{chapter}grade = "Easy"\ncount = 2\n{chapter}size = "4x4-6x6"', "--json")
    assert [each["id"] for each in records(result.stdout)] == ["p1", "p3", "p0", "p2", "p4", "p5"]
    assert result.stderr == ""
    short = book(f'{chapter}grade = "easy"\ncount = 4')
    assert (short.exit_code, "needs 4 puzzles, and its files have 3" in short.stderr) == (2, True)


def test_options_override_the_plan(book, tmp_path):
    book(f'title = "One"\nhints = true\ncontents = false\n{FRESH}', "--no-cover", "--no-hints")
    pages = page_texts((tmp_path / "book.pdf").read_bytes())
    assert pages[0].startswith("The rules")
    assert "Hint" not in "".join(pages)


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        (f'titel = "A"\n{FRESH}', "no key 'titel'; did you mean 'title'?"),
        (f"Large-Print = true\n{FRESH}", "did you mean 'large_print'?"),
        (FRESH.replace("chapter", "chapters"), "did you mean 'chapter'?"),
        (f"{FRESH}{FRESH}cuont = 3", "chapter 2: there is no key 'cuont'; did you mean 'count'?"),
        (f'{FRESH}author = "A"', "'author' belongs above the first [[chapter]]"),
        (f"count = 3\n{FRESH}", "'count' belongs under a [[chapter]]"),
        (FRESH.replace("easy", "esay"), "grade cannot be 'esay'; did you mean 'easy'?"),
        (f'how_to_solve = ["no-pools"]\n{FRESH}', "did you mean 'no-pool'?"),
        (f"how_to_solve = 0\n{FRESH}", "how_to_solve cannot be '0'"),
        ("[chapter]\ncount = 3", "two brackets"),
        ("", "needs chapters"),
        ('[[chapter]]\ntitle = "A"', "give files to take puzzles from, or a count"),
        ('[[chapter]]\nfiles = "absent.txt"', "chapter 1: files: there is no"),
        ('[[chapter]]\nfiles = "book.toml"\nseed = 1', "cannot go with files"),
        (f"gutter = 0.5\n{FRESH}", "gutter: a length is a number with its unit"),
        (f'paper = "6x9"\n{FRESH}', "6x9in"),
        (f'paper = "a6"\nmargin = "2in"\n{FRESH}', "the margins leave"),
        (f'hints = "yes"\n{FRESH}', "hints is true or false, not 'yes'"),
        (f"title = 1984\n{FRESH}", "title is text in quotes"),
        (f"tabs = true\n{FRESH}", "need a bleed"),
        (f'font = "book.toml"\n{FRESH}', "not a TrueType"),
        (f'{FRESH}size = "99x99"', "chapter 1: cannot generate a 99x99"),
        ("[[chapter]]\ncount = 6000\n" * 2, "the limit is 10,000"),
        (f"title = Isles\n{FRESH}", "not valid TOML: Invalid value (at line 1"),
        (f"title = “Isles”\n{FRESH}", "straight quotes"),
        (f"paper = 6x9in\n{FRESH}", "text goes in quotes"),
        (f"hints = True\n{FRESH}", "in small letters"),
        ('[[chapter]]\nfiles = ["C:\\Users"]\n', "a backslash is written twice"),
        (f"seed = 1\nseed = 2\n{FRESH}", "column 9)\n"),
        (f'font = "absent.ttf"\n{FRESH}', "no such font file"),
        (f'title = "Île"\n{FRESH}'.encode("cp1252"), "UTF-8"),
    ],
)
def test_a_fault_is_named_before_any_work(book, tmp_path, plan, cause):
    result = book(plan)
    assert (result.exit_code, result.stderr.count("\n")) == (2, 1)
    assert cause in result.stderr
    assert not (tmp_path / "book.pdf").exists()


def test_the_example_plan_is_a_6x9_book_of_200_puzzles(tmp_path):
    (tmp_path / "a.toml").write_text(nurikabe("book", "--example-plan").stdout, encoding="utf-8")
    plan = read_plan(tmp_path / "a.toml")
    assert (plan.design["paper"], [c.source.count for c in plan.chapters]) == ((432, 648), [50] * 4)


def test_the_manual_has_every_key(pytestconfig):
    manual = (pytestconfig.rootpath / "docs" / "books.md").read_text("utf-8")
    assert [key for key in BOOK_KEYS + CHAPTER_KEYS if f"`{key}`" not in manual] == []


def test_each_lesson_ends_on_a_picture_of_its_conclusion_and_the_last_on_a_solution():
    *taught, worked = lessons(TEACHABLE)
    for name, lesson in zip(TEACHABLE, taught, strict=True):
        step, board = TECHNIQUES[name].example.step, lesson.figures[-1].board
        assert set(board.conclusion) == {*step.sea, *step.land}
        assert len(lesson.figures) == 1 + sum(1 + len(each.steps) for each in step.branches)
    last = worked.figures[-1].board
    assert check(last.puzzle, last.marks, finished=True) == []


def test_the_lessons_are_those_that_the_puzzles_need():
    used = [["corner", "pocket"], ["no-pool", "both-ways"]]
    assert most_needed(used) == ["no-pool", "corner", "pocket", "short-trial"]
    assert most_needed(used[:1]) == ["corner", "pocket"]
