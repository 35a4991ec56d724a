"""Games and their logs. Each query names the player, so that none can reach another's game."""

from __future__ import annotations

import datetime as dt
import secrets
from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from sqlalchemy import (
    Connection,
    RowMapping,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)

from nurikabe.game import play
from nurikabe.game.deals import RANKED_PRESET, Deal
from nurikabe.game.errors import RefusedError
from nurikabe.game.play import Game
from nurikabe.game.records import MAX_OPEN_GAMES, Spent, giving_way, require_discardable
from nurikabe.game.saving import Save
from nurikabe.game.sources import Attempt, Attempts, standing_attempts
from nurikabe.game.strokes import Stroke, read_log
from nurikabe.model import Puzzle
from nurikabe.model.symmetry import fingerprint
from nurikabe.store import codec, records
from nurikabe.store.database import upsert
from nurikabe.store.players import Player
from nurikabe.store.prepared import Prepared
from nurikabe.store.schema import dealt, discarded_dailies, games, strokes
from nurikabe.words import say

_OWN_GAME = Prepared(
    select(games).where(games.c.id == bindparam("game"), games.c.player_id == bindparam("player"))
)
_UPDATE_GAME = Prepared(update(games).where(games.c.id == bindparam("game")))
_ADD_GAME = Prepared(insert(games))
_ADD_STROKES = Prepared(insert(strokes))
_LOG = Prepared(
    select(strokes.c.stroke)
    .where(strokes.c.game_id == bindparam("game"))
    .where(strokes.c.seq >= bindparam("start"), strokes.c.seq < bindparam("end"))
    .order_by(strokes.c.seq)
)
_OPEN = games.c.finished_at.is_(None)
_OWN_OPEN = (games.c.player_id == bindparam("player"), _OPEN)
_UNFINISHED = Prepared(select(games).where(*_OWN_OPEN))
_OPEN_LOGS = Prepared(select(games.c.started_at, games.c.id, games.c.seq).where(*_OWN_OPEN))
_RANKED_OF_A_SIZE = select(games.c.id, games.c.fingerprint).where(
    *_OWN_OPEN,
    games.c.kind == "preset",
    games.c.grade == RANKED_PRESET,
    ~games.c.hinted,
    ~games.c.assisted,
    func.length(games.c.marks) == bindparam("cells"),
)


def find(connection: Connection, player: Player, game_id: str) -> Game | None:
    rows = _OWN_GAME.mappings(connection, {"game": game_id, "player": player.id})
    return codec.read_game(rows[0]) if rows else None


def load(connection: Connection, player: Player, game_id: str) -> Game:
    if (game := find(connection, player, game_id)) is None:
        raise RefusedError("not-found", say("You have no such game."))
    return game


def log_json(connection: Connection, game: Game, start: int = 0) -> str:
    """The log as far as `game` has come, as a JSON array."""
    if start >= game.seq:
        return "[]"
    stored = _LOG.rows(connection, {"game": game.id, "start": start, "end": game.seq})
    return f"[{','.join([text for (text,) in stored])}]"


def log(connection: Connection, game: Game, start: int = 0) -> list[Stroke]:
    return read_log(log_json(connection, game, start))


def unfinished(connection: Connection, player: Player) -> list[dict[str, Any]]:
    """As `Game.to_json` gives them."""
    return list(map(codec.read_summary, _UNFINISHED.mappings(connection, {"player": player.id})))


def all_ids(connection: Connection, player: Player) -> Sequence[str]:
    own = select(games.c.id).where(games.c.player_id == player.id)
    return connection.scalars(own.order_by(games.c.started_at, games.c.id)).all()


def daily_of(connection: Connection, player: Player, date: dt.date) -> Game | None:
    query = select(games).where(games.c.player_id == player.id, games.c.date == date)
    row = connection.execute(query).mappings().first()
    return None if row is None else codec.read_game(row)


