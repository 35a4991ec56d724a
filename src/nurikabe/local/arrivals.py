"""Taking in games from an export file."""

from __future__ import annotations

from dataclasses import asdict, replace

from nurikabe.game import moving
from nurikabe.game.errors import RefusedError
from nurikabe.game.export_file import Contents
from nurikabe.game.moving import Arrival, Outcome, Tally
from nurikabe.game.play import Game
from nurikabe.local import games, packs, progress, records
from nurikabe.local.shelf import Shelf


def take_in_all(shelf: Shelf, contents: Contents) -> Tally:
    _bring_records(shelf, contents)
    if contents.name and not records.player_view(shelf)["name"]:
        records.rename(shelf, contents.name)
    played = records.days(shelf)
    for date, spent in contents.discarded.items():
        if date not in played and not shelf.get(f"discarded/{date}"):
            shelf.put(f"discarded/{date}", {"date": date, **asdict(spent)})
    tally = Tally(faults=list(contents.faults))
    for pack in contents.packs:
        try:
            packs.add(shelf, pack)
        except RefusedError as error:
            tally.faults.append(error.message)
    for arrival in contents.games:
        before = dict(shelf.changes)
        try:
            tally.note(_take_in(shelf, arrival))
        except RefusedError as error:
            shelf.changes = before
            tally.faults.append(error.message)
    return tally


def _bring_records(shelf: Shelf, contents: Contents) -> None:
    """All at once, as the route is run again for each that is missed."""
    shelf.keys("open/")
    shelf.keys("discarded/")
    played, keys = records.days(shelf), []
    for game in (each.game for each in contents.games):
        game_id = moving.own_id(game.id)
        keys += [*games.keys_of(game_id), f"log/{game_id}", records.dealt_key(game.deal)]
        keys += progress.keys_for(game)
        if game.deal.date in played:
            keys += games.keys_of(played[game.deal.date].game_id)
    shelf.need(*keys)


def _take_in(shelf: Shelf, arrival: Arrival) -> Outcome:
    game = replace(arrival.game, id=moving.own_id(arrival.game.id))
    if not (here := games.find(shelf, game.id)):
        games.add(shelf, _with_free_date(shelf, game), arrival.log)
        return "taken"
    if here.finished_at is not None:
        return "known"
    log = games.log(shelf, here)
    if joined := moving.joined(arrival, here, log):
        game = joined.game if here.deal.date else _with_free_date(shelf, joined.game)
        games.add(shelf, game, joined.log)
    return moving.outcome(arrival, log, joined is not None)


def _with_free_date(shelf: Shelf, game: Game) -> Game:
    if game.deal.date is None:
        return game
    shelf.remove(f"discarded/{game.deal.date}")
    if here := games.daily_of(shelf, game.deal.date):
        if not moving.keeps_its_date(game, here):
            return moving.undated(game)
        games.put(shelf, moving.undated(here))
    return game
