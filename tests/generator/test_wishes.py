"""Characters, and what a setter may ask of the clues and the solve."""

from collections import Counter

import pytest

from nurikabe import explain, generate, grade
from nurikabe.generator import CHARACTERS


def is_symmetric(cells, last):
    images = (lambda r, c: (last - r, last - c), lambda r, c: (r, last - c), lambda r, c: (c, r))
    return any({image(*cell) for cell in cells} == set(cells) for image in images)


def on_lines(cells, _):
    lines = ((1, 0, 3), (0, 1, 3), (1, 1, 4), (1, -1, 4))
    return any(len({(a * r + b * c) % apart for r, c in cells}) == 1 for a, b, apart in lines)


SHOWS = {
    "classic": lambda clues, _: len(clues) >= 4,
    "symmetric": is_symmetric,
    "few-values": lambda clues, _: len(set(clues.values())) <= 3,
    "dense": lambda clues, last: max(clues.values()) <= 5 and len(clues) > (last + 1) ** 2 / 8,
    "giant": lambda clues, last: max(clues.values()) > last + 1,
    "run": lambda clues, last: sorted(clues.values()) == [*range(1, last + 1)],
    "pairs": lambda clues, _: set(Counter(clues.values()).values()) == {2},
    "lines": on_lines,
    "ring": lambda clues, last: len({min(r, c, last - r, last - c) for r, c in clues}) == 1,
}


@pytest.mark.parametrize("name", CHARACTERS)
@pytest.mark.parametrize(("side", "wanted"), [(7, "medium"), (10, "hard")])
def test_a_character_shows_in_the_clues(name, side, wanted):
    made = generate(side, wanted, 1, character=name)
    assert SHOWS[name](made.puzzle.clues, side - 1)
    assert (made.character, grade(made.puzzle).grade) == (name, wanted)


def test_each_puzzle_draws_a_character_and_naming_that_changes_nothing():
    made = [generate(7, "medium", seed) for seed in range(40)]
    assert len({each.character for each in made}) >= 5
    assert all(SHOWS[each.character](each.puzzle.clues, 6) for each in made)
    for each in made[:10]:
        assert generate(7, "medium", each.seed, character=each.character) == each


@pytest.mark.parametrize("values", [[2, 3, 5], [4], [1, 7], [3, 6]])
def test_only_the_values_asked_for_appear(values):
    for seed in range(3):
        assert set(generate(8, "medium", seed, values=values).puzzle.clues.values()) <= set(values)


@pytest.mark.parametrize(
    ("wanted", "most"), [("hard", 0), ("hard", 1), ("expert", 1), ("expert", 3)]
)
def test_trials_are_bounded(wanted, most):
    for seed in range(4):
        told = explain(generate(8, wanted, seed, max_trials=most).puzzle)
        assert told.grade == wanted
        assert sum(bool(step.branches) for step in told.steps) <= most


@pytest.mark.parametrize(("low", "high"), [(2.4, 2.43), (2.55, 2.7), (3.29, 3.33), (3.5, 3.7)])
def test_a_score_is_met_and_gives_the_grade(low, high):
    made = generate(10, score=f"{low}-{high}", seed=1)
    assert low <= grade(made.puzzle).score <= high
    assert made.grade == ["medium", "hard"][int(low) - 2]
