"""Games and their logs.

| Key | Record |
|---|---|
| `open/ID`, `won/ID` | A game |
| `log/ID` | Its strokes |
| `discarded/DATE` | What a discarded daily has cost, and its puzzle |
| `attempt/SOURCE/ID` | The `Attempt` that a game with a source is |
"""

from __future__ import annotations

import datetime as dt
import secrets
from collections.abc import Sequence
from dataclasses import asdict, replace

from nurikabe.deduce.steps import Json
from nurikabe.game import overview, play
from nurikabe.game.dealing import Import
from nurikabe.game.deals import Deal
from nurikabe.game.errors import RefusedError
from nurikabe.game.play import Game
from nurikabe.game.records import MAX_OPEN_GAMES, Spent, giving_way, require_discardable
from nurikabe.game.saving import Save
from nurikabe.game.sources import Attempt, Attempts, standing_attempts
from nurikabe.game.strokes import Stroke
from nurikabe.local import codec, records
from nurikabe.local.shelf import Shelf
from nurikabe.words import say


def keys_of(game_id: str) -> tuple[str, str]:
    return f"open/{game_id}", f"won/{game_id}"


def find(shelf: Shelf, game_id: str) -> Game | None:
    shelf.need(*keys_of(game_id))
    record = next(filter(None, map(shelf.get, keys_of(game_id))), None)
    return record and codec.read_game(record)


def load(shelf: Shelf, game_id: str) -> Game:
    if (game := find(shelf, game_id)) is None:
        raise RefusedError("not-found", say("You have no such game."))
    return game


def log_json(shelf: Shelf, game: Game) -> list[Json]:
    strokes: list[Json] = shelf.get(f"log/{game.id}", [])
    return strokes


def log(shelf: Shelf, game: Game, start: int = 0) -> list[Stroke]:
    return list(map(Stroke.from_json, log_json(shelf, game)[start:]))


def unfinished(shelf: Shelf) -> list[Game]:
    return list(map(codec.read_game, shelf.values("open/")))


def finished(shelf: Shelf) -> list[Game]:
    return list(map(codec.read_game, shelf.values("won/")))


def daily_of(shelf: Shelf, date: dt.date) -> Game | None:
    day = records.days(shelf).get(date)
    return load(shelf, day.game_id) if day else None


def attempts(shelf: Shelf, start: str) -> Attempts:
    """The games of each source that starts so."""
    found = shelf.values(f"attempt/{start}")
    return standing_attempts((source, Attempt(*attempt)) for source, attempt in found)


def of_source(shelf: Shelf, source: str) -> Game | None:
    attempt = attempts(shelf, source).get(source)
    return load(shelf, attempt.game_id) if attempt else None


def result(shelf: Shelf, game: Game) -> Json | None:
    if game.finished_at is None:
        return None
    return overview.result(game, records.days(shelf), records.player_view(shelf)["solved"])


def view(shelf: Shelf, game: Game) -> Json:
    return {**game.to_json(), "strokes": log_json(shelf, game), "result": result(shelf, game)}


def put(shelf: Shelf, game: Game) -> Game:
    if_open, if_won = keys_of(game.id)
    shelf.remove(if_open)
    shelf.put(if_open if game.finished_at is None else if_won, codec.write(game))
    if game.deal.date is not None:
        records.note_day(shelf, game.deal.date, game)
    if source := game.deal.source:
        attempt = Attempt(game.id, game.finished_at is not None, game.elapsed_ms)
        shelf.put(f"attempt/{source}/{game.id}", [source, attempt])
    return game


def new_game(deal: Deal, now: int) -> Game:
    return replace(Game.begin(secrets.token_hex(8), deal, now), witnessed=False)


def add(shelf: Shelf, game: Game, strokes: Sequence[Stroke] = ()) -> Game:
    """Stores a game with all of its log, and credits it if it is won."""
    if game.finished_at is None:
        others = [
            (each["started_at"], each["id"], each["seq"])
            for each in shelf.values("open/")
            if each["id"] != game.id
        ]
        if game_id := giving_way(others, MAX_OPEN_GAMES):
            discard(shelf, game_id)
    if game.deal.kind != "imported":
        records.note_deal(shelf, game.deal)
    shelf.remove(f"log/{game.id}")
    return _record(shelf, game, strokes)


def begin_daily(shelf: Shelf, deal: Deal, now: int) -> Game:
    """Discarding it has given back no time, mistake or hint."""
    game, earlier = new_game(deal, now), shelf.get(f"discarded/{deal.date}")
    shelf.remove(f"discarded/{deal.date}")
    return add(shelf, Spent.read(earlier).charged_to(game) if earlier else game)


def discarded_daily(shelf: Shelf, date: dt.date) -> Deal | None:
    """It is dealt again as it was, though a later release would make another."""
    deal = shelf.get(f"discarded/{date}", {}).get("deal")
    return codec.read_deal(deal) if deal else None


def begin_imported(shelf: Shelf, imported: Import, now: int) -> Game:
    """The same import again resumes it, by its new title."""
    deal, opening = imported.deal, imported.opening
    for game in sorted(unfinished(shelf), key=lambda game: -game.updated_at):
        if (
            game.deal.kind == "imported"
            and not game.deal.source
            and game.deal.puzzle == deal.puzzle
        ):
            if not opening.cells or log(shelf, game)[:1] == [opening]:
                title = deal.title or game.deal.title
                return put(shelf, replace(game, deal=replace(game.deal, title=title)))
    return begin(shelf, deal, opening, now)


def begin(shelf: Shelf, deal: Deal, opening: Stroke, now: int) -> Game:
    game = add(shelf, new_game(deal, now))
    if opening.cells or play.is_won(deal, game.marks):
        return save(shelf, game, Save(0, [opening], 0, now))
    return game


def discard(shelf: Shelf, game_id: str) -> None:
    game = load(shelf, game_id)
    require_discardable(game)
    if (date := game.deal.date) is not None:
        spent = {"date": date, **asdict(Spent.on(game)), "deal": codec.write(game.deal)}
        shelf.put(f"discarded/{date}", spent)
        records.note_day(shelf, date, None)
    if source := game.deal.source:
        shelf.remove(f"attempt/{source}/{game_id}")
    for key in (*keys_of(game_id), f"log/{game_id}"):
        shelf.remove(key)


def save(shelf: Shelf, game: Game, sent: Save) -> Game:
    after, fresh = sent.onto(game, lambda start: log(shelf, game, start))
    return game if after is game else _record(shelf, after, fresh)


def _record(shelf: Shelf, game: Game, fresh: Sequence[Stroke]) -> Game:
    if fresh:
        shelf.put(f"log/{game.id}", log_json(shelf, game) + [each.to_json() for each in fresh])
        if game.finished_at is not None:
            game = records.credit(shelf, game)
    return put(shelf, game)