def begin(connection: Connection, player: Player, deal: Deal, now: int) -> Game | None:
    """A game of a generated puzzle, or None if the player has been dealt that puzzle before."""
    return _insert(connection, player, deal, now) if _note_deal(connection, player, deal) else None


def begin_daily(connection: Connection, player: Player, deal: Deal, now: int) -> Game:
    """The player's one game of this daily. Discarding it gives back no time, mistake or hint."""
    assert deal.date is not None
    _note_deal(connection, player, deal)
    if game := daily_of(connection, player, deal.date):
        return game
    game = _insert(connection, player, deal, now)
    spent = take_spent(connection, player, deal.date)
    return _update(connection, game, spent.charged_to(game)) if spent else game


def take_spent(connection: Connection, player: Player, date: dt.date) -> Spent | None:
    """What this daily had cost when it was discarded, which is then forgotten."""
    earlier = (discarded_dailies.c.player_id == player.id, discarded_dailies.c.date == date)
    row = connection.execute(select(discarded_dailies).where(*earlier)).mappings().first()
    if row is None:
        return None
    connection.execute(delete(discarded_dailies).where(*earlier))
    return Spent.read(row)


def all_discarded_dailies(connection: Connection, player: Player) -> Sequence[RowMapping]:
    own = select(discarded_dailies).where(discarded_dailies.c.player_id == player.id)
    return connection.execute(own.order_by(discarded_dailies.c.date)).mappings().all()


def begin_imported(
    connection: Connection, player: Player, deal: Deal, opening: Stroke, now: int
) -> Game:
    """A game with the marks of `opening`. The same import again resumes it, by its new title."""
    note_outside_help(connection, player, deal.puzzle)
    same = select(games.c.id).where(*_OWN_OPEN, games.c.kind == "imported")
    same = same.where(games.c.source.is_(None))
    same = same.where(games.c.grid == str(deal.puzzle)).order_by(games.c.updated_at.desc())
    if opening.cells:
        first = (strokes.c.seq == 0, strokes.c.stroke == codec.write_stroke(opening))
        same = same.join(strokes).where(*first)
    if game_id := connection.scalar(same.limit(1), {"player": player.id}):
        return _retitled(connection, load(connection, player, game_id), deal.title)
    return _opened(connection, player, _insert(connection, player, deal, now), opening)


def attempts(connection: Connection, player: Player, start: str) -> Attempts:
    """The player's games of each source that starts so."""
    won = games.c.finished_at.is_not(None)
    own = select(games.c.source, games.c.id, won, games.c.elapsed_ms).where(
        games.c.player_id == player.id,
        games.c.source.is_not(None),
        games.c.source.startswith(start),
    )
    return standing_attempts((row[0], Attempt(*row[1:])) for row in connection.execute(own))


def of_source(connection: Connection, player: Player, source: str) -> Game | None:
    attempt = attempts(connection, player, source).get(source)
    return load(connection, player, attempt.game_id) if attempt else None


def begin_of_source(connection: Connection, player: Player, deal: Deal, now: int) -> Game:
    """The player's one game of a weekly giant, a challenge, or a place in a pack."""
    assert deal.source is not None
    if game := of_source(connection, player, deal.source):
        return game
    if deal.kind == "imported":
        note_outside_help(connection, player, deal.puzzle)
    else:
        _note_deal(connection, player, deal)
    return _opened(connection, player, _insert(connection, player, deal, now), Stroke("paint"))


def _opened(connection: Connection, player: Player, game: Game, opening: Stroke) -> Game:
    # The log starts with a stroke if there are marks, or if shading nothing already wins.
    if opening.cells or play.is_won(game.deal, game.marks):
        return save(connection, player, game, Save(0, [opening], 0, game.started_at))
    return game


def _retitled(connection: Connection, game: Game, title: str | None) -> Game:
    if title in (None, game.deal.title):
        return game
    connection.execute(update(games).where(games.c.id == game.id).values(title=title))
    return replace(game, deal=replace(game.deal, title=title))


