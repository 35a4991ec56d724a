"""What keeps the time for a large board in step with its cells."""

from statistics import mean

import pytest

from nurikabe.generator.annealer import Annealer
from nurikabe.generator.characters import Planner
from nurikabe.generator.request import Request
from nurikabe.generator.setting_out import set_out
from nurikabe.model import Deadline
from nurikabe.native.random_source import RandomSource
from nurikabe.rules import check


@pytest.mark.parametrize("seed", range(4))
def test_the_first_attempt_mends_every_clue_of_few_values(seed):
    draft, style = set_out(Request.of(40, "easy"), "few-values", 0, RandomSource(seed))
    assert Annealer(draft, style, Deadline()).shade()
    board = draft.solution()
    assert len(set(board.puzzle.clues.values())) == 3
    assert check(board.puzzle, board, finished=True) == []


def test_no_plan_has_large_islands_all_over():
    plans = [Planner(50, 50, 28, "easy", RandomSource(seed)).mixed() for seed in range(50)]
    assert max(mean(plan.sizes) for plan in plans) < 4.8


def test_only_characters_that_patches_can_refine_are_drawn():
    assert Request.of(50, "easy").characters() == ["classic", "few-values", "dense"]
