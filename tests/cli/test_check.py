import pytest
from support.commands import UNIQUE, UNIQUE_SEA, nurikabe, record_line, records


@pytest.mark.parametrize(
    ("grid", "flags", "status", "rules", "undecided"),
    [
        ("2 +\n# #", [], "solved", [], 0),
        ("2 .\n# #", [], "solved", [], 0),
        ("2 .\n. #", [], "unfinished", [], 2),
        ("2 .\n. #", ["--finished"], "broken", ["island-too-big"], 0),
        ("1 # #\n. # #", [], "broken", ["pool"], 1),
    ],
)
def test_verdicts(grid, flags, status, rules, undecided):
    result = nurikabe("check", "--json", *flags, stdin=grid)
    (record,) = records(result.stdout)
    assert (record["status"], record["undecided"]) == (status, undecided)
    assert [each["rule"] for each in record["violations"]] == rules
    assert result.exit_code == (status == "broken")


def test_what_is_broken_is_named_with_its_cells():
    assert nurikabe("check", "--labels", stdin="1 # #\n. # #").stdout.splitlines() == [
        "# stdin: 1 violation",
        "  A B C",
        "1 1 # #",
        "2 . # #",
        "# pool: The sea has a 2x2 block at B1, C1, B2 and C2.",
    ]
    (record,) = records(nurikabe("check", "--json", stdin="1 # #\n. # #").stdout)
    assert record["violations"][0]["cells"] == [[0, 1], [0, 2], [1, 1], [1, 2]]


def test_a_record_is_judged_by_its_solution():
    right = record_line("right", UNIQUE, solution=UNIQUE_SEA)
    wrong = record_line("wrong", UNIQUE, solution=[*UNIQUE_SEA[:4], "....."])
    result = nurikabe("check", "--json", stdin=right + wrong)
    assert [each["status"] for each in records(result.stdout)] == ["solved", "broken"]
    assert result.exit_code == 1
