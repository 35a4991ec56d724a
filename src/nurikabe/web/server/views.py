"""The store's rows as the API's answers. Those that take a connection run in its transaction."""

from __future__ import annotations

import datetime as dt
import json

from pydantic import BaseModel
from sqlalchemy import Connection

from nurikabe.game import daily, export_file, overview
from nurikabe.game.play import PENALTY_MS, Game
from nurikabe.game.progress import summary
from nurikabe.store import games, packs, progress, puzzles, records
from nurikabe.store.players import Player
from nurikabe.web.schemas import answers
from nurikabe.web.schemas.totals import Totals
from nurikabe.web.server.raw_json import spliced


def today(now: int, zone: str = "UTC") -> dt.date:
    return daily.local_date(now, daily.zone_named(zone))


def load_game(connection: Connection, player: Player, game_id: str) -> str:
    """A `GameView`, in JSON."""
    game = games.load(connection, player, game_id)
    view = answers.GameView(**game.to_json(), strokes=[], result=_result(connection, player, game))
    return _with_log(connection, game, view)


def _with_log(connection: Connection, game: Game, view: BaseModel) -> str:
    return spliced(view, "strokes", games.log_json(connection, game))


def saved(connection: Connection, player: Player, game: Game) -> answers.Saved:
    return answers.Saved(**overview.saved(game, _result(connection, player, game)))


def _result(connection: Connection, player: Player, game: Game) -> answers.GameResult | None:
    if game.finished_at is None:
        return None
    played = records.days(connection, player) if game.deal.on_time else {}
    solved = records.total_solved(connection, player)
    rank = records.rank_of(connection, player, game)
    return answers.GameResult(**overview.result(game, played, solved, rank))


def player_view(player: Player) -> answers.PlayerView:
    return answers.PlayerView.model_validate(player, from_attributes=True)


def menu(
    connection: Connection, player: Player, now: int, zone: dt.tzinfo, *, featured: bool
) -> answers.Menu:
    dealt = puzzles.daily(connection, daily.local_date(now, zone))
    shown = overview.menu(
        dict(player_view(player)),
        records.best_times(connection, player),
        overview.today(now, zone, records.days(connection, player), dealt),
        games.unfinished(connection, player),
    )
    return answers.Menu.model_validate(shown | {"featured": featured})


def month(connection: Connection, player: Player, first: dt.date, today: dt.date) -> answers.Month:
    return answers.Month(**overview.month(first, today, records.days(connection, player)))


def leaderboards(connection: Connection, player: Player) -> answers.Leaderboards:
    return answers.Leaderboards(
        solved=_leaderboard(connection, player, "solved"),
        fastest=_leaderboard(connection, player, "fastest"),
        penalty_ms=PENALTY_MS,
    )


def _leaderboard(
    connection: Connection, player: Player, board: records.BoardName
) -> answers.Leaderboard:
    def entry(rank: int | None, standing: records.Standing) -> dict[str, object]:
        player_id, name, score, mistakes, at = standing
        you = player_id == player.id
        return {
            "rank": rank,
            "name": name,
            "score": score,
            "mistakes": mistakes,
            "at": at,
            "you": you,
        }

    entries = [entry(rank, each) for rank, each in enumerate(records.top(connection, board), 1)]
    own = next((each for each in entries if each["you"]), None)
    if own is None and (standing := records.standing(connection, player, board)):
        own = entry(None, standing)  # its exact rank would cost a count of all who are ahead
    return answers.Leaderboard.model_validate({"entries": entries, "you": own})


def export_without_games(connection: Connection, player: Player) -> answers.PlayerExport:
    discarded = games.all_discarded_dailies(connection, player)
    presets = overview.presets(records.best_times(connection, player))
    return answers.PlayerExport(
        player=player_view(player),
        presets=[answers.PresetView(**each) for each in presets],
        discarded_dailies=[answers.DiscardedDaily(**each) for each in discarded],
        progress=Totals(**summary(progress.lookup(connection, player))),
        packs=[],
        games=[],
    )


def exported_game(connection: Connection, player: Player, game_id: str) -> str | None:
    """An `ExportedGame`, in JSON. None if it has been discarded since the export began."""
    if (game := games.find(connection, player, game_id)) is None:
        return None
    shown = {**export_file.exported(game), "study": progress.study_of(connection, game)}
    view = answers.ExportedGame(**shown, strokes=[])
    return _with_log(connection, game, view)


def exported_pack(connection: Connection, player: Player, pack_id: str) -> str | None:
    """An `ExportedPack`, in JSON. None if it has been removed since the export began."""
    pack = packs.find(connection, player, pack_id)
    return json.dumps(vars(pack)) if pack else None
