"""Commands that follow one another lose no file and no field."""

from itertools import permutations
from pathlib import Path

import pytest
from support.commands import MULTIPLE, NONE, UNIQUE, UNIQUE_SEA, nurikabe, record_line, records

from nurikabe import generate, grade

FIELDS = {"title": "<b>Île</b>", "source": {"book": "Isles", "page": 3}, "tags": ["a", None]}
MARKS = ["#....", ".+...", ".....", ".....", "....."]


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def files():
    return {str(path): path.read_bytes() for path in Path().rglob("*.*")}


@pytest.mark.parametrize("name", ["svg", "png", "pdf"])
@pytest.mark.parametrize(("first", "second"), [*permutations(["puzzle", "solution"])])
def test_puzzles_and_solutions_share_a_folder(name, first, second):
    disguised = '<svg class="nurikabe-book" /Keywords (nurikabe-book) tEXtComment\0nurikabe-book'

    def render(kind, *flags):
        pack = record_line("a", UNIQUE, title=disguised)
        flags += ("--solution",) * (kind == "solution")
        return nurikabe("render", "--to", name, "-o", "out/", *flags, stdin=pack).stdout

    assert render(first) == f"out/a.{name}\n"
    before = files()
    assert render(second) == f"out/a-{second}.{name}\n"
    both = files()
    assert both.items() > before.items()
    assert [render(second), render(first)] == [f"out/a-{second}.{name}\n", f"out/a.{name}\n"]
    assert files() == both
    assert render(second, "--force") == f"out/a.{name}\n"


def test_a_picture_that_does_not_say_what_it_is_is_not_lost_to_a_solution():
    Path("stdin.svg").write_text("<svg/>")
    assert (
        nurikabe("render", "-o", ".", "--solution", stdin=UNIQUE).stdout == "stdin-solution.svg\n"
    )
    assert nurikabe("render", "-o", ".", stdin=UNIQUE).stdout == "stdin.svg\n"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        *permutations(["render -o a.pdf", "render --solution -o a.pdf", "book -o a.pdf"], 2),
        *permutations(["render -o a.html", "explain --html a.html"]),
    ],
)
def test_a_named_file_of_another_kind_is_replaced_only_by_force(first, second):
    assert [nurikabe(*first.split(), stdin=UNIQUE).exit_code for _ in "12"] == [0, 0]
    before = files()
    refused = nurikabe(*second.split(), stdin=UNIQUE)
    assert (refused.exit_code, "--force" in refused.stderr, files()) == (2, True, before)
    assert nurikabe(*second.split(), "--force", stdin=UNIQUE).exit_code == 0
    assert files() != before


def test_a_pack_of_puzzles_is_not_replaced_by_a_page():
    Path("pack.jsonl").write_text(record_line("a", UNIQUE))
    before = files()
    assert nurikabe("explain", "--html", "pack.jsonl", stdin=UNIQUE).exit_code == 2
    assert nurikabe("render", "--to", "html", "-o", "pack.jsonl", stdin=UNIQUE).exit_code == 2
    assert files() == before


def test_a_pattern_gives_a_puzzle_and_its_solution_one_number():
    pack = record_line("a", NONE) + "{broken\n" + record_line("c", UNIQUE, title="../{n} x")
    for flags in [], ["--solution"]:
        nurikabe(
            "render", "-o", "{kind}/{n:03}-{size}-{title}.svg", "--start", 9, *flags, stdin=pack
        )
    assert sorted(files()) == [
        "puzzle/009-2x2-a.svg",
        "puzzle/011-5x5-n-x.svg",
        "solution/011-5x5-n-x.svg",
    ]


def test_a_pattern_may_end_in_htm():
    assert nurikabe("render", "-o", "p{n}.htm", stdin=UNIQUE).stdout == "p1.htm\n"


def test_other_braces_are_part_of_a_name():
    assert nurikabe("render", "-o", "{draft}.svg", stdin=UNIQUE).stdout == "{draft}.svg\n"


