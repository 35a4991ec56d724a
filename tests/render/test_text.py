import click
import pytest
from support.boards import drawn

from nurikabe import Puzzle, Solution
from nurikabe.render import Board, to_terminal, to_text

PUZZLE, MARKS = drawn("12 + . / # # ?")
HIGHLIGHTS = {"evidence": [(0, 0), (1, 0)], "conclusion": [(1, 0)], "broken": [(0, 2)]}


def test_plain_text_keeps_its_columns():
    assert to_text(Board(PUZZLE, MARKS)) == "12  +  .\n #  #  ?"
    assert to_text(Board(PUZZLE, labels=True)) == "   A  B  C\n1 12  .  .\n2  .  .  ?"


def test_a_solutions_land_has_no_dots():
    assert to_terminal(Board(PUZZLE, Solution.from_sea(PUZZLE, MARKS.sea)), colour=False) == (
        "┌─────────┐\n│ 12      │\n│██████ ? │\n└─────────┘"
    )


def test_highlights_show_without_colour():
    assert to_terminal(Board(PUZZLE, MARKS, True, **HIGHLIGHTS), colour=False).splitlines() == [
        "     A   B   C  ",
        "  ┌────────────┐",
        "1 │(12)  • ! ·!│",
        "2 │[██]████  ? │",
        "  └────────────┘",
    ]


def test_each_highlight_has_its_own_colour_on_land_and_on_sea():
    kinds = [{}, *({kind: [cell]} for kind in HIGHLIGHTS for cell in [(0, 1), (1, 1)])]
    pictures = {to_terminal(Board(PUZZLE, MARKS, **kind)) for kind in kinds}
    assert len(pictures) == len(kinds)
    assert len(set(map(click.unstyle, pictures))) == 1


@pytest.mark.parametrize(("columns", "width"), [(95, 95), (94, 65)])
def test_a_wide_board_narrows_to_fit(columns, width):
    lines = to_terminal(Board(Puzzle(10, 30, {}), labels=True), columns=columns).splitlines()
    assert {len(click.unstyle(line)) for line in lines} == {width}
    assert "AD" in lines[0]
