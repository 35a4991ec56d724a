"""Boards that are made a window at a time."""

import pytest

from nurikabe import generate, grade


@pytest.mark.parametrize(
    ("size", "wanted", "wishes"),
    [
        ((24, 24), "easy", {}),
        ((17, 30), "medium", {"max_island": 6}),
        ((5, 50), "hard", {}),
        ((14, 16), "medium", {"symmetry": "mirror"}),
        ((50, 50), "medium", {"character": "dense"}),
    ],
)
def test_a_large_board_has_its_grade(size, wanted, wishes):
    assert grade(generate(size, wanted, 1, **wishes).puzzle).grade == wanted
