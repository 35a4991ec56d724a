from dataclasses import replace
from itertools import combinations

import pytest

from nurikabe import generate
from nurikabe.generator.annealer import Annealer
from nurikabe.generator.characters import Planner
from nurikabe.generator.draft import Draft
from nurikabe.generator.style import PuzzleStyle
from nurikabe.model import Deadline
from nurikabe.model.grid import steps_between
from nurikabe.native.random_source import RandomSource


def close_pairs(clues):
    return sum(steps_between(one, other) == 2 for one, other in combinations(clues, 2))


def on_the_edge(clues):
    return sum(row in (0, 7) or col in (0, 8) for row, col in clues)


def shaded_with(taste, seed):
    random = RandomSource(seed)
    plan = replace(Planner(8, 9, 9, "easy", random).mixed(), **taste)
    draft = Draft(8, 9, random)
    draft.load(generate("8x9", "easy", 1).solution)
    Annealer(draft, PuzzleStyle(plan, 9), Deadline()).shade()
    return draft.solution().puzzle.clues


@pytest.mark.parametrize(("name", "count"), [("spacing", close_pairs), ("inwardness", on_the_edge)])
def test_a_taste_moves_the_clues_either_way(name, count):
    for_it, without, against = (
        sum(count(shaded_with({name: weight}, seed)) for seed in range(10)) for weight in (-2, 0, 2)
    )
    assert for_it > 1.2 * without > 1.44 * against
