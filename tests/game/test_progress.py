"""Totals, in whatever order the wins come, and the answers that are made of them."""

import datetime as dt
import json
import random
from dataclasses import replace

import pytest
from support.deals import deal_of, winning

from bench.careers import career, some_deals, won
from nurikabe.game import daily, progress, totals
from nurikabe.game.progress import Studied

NOW = 1_800_000_000_000
TODAY = daily.local_date(NOW, dt.UTC)


def page_of(games=(), latest=(), today=TODAY):
    return progress.page(totals.recount(games).get, latest, [], today)


def test_totals_are_plain_json_and_do_not_depend_on_the_order_of_the_wins():
    games = [game for game, _ in career(some_deals(), 150, 90, NOW)]
    in_order = totals.recount(games)
    random.Random(0).shuffle(games)
    assert json.loads(json.dumps(totals.recount(games))) == in_order
    assert len(in_order["7x7-medium"]["recent"]) == totals.RECENT_TIMES


def test_the_streaks_are_those_of_the_menu():
    chance, deal = random.Random(2), deal_of(kind="daily", on_time=True)
    game = won(deal, [winning(deal, 1000)], NOW)
    for _ in range(200):
        dates = [TODAY + dt.timedelta(chance.randint(-9, 1)) for _ in range(chance.randrange(14))]
        shown = page_of(replace(game, deal=replace(deal, date=date)) for date in dates)["calendar"]
        assert shown["streak"] == daily.streak(set(dates), TODAY)
        assert shown["best_streak"] == daily.best_streak(set(dates))
        assert shown["on_time"] == sorted({str(date) for date in dates if date <= TODAY})


def studied(moves, stalls=None, errors=None, hints=()):
    return Studied("", hints, {"moves": moves, "stalls": stalls or {}, "errors": errors or {}})


@pytest.mark.parametrize(
    ("latest", "weakest"),
    [
        ([], None),
        ([studied({"corner": 9})], None),
        ([Studied("", ["fork"], None)], "fork"),
        # A share of its moves, and not the most troubles.
        ([studied({"corner": 400, "pocket": 10}, {"corner": 9}, {"pocket": 4})], "pocket"),
        # One bad move in one is too little to go on.
        ([studied({"corner": 60, "fork": 1}, {"corner": 3, "fork": 1})], "corner"),
    ],
)
def test_the_weakest_technique(latest, weakest):
    assert page_of(latest=latest)["skills"]["weakest"] == weakest
