import pytest

from nurikabe import grade, solve
from nurikabe.generator import extreme_practice


@pytest.mark.parametrize("name", ["deep-trial", "nested-trial"])
def test_extreme_practice_needs_its_technique_and_no_harder_one(name):
    made = extreme_practice(name, 600, seed=1)
    result = solve(made.puzzle)
    assert (result.status, result.solution) == ("unique", made)
    grading = grade(made.puzzle)
    assert (grading.grade, list(grading.techniques)[-1]) == ("extreme", name)
