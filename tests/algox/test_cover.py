"""The generic exact cover, against published counts and against trying every subset."""

import random
import signal
from itertools import combinations, count, islice

import pytest

from nurikabe import InputError
from nurikabe.algox import ExactCover
from nurikabe.native import COMPILED

pytestmark = pytest.mark.kernel


def queens(size):
    lines = range(size)
    options = {
        (row, col): [("row", row), ("col", col), ("rising", row + col), ("falling", row - col)]
        for row in lines
        for col in lines
    }
    return ExactCover(options, primary=[(kind, at) for kind in ("row", "col") for at in lines])


def pigeons(holes):
    """One pigeon too many: no cover, and an age to find that out."""
    options = {
        (bird, hole): [bird, str(hole)] for bird in range(holes + 1) for hole in range(holes)
    }
    return ExactCover(options, primary=range(holes + 1))


def every_subset(options, primary):
    for size in range(len(primary) + 1):
        for names in combinations(options, size):
            items = [item for name in names for item in options[name]]
            if len(items) == len(set(items)) and set(primary) <= set(items):
                yield sorted(names)


@pytest.mark.parametrize("seed", range(200 if COMPILED else 30))
def test_finds_each_cover_once(seed):
    rng = random.Random(seed)
    primary = range(rng.randint(1, 4))
    items = [*primary, *"abc"]
    options = {
        name: {rng.choice(primary), *rng.sample(items, rng.randint(0, 2))}
        for name in range(rng.randint(0, 14))
    }
    found = ExactCover(options, primary=primary).covers()
    assert sorted(map(sorted, found)) == sorted(every_subset(options, primary))


@pytest.mark.parametrize(("size", "ways"), [(1, 1), (3, 0), (6, 4), (8, 92), (9, 352)])
def test_counts_queens(size, ways):
    assert len(list(queens(size).covers())) == ways


@pytest.mark.parametrize("size", [63, 64, 65, 128, 129])
def test_options_at_the_ends_of_words_are_tried(size):
    covers = ExactCover(dict.fromkeys(range(size), "x")).covers()
    assert list(covers) == [(name,) for name in range(size)]


def test_items_left_over_are_of_the_other_kind():
    options = {"A": "xs", "B": "y", "C": "ys", "D": "x"}

    def covers(**kinds):
        return {"".join(sorted(cover)) for cover in ExactCover(options, **kinds).covers()}

    assert covers() == {"AB", "CD"}
    assert covers(primary="xy") == covers(secondary="s") == {"AB", "CD", "BD"}
    assert covers(primary="xyz") == set()


def test_nothing_to_cover_has_the_empty_cover():
    assert list(ExactCover({}).covers()) == [()]
    assert ExactCover({}).first(accept=lambda cover: False) is None


def test_an_item_named_twice_in_an_option_counts_once():
    assert ExactCover({"A": "xxy"}).first() == ("A",)


def test_the_options_can_be_read_and_not_changed():
    given = {"B": iter("yxy"), "A": ["z"]}
    problem = ExactCover(given)
    given["A"].append("x")
    assert list(problem.options.items()) == [("B", ("y", "x")), ("A", ("z",))]
    with pytest.raises(TypeError):
        problem.options["C"] = ("x",)


def test_accept_filters_finished_covers():
    seen = []

    def has_corner(cover):
        seen.append(cover)
        return (0, 0) in cover

    assert len(list(queens(8).covers(accept=has_corner))) == 4
    assert len(seen) == 92


def test_prune_abandons_all_that_is_built_on_a_partial_cover():
    seen = []

    def has_corner(partial):
        seen.append(partial)
        return (0, 0) in partial

    kept = set(map(frozenset, queens(8).covers(prune=has_corner, accept=lambda c: c[-1] != (0, 0))))
    assert kept == {frozenset(cover) for cover in queens(8).covers() if (0, 0) not in cover}
    assert all(0 < len(partial) < 8 and (0, 0) not in partial[:-1] for partial in seen)


def test_first_does_no_more_than_it_must():
    calls = count(1)
    assert len(queens(12).first(accept=lambda cover: next(calls) == 2)) == 12
    assert next(calls) == 3


def test_searches_of_one_problem_do_not_disturb_each_other():
    problem = queens(6)
    one, two = problem.covers(), problem.covers()
    assert [*islice(one, 2), *islice(two, 1), *one, *two] == [
        list(problem.covers())[at] for at in (0, 1, 0, 2, 3, 1, 2, 3)
    ]


def test_a_cover_may_be_deeper_than_the_stack():
    size = 3000 if COMPILED else 1100
    assert len(ExactCover({at: [at] for at in range(size)}).first()) == size


def test_a_timeout_ends_a_search_that_finds_nothing():
    with pytest.raises(TimeoutError):
        pigeons(30).first(timeout=0.02)


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs POSIX timers")
def test_ctrl_c_ends_a_search_that_finds_nothing():
    problem = pigeons(30)
    before = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):  # noqa: PT012
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.02)
            problem.first()
    finally:
        signal.signal(signal.SIGVTALRM, before)


def test_an_error_in_a_hook_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        queens(5).first(prune=lambda partial: 1 / 0)


@pytest.mark.parametrize(
    ("kinds", "cause"),
    [
        ({"primary": "xy", "secondary": "y"}, "'y' is both primary and secondary"),
        ({"primary": "x", "secondary": "z"}, "'y' is neither primary nor secondary"),
        ({"primary": "x"}, "the option 'B' has no primary item"),
    ],
)
def test_a_bad_problem_is_refused_with_its_cause(kinds, cause):
    with pytest.raises(InputError, match=cause):
        ExactCover({"A": "x", "B": "y"}, **kinds)


def test_a_bad_timeout_is_refused_at_once():
    with pytest.raises(InputError, match="timeout"):
        queens(4).covers(timeout=-1)
