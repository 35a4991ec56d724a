import itertools

import pytest
from support.commands import (
    MULTIPLE,
    NONE,
    OPEN_SEA,
    UNIQUE,
    UNIQUE_SEA,
    nurikabe,
    record_line,
    records,
)

FOUR_SOLUTIONS = ". . .\n. 2 .\n. . .\n"
DRAWN = "# 3 # + 2\n# + # # #\n# + # 1 #\n# # # # #\n4 + + + #\n"


def solved(*arguments, stdin):
    (record,) = records(nurikabe("solve", "--json", *arguments, stdin=stdin).stdout)
    return record


def test_a_pipe_gets_a_plain_board():
    result = nurikabe("solve", stdin=UNIQUE)
    assert (result.exit_code, result.output) == (0, f"# stdin: unique solution\n{DRAWN}")


def test_files_folders_and_links_are_read(tmp_path):
    (tmp_path / "a.txt").write_text(UNIQUE)
    link = "https://puzz.link/p?nurikabe/5/5/g3h2n1l4j"
    result = nurikabe("solve", "--json", tmp_path / "a.txt", tmp_path, link, "-", stdin=UNIQUE)
    assert [each["solution"] for each in records(result.stdout)] == [UNIQUE_SEA] * 4


def test_the_record():
    record = solved(stdin=record_line("mine", UNIQUE))
    assert list(record) == ["id", "rows", "cols", "grid", "status", "solution", "seconds"]
    assert (record["id"], record["status"], record["solution"]) == ("mine", "unique", UNIQUE_SEA)


@pytest.mark.parametrize(
    ("grid", "status", "exit_code"),
    [
        (UNIQUE, "unique", 0),
        (NONE, "none", 1),
        (MULTIPLE, "multiple", 3),
    ],
)
@pytest.mark.parametrize("way", [[], ["--count"], ["--limit", 1], ["--engine", "algox"]], ids=str)
def test_statuses(grid, status, exit_code, way):
    assert solved(*way, stdin=grid)["status"] == status
    assert nurikabe("solve", *way, stdin=grid).exit_code == exit_code


def test_the_timeout_is_per_puzzle_and_outranks_the_other_statuses(monkeypatch):
    monkeypatch.setattr("nurikabe.model.deadline.monotonic", itertools.count().__next__)
    pack = record_line("a", OPEN_SEA) + record_line("b", MULTIPLE)
    result = nurikabe("solve", "--count", "--limit", 10**12, "--timeout", 20, "-j", 1, stdin=pack)
    first, second = result.stdout.split("\n\n")
    assert first.startswith("# a: timeout after 20 s")
    assert (second, result.exit_code) == ("# b: 2 solutions\n", 4)


def test_two_solutions_are_shown_with_where_they_differ():
    record = solved(stdin=MULTIPLE)
    assert sorted([record["solution"], record["other"]]) == [[".#", ".#"], ["..", "##"]]
    assert record["differences"] == [[0, 1], [1, 0]]
    text = nurikabe("solve", stdin=MULTIPLE).stdout
    assert text.startswith("# stdin: multiple solutions; two differ at B1, A2\n")
    assert "2 +\n# #" in text
    assert "2 #\n+ #" in text


@pytest.mark.parametrize(
    ("limit", "count", "complete", "words"),
    [(3, 3, False, "more than 3"), (4, 4, True, "4"), (1000, 4, True, "4")],
)
def test_counting(limit, count, complete, words):
    record = solved("--count", "--limit", limit, stdin=FOUR_SOLUTIONS)
    assert (record["count"], record["complete"], "solutions" in record) == (count, complete, False)
    result = nurikabe("solve", "--count", "--limit", limit, stdin=FOUR_SOLUTIONS)
    assert result.stdout == f"# stdin: {words} solutions\n"


def test_listing():
    assert len({tuple(each) for each in solved("--all", stdin=FOUR_SOLUTIONS)["solutions"]}) == 4
    assert len(solved("--limit", 3, stdin=FOUR_SOLUTIONS)["solutions"]) == 3


def test_marks_bind_only_when_asked():
    assert solved(stdin="2 #\n. .\n")["status"] == "multiple"
    assert solved("--keep-marks", stdin="2 #\n. .\n")["solution"] == [".#", ".#"]


def test_a_bad_record_does_not_stop_a_batch(tmp_path):
    pack = tmp_path / "pack.jsonl"
    pack.write_text(record_line("a", NONE) + "{broken\n" + record_line("c", UNIQUE))
    result = nurikabe("solve", "--json", pack)
    assert [each["id"] for each in records(result.stdout)] == ["a", "c"]
    assert result.stderr.startswith(f"nurikabe: {pack}:2: ")
    assert (result.exit_code, result.stderr.count("\n")) == (2, 1)


def test_codingame_gets_exactly_the_judges_output():
    result = nurikabe("solve", "--to", "codingame", stdin="5\n.....\n1....\n....3\n...4.\n2....\n")
    assert result.output == "~~~~3\n1~4~3\n~~4~3\n2~44~\n2~~~~\n"


def test_another_format_keeps_its_remarks_off_standard_output():
    result = nurikabe("solve", "--to", "grid", stdin=NONE)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr == "nurikabe: stdin: no solution\n"


def test_what_a_format_cannot_hold_is_refused():
    result = nurikabe("solve", "--to", "puzzlink", stdin=UNIQUE)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)


@pytest.mark.parametrize(
    "flags", [[], ["--labels"], ["--all"], ["--json"], ["--all", "--to", "grid"]], ids=str
)
def test_the_output_reads_back_into_check(flags):
    grids = [UNIQUE, MULTIPLE, "1 . . 2", "1\n.\n.\n2", "1 .", "1", "10 . . . .\n. . . . ."]
    pack = "".join(record_line(name, grid) for name, grid in zip("#+123?.", grids, strict=True))
    printed = nurikabe("solve", *flags, stdin=pack).stdout
    checked = nurikabe("check", "--json", stdin=printed)
    found = records(checked.stdout)
    assert (checked.exit_code, {each["status"] for each in found}) == (0, {"solved"})
    assert {tuple(each["grid"]) for each in found} == {tuple(r["grid"]) for r in records(pack)}
