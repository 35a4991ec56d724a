"""Items that are used several times, and options that exclude each other."""

import random
from collections import Counter
from itertools import combinations
from math import comb

import pytest

from nurikabe import InputError
from nurikabe.algox import ExactCover
from nurikabe.native import COMPILED

pytestmark = pytest.mark.kernel

PRIMARY, SECONDARY = "xyz", "st"


def random_problem(rng):
    """The options, `times` and `exclusions`; now and then without one of the last two."""
    options = {
        name: {rng.choice(PRIMARY), *rng.sample(PRIMARY + SECONDARY, rng.randint(0, 2))}
        for name in range(rng.randint(2, 10))
    }
    times = {}
    for item in rng.sample(PRIMARY + SECONDARY, rng.randint(0, 5)):
        least = rng.randint(0, 2) if item in PRIMARY else 0
        times[item] = rng.choice([rng.randint(0, 3), (least, least + rng.randint(0, 3))])
    return options, times, [rng.sample(list(options), 2) for _ in range(rng.randint(0, 4))]


def every_subset(options, times, exclusions):
    def allows(item, uses):
        count = times.get(item, 1)
        if isinstance(count, tuple):
            return count[0] <= uses <= count[1]
        return uses == count if item in PRIMARY else uses <= count

    for size in range(len(options) + 1):
        for names in combinations(options, size):
            uses = Counter(item for name in names for item in options[name])
            if all(allows(item, uses[item]) for item in PRIMARY + SECONDARY):
                if not any(one in names and other in names for one, other in exclusions):
                    yield list(names)


def problem_of(options, times, exclusions):
    return ExactCover(
        options, primary=PRIMARY, secondary=SECONDARY, times=times, exclusions=exclusions
    )


def cases(seed):
    rng = random.Random(seed)
    for _ in range(400 if COMPILED else 150):
        case = random_problem(rng)
        yield case, sorted(every_subset(*case))


def test_finds_each_cover_once():
    counts = set()
    for case, expected in cases(1):
        assert sorted(map(sorted, problem_of(*case).covers())) == expected, case
        counts.add(len(expected))
    assert counts >= set(range(10))


def test_options_may_lie_in_several_words():
    rng = random.Random(2)
    for (options, times, exclusions), expected in cases(2):
        barred = {~at: "xq" for at in range(150)}
        names = rng.sample([*options, *barred], len(options) + len(barred))
        problem = ExactCover(
            {name: (options | barred)[name] for name in names},
            primary=PRIMARY,
            secondary=SECONDARY + "q",
            times=times | {"q": 0},
            exclusions=exclusions,
        )
        assert sorted(map(sorted, problem.covers())) == expected, (options, times, exclusions)


def test_the_hooks_lose_only_what_they_refuse():
    def has_both(cover):
        return {0, 1} <= set(cover)

    for case, expected in cases(3):
        found = problem_of(*case).covers(prune=has_both, accept=lambda cover: not has_both(cover))
        assert sorted(map(sorted, found)) == [each for each in expected if not has_both(each)], case


@pytest.mark.parametrize(("times", "ways"), [(2, comb(70, 2)), (69, 70), ((0, 1), 71), (71, 0)])
def test_counts_subsets(times, ways):
    covers = list(ExactCover(dict.fromkeys(range(70), "x"), times={"x": times}).covers())
    assert len(covers) == len(set(map(frozenset, covers))) == ways


@pytest.mark.parametrize(("size", "ways"), [(3, 6), (4, 90), (5, 2040)])
def test_counts_matrices_with_two_ones_in_each_line(size, ways):
    options = {(row, col): [row, str(col)] for row in range(size) for col in range(size)}
    twice = {line: 2 for lines in options.values() for line in lines}
    assert len(list(ExactCover(options, times=twice).covers())) == ways


def test_counts_queens_whose_diagonals_are_exclusions():
    options = {(row, col): [row, str(col)] for row in range(8) for col in range(8)}
    attacks = ((a, b) for a, b in combinations(options, 2) if abs(a[0] - b[0]) == abs(a[1] - b[1]))
    assert len(list(ExactCover(options, exclusions=attacks).covers())) == 92


def test_a_huge_number_of_times_is_no_limit_or_no_cover():
    options = dict.fromkeys("ABC", "x")
    assert len(list(ExactCover(options, times={"x": (1, 10**30)}).covers())) == 7
    assert ExactCover(options, times={"x": 10**30}).first() is None


def test_a_timeout_ends_a_search_that_finds_nothing():
    pairs = {pair: pair for pair in combinations(range(21), 2)}  # each has two ends, and 63 is odd
    with pytest.raises(TimeoutError):
        ExactCover(pairs, times=dict.fromkeys(range(21), 3)).first(timeout=0.02)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"times": 2}, "times maps items to their numbers of uses"),
        ({"times": {"q": 2}}, "times names 'q', which is no item"),
        ({"times": {"x": -1}}, "'x' cannot be used -1 times"),
        ({"times": {"x": 1.5}}, "'x' cannot be used 1.5 times"),
        ({"times": {"x": (3, 2)}}, r"'x' cannot be used \(3, 2\) times"),
        ({"times": {"x": (1, 2, 3)}}, r"two as \(least, most\)"),
        ({"times": {"s": (1, 2)}}, "'s' is secondary, so its least is 0, not 1"),
        ({"exclusions": [("A", "Q")]}, "names 'Q', which is no option"),
        ({"exclusions": [("A", "A")]}, "'A' cannot exclude itself"),
        ({"exclusions": ("A", "B")}, "a pair of options' names, not 'A'"),
        ({"exclusions": [("A", "B", "A")]}, "a pair of options' names"),
        ({"exclusions": 3}, "exclusions lists pairs of options' names, and cannot be 3"),
    ],
)
def test_a_bad_problem_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(InputError, match=cause):
        ExactCover({"A": "xs", "B": "y"}, secondary="s", **arguments)
