"""Puzzles made to order, and the weekly giant."""

import datetime as dt
from dataclasses import replace
from itertools import count, pairwise

import pytest
from support.boards import puzzle_of

from nurikabe import grade
from nurikabe.game import custom, dealing, weekly
from nurikabe.game.errors import RefusedError
from nurikabe.game.play import Game
from nurikabe.generator import CHARACTERS
from nurikabe.generator.request import Request


@pytest.fixture
def drawn(monkeypatch):
    """The puzzles that are drawn, from seeds in turn."""
    deals, seeds = [], count()

    def make(*order, **wishes):
        deals.append(dealing.make(*order, **wishes, seed=next(seeds)))
        return deals[-1]

    monkeypatch.setattr(custom, "make", make)
    monkeypatch.setattr(custom, "_DRAWING_SECONDS", 600)
    return deals


def score(deal):
    return grade(deal.puzzle).score


def won(deal):
    return replace(Game.begin("id", deal, 0), finished_at=1)


@pytest.mark.parametrize(("difficulty", "choose"), [("gentle", min), ("tough", max)])
def test_a_difficulty_is_an_end_of_its_grade(drawn, difficulty, choose):
    deal = custom.make_custom((7, 7), "medium", "dense", difficulty, 600)
    assert len(set(map(score, drawn))) > 1
    assert score(deal) == choose(map(score, drawn))
    assert (deal.grade, deal.title) == ("medium", "Many small islands")
    assert max(deal.puzzle.values) <= 5


def test_the_generator_takes_every_character_that_is_offered():
    assert custom.ROOM.keys() == CHARACTERS.keys()
    for name, room in custom.ROOM.items():
        Request.of(int(room.most_cells**0.5), "hard", character=name)
        Request.of(custom.CHARACTER_MIN_SIDE, "hard", character=name)


@pytest.mark.parametrize(
    ("size", "level", "character", "words"),
    [
        ((16, 16), "easy", "giant", "225 cells at most"),
        ((13, 13), "expert", "giant", "144 cells at most"),
        ((6, 9), "easy", "ring", "sides of at least 7"),
        ((9, 9), "easy", "spiral", "The characters are classic, "),
        ((30, 30), "expert", None, "could not be made in time"),
    ],
)
def test_what_would_take_too_long_is_refused_at_once(size, level, character, words):
    with pytest.raises(RefusedError, match=words):
        custom.make_custom(size, level, character, None, 0)


@pytest.mark.usefixtures("drawn")
def test_each_next_puzzle_is_harder_until_the_grade_rises():
    deals = [dealing.make("preset", 600, grade="easy", seed=1)]
    while deals[-1].grade == "easy":
        deals.append(custom.harder_than(won(deals[-1]), 600))
    steps = [after - before for before, after in pairwise(map(score, deals))]
    assert len(steps) > 3
    assert all(0.015 < step < 0.15 for step in steps[:-1])
    assert (deals[-1].grade, deals[-1].puzzle.rows, deals[-1].kind) == ("medium", 7, "custom")


def test_nothing_is_harder_than_what_logic_cannot_finish():
    deal = replace(
        dealing.make("preset", 600, grade="easy"), puzzle=puzzle_of("2 . .\n. . .\n. . 2")
    )
    with pytest.raises(RefusedError, match="No harder puzzle"):
        custom.harder_than(won(deal), 600)


def test_a_week_runs_from_monday_and_none_is_played_early():
    sunday = dt.date(2026, 3, 8)
    assert weekly.week_of(None, sunday) == dt.date(2026, 3, 2)
    assert weekly.week_of(sunday, dt.date(2026, 3, 2)) == dt.date(2026, 3, 2)
    for date, code in ((dt.date(2026, 3, 9), "not-yet"), (dt.date.min, "not-found")):
        with pytest.raises(RefusedError) as refused:
            weekly.week_of(date, sunday)
        assert refused.value.code == code


def test_the_themes_take_turns_and_each_is_quick_to_make():
    mondays = [weekly.FIRST_WEEK + dt.timedelta(weeks=week) for week in range(len(weekly.THEMES))]
    assert tuple(map(weekly.theme_of, mondays)) == weekly.THEMES
    for character, side, level in weekly.THEMES:
        custom.require_offered((side, side), level, character)
