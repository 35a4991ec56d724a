"""Made-up players, who solve by the explanation's steps at a human pace, and their won games."""

from __future__ import annotations

import datetime as dt
import json
import random
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from sqlalchemy import Connection

from nurikabe import explain
from nurikabe.deduce import Step
from nurikabe.game import daily, dealing, export_file, play
from nurikabe.game.deals import Deal
from nurikabe.game.play import Game
from nurikabe.game.strokes import Stroke
from nurikabe.model import SEA, Puzzle
from nurikabe.store import games
from nurikabe.store.players import Player

DAY_MS = 86_400_000
MISTAKE_MS = 6000


@cache
def steps_of(puzzle: Puzzle) -> Sequence[Step]:
    return explain(puzzle).steps


def solving(
    deal: Deal,
    pace_ms: int = 2000,
    *,
    dots: bool = True,
    slow_at: Collection[str] = (),
    wrong_at: Collection[str] = (),
) -> list[Stroke]:
    """A log with a stroke for each step. Those of the techniques `slow_at` take twenty paces, and
    those `wrong_at` begin with the opposite mark, which stands for a while and is rubbed out."""
    assert deal.solution
    strokes, ms, unshaded = [], 0, deal.solution.count(SEA)
    for step in steps_of(deal.puzzle):
        sea, land = (tuple(map(deal.puzzle.index, cells)) for cells in (step.sea, step.land))
        ms += pace_ms * (20 if step.technique in slow_at else 1)
        if step.technique in wrong_at:
            strokes.append(Stroke("paint", ms, dot=sea[:1], sea=() if sea else land[:1]))
            strokes.append(Stroke("paint", ms + MISTAKE_MS, empty=strokes[-1].cells))
            ms += 2 * MISTAKE_MS
        if sea or dots:
            strokes.append(Stroke("paint", ms, sea=sea, dot=land if dots else ()))
        if not (unshaded := unshaded - len(sea)):
            break
    return strokes


def won(deal: Deal, log: Sequence[Stroke], at: int, game_id: str = "won") -> Game:
    game, _ = play.save(Game.begin(game_id, deal, at - log[-1].ms), 0, log, lambda _: (), at)
    assert game.finished_at == at
    return game


@cache
def some_deals(grades: tuple[str, ...] = ("easy", "medium", "hard"), each: int = 3) -> list[Deal]:
    seeds = range(each)
    return [dealing.make("preset", 60, None, grade, seed=n) for grade in grades for n in seeds]


def career(
    deals: Sequence[Deal], count: int, days: int, now: int, seed: int = 0
) -> Iterator[tuple[Game, list[Stroke]]]:
    """Games spread over the days before `now`, of a player who gets faster and errs less.

    The first of a day is mostly its daily, and at times one that was missed.
    """
    chance = random.Random(seed)
    instants = sorted(now - chance.randrange(days * DAY_MS) for _ in range(count))
    dailies = [deal for deal in deals if deal.grade == "medium"]
    dates: set[dt.date] = set()
    for number, at in enumerate(instants):
        deal, raw = chance.choice(deals), 1 - number / count
        today = daily.local_date(at, dt.UTC)
        date = today if chance.random() < 0.9 else today - dt.timedelta(chance.randrange(1, 9))
        if dailies and date not in dates and date >= daily.FIRST_DAILY:
            dates.add(date)
            deal = replace(chance.choice(dailies), kind="daily", date=date, on_time=date == today)
        used = sorted({step.technique for step in steps_of(deal.puzzle)})
        slow = {chance.choice(used), *["pocket"] * (chance.random() < 0.7)}
        wrong = [chance.choice(used)] * (chance.random() < 0.1 + 0.3 * raw)
        hints = (chance.choice(used),) * (chance.random() < 0.05 + 0.2 * raw)
        pace_ms = round(1500 * (1 + raw) * chance.lognormvariate(0, 0.2))
        log = solving(deal, pace_ms, dots=number % 2 == 0, slow_at=slow, wrong_at=wrong)
        log[0] = replace(log[0], assisted=number % 7 == 0)
        game = won(deal, log, at, chance.randbytes(8).hex())
        yield replace(game, mistakes=len(wrong), hinted=bool(hints), techniques_hinted=hints), log


def export_of(played: Iterable[tuple[Game, Sequence[Stroke]]]) -> Any:
    """A file that either back end takes in."""
    listed = [
        {**export_file.exported(game), "strokes": [stroke.to_json() for stroke in log]}
        for game, log in played
    ]
    return json.loads(json.dumps({"format": export_file.FORMAT, "games": listed}, default=str))


def add_career(
    connection: Connection, player: Player, played: Iterable[tuple[Game, Sequence[Stroke]]]
) -> None:
    for game, log in played:
        games.add_played(connection, player, game, log)