@pytest.mark.parametrize("order", [*permutations(["solve", "grade", "explain"])], ids="-".join)
def test_every_field_comes_through_a_chain(order):
    text = record_line("a", UNIQUE, marks=MARKS, **FIELDS)
    for command in (*order, "convert"):
        text = nurikabe(command, "--json", stdin=text).stdout
    [found] = records(text)
    assert list(found)[:4] == ["id", "rows", "cols", "grid"]
    assert found.items() >= {**FIELDS, "marks": MARKS, "solution": UNIQUE_SEA}.items()
    assert {"seconds", "score", "techniques", "steps"} <= set(found)


def test_solve_keeps_a_right_solution_and_replaces_a_wrong_or_stale_one():
    def solved(grid, **fields):
        result = nurikabe("solve", "--json", stdin=record_line("a", grid, **fields))
        return records(result.stdout)[0], result.stderr

    for own, other in permutations([["..", "##"], [".#", ".#"]]):
        found, _ = solved(MULTIPLE, solution=own)
        assert (found["solution"], found["other"]) == (own, other)
    found, note = solved(UNIQUE, status="multiple", solution=["#...."] * 5, other=UNIQUE_SEA)
    assert (found["solution"], "other" in found, "breaks the rules" in note) == (
        UNIQUE_SEA,
        False,
        True,
    )


def test_repeats_are_dropped_however_they_are_turned():
    rows, turns = ["2..", "..1"], []
    for _ in range(4):
        rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
        turns += [rows, rows[::-1]]
    pack = "".join(record_line(f"p{n}", "\n".join(each)) for n, each in enumerate(turns))
    result = nurikabe(
        "convert", "--unique", "--json", stdin=pack + "{broken\n" + record_line("z", NONE)
    )
    assert [each["id"] for each in records(result.stdout)] == ["p0", "z"]
    assert (result.exit_code, "kept 2 of 9 puzzles, without 7 repeats" in result.stderr) == (
        2,
        True,
    )


@pytest.fixture(scope="module")
def mixed():
    wishes = {
        "a": ("6x6", "medium"),
        "b": ("5x7", "easy"),
        "c": ("5x5", "medium"),
        "d": (4, "easy"),
    }
    puzzles = {name: generate(*wish, seed=1).puzzle for name, wish in wishes.items()}
    pack = "".join(
        record_line(name, "\n".join(each.grid), **FIELDS) for name, each in puzzles.items()
    )
    return record_line("x", MULTIPLE) + pack, {name: grade(p).score for name, p in puzzles.items()}


def converted(pack, flags):
    result = nurikabe("convert", "--json", "-j", 1, *flags.split(), stdin=pack)
    assert all(each in records(pack) for each in records(result.stdout))
    return "".join(each["id"] for each in records(result.stdout))


@pytest.mark.parametrize(
    ("flags", "ids"),
    [
        ("--sort size", "xdcba"),
        ("--sort grade", "bdacx"),
        ("--sort -grade,size", "cadbx"),
        ("--sort grade --sort size", "dbcax"),
        ("--size 5x7 --size 4", "bd"),
        ("--size 7x5", ""),
        ("--size 5x5-6x6", "ac"),
        ("--grade Medium", "ac"),
        ("--grade easy-hard --size 2-5", "cd"),
        ("--score 1-1.99", "bd"),
    ],
)
def test_sorting_and_filtering(mixed, flags, ids):
    assert converted(mixed[0], flags) == ids


def test_scores_are_worked_out_unless_grade_wrote_them(mixed):
    pack, scores = mixed
    assert converted(pack, "--sort score") == "".join(sorted(scores, key=scores.get)) + "x"
    stated = record_line("s", UNIQUE, grade="expert", score=4.5)
    stated += record_line("t", UNIQUE, score=4.5)
    assert converted(stated, "--score 4-5") == "s"


@pytest.mark.parametrize("flags", ["--sort title", "--size 9-5", "--grade easyish", "--score 7-8"])
def test_a_wish_that_means_nothing_is_refused(flags):
    result = nurikabe("convert", *flags.split(), stdin=UNIQUE)
    assert (result.exit_code, result.stdout, flags.split()[1] in result.stderr) == (2, "", True)
