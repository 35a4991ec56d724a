"""Beginning each kind of game. The clock is read last, so that no wait counts against a player."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import assert_never

from nurikabe.game import challenges, custom, daily, dealing, packs, weekly
from nurikabe.game.deals import RANKED_PRESET, Deal, Preset
from nurikabe.game.errors import RefusedError
from nurikabe.game.play import Game
from nurikabe.store import games, puzzles
from nurikabe.store.packs import load as load_pack
from nurikabe.web.schemas import requests
from nurikabe.web.server import views
from nurikabe.web.server.visitor import Visitor
from nurikabe.web.settings import NEW_GAMES
from nurikabe.words import say
from nurikabe.workers.pool import Pool


async def begin(visitor: Visitor, wish: requests.NewGame) -> Game:
    await visitor.spend(NEW_GAMES)
    services = visitor.services
    match wish:
        case requests.NewPreset(preset=preset):
            return await _begin_preset(visitor, preset)
        case requests.NewDaily():
            return await _begin_daily(visitor, wish)
        case requests.NewCustom(rows=rows, cols=cols, grade=grade, character=character):
            order = (rows, cols), grade, character, wish.difficulty
            job = partial(custom.make_custom, *order, services.slow.limits.seconds)
            return await _begin_unseen(visitor, services.slow, job)
        case requests.NewHarder(than=game_id):
            won = await visitor.read(games.load, game_id)
            job = partial(custom.harder_than, won, services.slow.limits.seconds)
            return await _begin_unseen(visitor, services.slow, job)
        case requests.NewWeekly():
            return await _begin_weekly(visitor, wish)
        case requests.NewChallenge(code=code):
            challenge = challenges.read(code)
            return await _begin_brought(
                visitor, challenge.source, partial(challenges.deal, challenge)
            )
        case requests.NewFromPack(pack=pack_id, place=place):
            source, entry = packs.entry_at(await visitor.read(load_pack, pack_id), place)
            return await _begin_brought(visitor, source, partial(packs.deal, source, entry))
        case requests.NewPractice(technique=technique):
            job = partial(dealing.make_practice, technique, services.dealing.limits.seconds)
            return await _begin_unseen(visitor, services.dealing, job)
        case requests.NewImported(text=text, title=title):
            importing = partial(dealing.import_text, text, title)
            return await _begin_imported(visitor, await visitor.work(services.brought, importing))
        case requests.NewFeatured():
            if services.settings.featured is None:
                raise RefusedError("not-found", say("This server was not started with a puzzle."))
            return await _begin_imported(visitor, services.settings.featured)
        case _:
            assert_never(wish)


async def _begin_preset(visitor: Visitor, preset: Preset) -> Game:
    stock = visitor.services.stock
    if preset != RANKED_PRESET or visitor.turn.share.may_take_ranked(time.monotonic()):
        game = await visitor.enrol(puzzles.begin_from_stock, preset, visitor.now)
        stock.note_taken(preset)
        if game:
            return game
    return await _begin_unseen(visitor, visitor.services.dealing, stock.job(preset, hurried=True))


async def _begin_unseen(visitor: Visitor, pool: Pool, make: Callable[[], Deal]) -> Game:
    for _ in range(dealing.TRIES_FOR_A_NEW_PUZZLE):
        deal = await visitor.work(pool, make)
        if game := await visitor.enrol(games.begin, deal, visitor.now):
            return game
    raise RefusedError("limit", say("You have had every such puzzle that the server could make."))


async def _begin_daily(visitor: Visitor, wish: requests.NewDaily) -> Game:
    services, today = visitor.services, views.today(visitor.now, wish.zone)
    date = wish.date or today
    if game := await visitor.read(games.daily_of, date):
        return game
    daily.require_begun(date, today)
    deal = await services.database.read(puzzles.daily, date)
    if deal is None:
        async with visitor.turn.aside():
            deal = await services.stock.daily(date, visitor.turn.address)
    return await visitor.enrol(games.begin_daily, replace(deal, on_time=date == today), visitor.now)


async def _begin_weekly(visitor: Visitor, wish: requests.NewWeekly) -> Game:
    services = visitor.services
    monday = weekly.week_of(wish.date, views.today(visitor.now, wish.zone))
    if game := await visitor.read(games.of_source, weekly.source_of(monday)):
        return game
    deal = await services.database.read(puzzles.weekly, monday)
    if deal is None:
        async with visitor.turn.aside():
            deal = await services.stock.weekly(monday, visitor.turn.address)
    return await visitor.enrol(games.begin_of_source, deal, visitor.now)


async def _begin_brought(visitor: Visitor, source: str, make: Callable[[], Deal]) -> Game:
    if game := await visitor.read(games.of_source, source):
        return game
    deal = await visitor.work(visitor.services.brought, make)
    return await visitor.enrol(games.begin_of_source, deal, visitor.now)


async def _begin_imported(visitor: Visitor, imported: dealing.Import) -> Game:
    return await visitor.enrol(games.begin_imported, imported.deal, imported.opening, visitor.now)