def _note_deal(connection: Connection, player: Player, deal: Deal) -> bool:
    row = {"player_id": player.id, "fingerprint": fingerprint(deal.puzzle), "solved": False}
    new = (
        upsert(connection, dealt).on_conflict_do_nothing().execution_options(preserve_rowcount=True)
    )
    return connection.execute(new, row).rowcount > 0


def _insert(connection: Connection, player: Player, deal: Deal, now: int) -> Game:
    _make_room(connection, player)
    game = Game.begin(secrets.token_hex(8), deal, now)
    _ADD_GAME.write(connection, {"player_id": player.id, **codec.game_columns(game)})
    return game


def add_played(connection: Connection, player: Player, game: Game, log: Sequence[Stroke]) -> None:
    """Stores a game that was begun elsewhere, and credits it if it is won."""
    if game.finished_at is None:
        _make_room(connection, player)
    if game.deal.kind != "imported":
        _note_deal(connection, player, game.deal)
    _ADD_GAME.write(connection, {"player_id": player.id, **codec.game_columns(game)})
    record(connection, player, replace(game, seq=0), game, log)


def _make_room(connection: Connection, player: Player) -> None:
    rows = _OPEN_LOGS.rows(connection, {"player": player.id})
    if game_id := giving_way(rows, MAX_OPEN_GAMES):
        discard(connection, player, game_id)


def discard(connection: Connection, player: Player, game_id: str) -> None:
    game = load(connection, player, game_id)
    require_discardable(game)
    if game.deal.date is not None:
        row = {"player_id": player.id, "date": game.deal.date, **asdict(Spent.on(game))}
        connection.execute(insert(discarded_dailies), row)
    connection.execute(delete(games).where(games.c.id == game_id))


def save(connection: Connection, player: Player, game: Game, sent: Save) -> Game:
    """`game` is as this transaction has loaded it."""
    return record(connection, player, game, *sent.onto(game, partial(log, connection, game)))


def record(
    connection: Connection, player: Player, before: Game, game: Game, fresh: Sequence[Stroke]
) -> Game:
    """Logs the strokes that are new. A win is credited in the same transaction, and so once."""
    if fresh:
        rows = [
            {"game_id": game.id, "seq": place, "stroke": codec.write_stroke(stroke)}
            for place, stroke in enumerate(fresh, before.seq)
        ]
        _ADD_STROKES.write(connection, *rows)
        if game.finished_at is not None:
            game = records.credit(connection, player, game)
    return _update(connection, before, game)


def count_check(
    connection: Connection, player: Player, game_id: str, seq: int, wrong: Sequence[int]
) -> Game:
    game = load(connection, player, game_id)
    return _update(connection, game, play.with_check(game, seq, wrong))


def note_hint(
    connection: Connection, player: Player, game_id: str, technique: str | None = None
) -> Game:
    """Commit this before the help is sent."""
    game = load(connection, player, game_id)
    return _update(connection, game, play.with_hint(game, technique))


def note_outside_help(connection: Connection, player: Player, puzzle: Puzzle) -> None:
    """Taking a copy of a ranked game's puzzle to a solver counts as a hint in that game."""
    for game_id in ranked_copies(connection, player, puzzle):
        note_hint(connection, player, game_id)


def ranked_copies(connection: Connection, player: Player, puzzle: Puzzle) -> list[str]:
    """The ids of the player's open ranked games of this puzzle, turned or mirrored too."""
    wanted = {"player": player.id, "cells": len(puzzle.values)}
    if not (rows := connection.execute(_RANKED_OF_A_SIZE, wanted).all()):
        return []
    mark = fingerprint(puzzle)
    return [row.id for row in rows if row.fingerprint == mark]


def _update(connection: Connection, before: Game, game: Game) -> Game:
    if game is not before:
        _UPDATE_GAME.write(connection, {"game": game.id, **codec.progress_columns(game)})
    return game
