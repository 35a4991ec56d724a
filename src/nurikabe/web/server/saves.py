"""Taking in a save. The database's writer, for which all others wait, does only light ones."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from sqlalchemy import Connection

from nurikabe.game import daily
from nurikabe.game.errors import RefusedError
from nurikabe.game.play import Game
from nurikabe.game.saving import Save
from nurikabe.game.strokes import Stroke
from nurikabe.store import games
from nurikabe.store.players import Player
from nurikabe.web.schemas import answers, requests
from nurikabe.web.server import views
from nurikabe.web.server.visitor import Visitor
from nurikabe.words import say

_TRIES = 3


async def save(visitor: Visitor, game_id: str, body: requests.Save) -> answers.Saved:
    daily.zone_named(body.zone)
    strokes = [each.stroke() for each in body.strokes]
    sent = Save(body.seq, strokes, body.elapsed_ms, visitor.now, body.pause_turns)
    saved = await visitor.write(_save_if_light, game_id, sent)
    saved = saved or await _save_in_worker(visitor, game_id, sent)
    saved.gather_ms = visitor.services.crowd.gap_ms(visitor.turn.share.visitor, sent.now)
    return saved


async def _save_in_worker(visitor: Visitor, game_id: str, sent: Save) -> answers.Saved:
    for _ in range(_TRIES):
        game, log = await visitor.read(_load_for, game_id, sent)
        outcome = await visitor.work(visitor.services.quick, partial(sent.onto_text, game, log))
        if saved := await visitor.write(_record_if_unchanged, game, *outcome):
            return saved
    raise RefusedError("busy", say("This game is being played elsewhere too. Try again."), 1)


def _save_if_light(
    connection: Connection, player: Player, game_id: str, sent: Save
) -> answers.Saved | None:
    game = games.load(connection, player, game_id)
    if not sent.is_light(game):
        return None
    return views.saved(connection, player, games.save(connection, player, game, sent))


def _load_for(connection: Connection, player: Player, game_id: str, sent: Save) -> tuple[Game, str]:
    game = games.load(connection, player, game_id)
    return game, games.log_json(connection, game, sent.reads_from(game))


def _record_if_unchanged(
    connection: Connection, player: Player, before: Game, game: Game, fresh: Sequence[Stroke]
) -> answers.Saved | None:
    if games.load(connection, player, before.id) != before:
        return None
    return views.saved(connection, player, games.record(connection, player, before, game, fresh))
