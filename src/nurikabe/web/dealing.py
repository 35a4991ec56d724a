"""Beginning each kind of game. The clock is read last, so that no wait counts against a player."""

from __future__ import annotations

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import assert_never

from nurikabe.deduce.ladder import GRADE_OF
from nurikabe.game import daily
from nurikabe.game.deals import DAILY_PRESET, Deal, Preset
from nurikabe.game.errors import RefusedError
from nurikabe.game.play import Game
from nurikabe.store import games, puzzles
from nurikabe.web import bodies, jobs, views
from nurikabe.web.settings import NEW_GAMES
from nurikabe.web.visitor import Visitor

_TRIES_FOR_A_NEW_PUZZLE = 50


async def begin(visitor: Visitor, wish: bodies.NewGame) -> Game:
    await visitor.spend(NEW_GAMES)
    services = visitor.services
    slow, dealing = services.slow, services.dealing
    match wish:
        case bodies.NewPreset(preset=preset):
            return await _begin_preset(visitor, preset)
        case bodies.NewDaily():
            return await _begin_daily(visitor, wish)
        case bodies.NewCustom(rows=rows, cols=cols, grade=grade):
            job = partial(jobs.make, "custom", slow.limits.seconds, (rows, cols), grade)
            return await _begin_unseen(visitor, partial(slow.run, job))
        case bodies.NewPractice(technique=technique) if GRADE_OF.get(technique) == "extreme":
            job = partial(jobs.make_extreme, technique, dealing.limits.seconds)
            return await _begin_unseen(visitor, partial(dealing.run, job))
        case bodies.NewPractice(technique=technique):
            job = partial(jobs.make, "practice", dealing.limits.seconds, technique=technique)
            return await _begin_unseen(visitor, partial(dealing.run, job))
        case bodies.NewImported(text=text, title=title):
            imported = await visitor.work(services.quick, partial(jobs.import_text, text, title))
            return await _begin_imported(visitor, imported)
        case bodies.NewFeatured():
            if services.settings.featured is None:
                raise RefusedError("not-found", "This server was not started with a puzzle.")
            return await _begin_imported(visitor, services.settings.featured)
        case _:
            assert_never(wish)


async def _begin_preset(visitor: Visitor, preset: Preset) -> Game:
    stock = visitor.services.stock
    game = await visitor.enrol(puzzles.begin_from_stock, preset, visitor.now)
    stock.note_taken()
    return game or await _begin_unseen(visitor, partial(stock.make, preset))


async def _begin_unseen(visitor: Visitor, make: Callable[[], Awaitable[Deal]]) -> Game:
    for _ in range(_TRIES_FOR_A_NEW_PUZZLE):
        deal = await visitor.attend(asyncio.ensure_future(make()))
        if game := await visitor.enrol(games.begin, deal, visitor.now):
            return game
    raise RefusedError("limit", "You have had every such puzzle that the server could make.")


async def _begin_daily(visitor: Visitor, wish: bodies.NewDaily) -> Game:
    services, today = visitor.services, views.today(visitor.now, wish.zone)
    date = wish.date or today
    if game := await visitor.read(games.daily_of, date):
        return game
    daily.require_begun(date, today)
    deal = await services.database.read(puzzles.daily, date)
    if deal is None:
        # The seed is never kept, so that not even a copy of the database foretells a daily.
        offer = await services.stock.make(DAILY_PRESET, "daily", secrets.randbits(128))
        deal = await services.database.write(puzzles.settle_daily, date, offer)
    return await visitor.enrol(games.begin_daily, replace(deal, on_time=date == today), visitor.now)


async def _begin_imported(visitor: Visitor, imported: jobs.Import) -> Game:
    return await visitor.enrol(games.begin_imported, imported.deal, imported.opening, visitor.now)
