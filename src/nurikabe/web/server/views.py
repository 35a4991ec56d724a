"""The store's rows as the API's answers. Those that take a connection run in its transaction."""

from __future__ import annotations

import datetime as dt
from functools import cache
from typing import TypeVar

from pydantic import BaseModel
from sqlalchemy import Connection

from nurikabe.game import daily, dealing
from nurikabe.game.deals import CUSTOM_MAX_SIDE, CUSTOM_MIN_SIDE, PRESET_SIZES
from nurikabe.game.play import PENALTY_MS, Game
from nurikabe.store import games, puzzles, records
from nurikabe.store.players import Player
from nurikabe.web.schemas import answers
from nurikabe.web.server.raw_json import spliced

Answer = TypeVar("Answer", bound=BaseModel)


def _filled(answer: type[Answer], source: object, **given: object) -> Answer:
    """With the source's attribute of the same name in each field that is not given."""
    rest = {name: getattr(source, name) for name in _fields_of(answer) if name not in given}
    return answer(**given, **rest)


@cache
def _fields_of(answer: type[BaseModel]) -> tuple[str, ...]:
    return tuple(answer.model_fields)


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
    return _filled(answers.Saved, game, gather_ms=0, result=_result(connection, player, game))


def _result(connection: Connection, player: Player, game: Game) -> answers.GameResult | None:
    if game.finished_at is None:
        return None
    streak = None
    if game.deal.on_time and game.deal.date is not None:
        solved = records.streak_days(records.days(connection, player))
        streak = daily.streak_on(game.deal.date, solved)
    return _filled(
        answers.GameResult,
        game,
        best=game.is_best,
        rank=records.rank_of(connection, player, game),
        streak=streak,
        solved=records.total_solved(connection, player),
    )


def player_view(player: Player) -> answers.PlayerView:
    return _filled(answers.PlayerView, player)


def menu(
    connection: Connection, player: Player, now: int, zone: dt.tzinfo, *, featured: bool
) -> answers.Menu:
    date, played = daily.local_date(now, zone), records.days(connection, player)
    solved = records.streak_days(played)
    dealt = puzzles.daily(connection, date)
    return answers.Menu(
        player=player_view(player),
        presets=_presets(connection, player),
        daily=answers.Today(
            **dict(_day(date, played.get(date))),
            character=dealt.title if dealt else dealing.daily_title(date),
            streak=daily.streak(solved, date),
            best_streak=daily.best_streak(solved),
            next_in_ms=daily.until_midnight(now, zone),
        ),
        resume=[answers.GameSummary(**each) for each in games.unfinished(connection, player)],
        custom=answers.CustomChoices(
            min_side=CUSTOM_MIN_SIDE, max_side=CUSTOM_MAX_SIDE, grades=list(PRESET_SIZES)
        ),
        featured=featured,
    )


def _presets(connection: Connection, player: Player) -> list[answers.PresetView]:
    bests, none = records.best_times(connection, player), records.Best()
    return [
        _filled(answers.PresetView, bests.get(key, none), id=key, grade=key, rows=rows, cols=cols)
        for key, (rows, cols) in PRESET_SIZES.items()
    ]


def month(connection: Connection, player: Player, first: dt.date, today: dt.date) -> answers.Month:
    played = records.days(connection, player)
    return answers.Month(
        today=today,
        first=daily.FIRST_DAILY,
        month=first.isoformat()[:-3],
        days=[_day(date, played.get(date)) for date in daily.dailies_of_month(first, today)],
    )


def _day(date: dt.date, day: records.Day | None) -> answers.DayView:
    if day is None:
        return answers.DayView(date=date, state="new", game_id=None, elapsed_ms=None, on_time=False)
    return _filled(answers.DayView, day, date=date, state="solved" if day.solved else "open")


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
    return answers.PlayerExport(
        player=player_view(player),
        presets=_presets(connection, player),
        discarded_dailies=[answers.DiscardedDaily(**each) for each in discarded],
        games=[],
    )


def exported_game(connection: Connection, player: Player, game_id: str) -> str | None:
    """An `ExportedGame`, in JSON. None if it has been discarded since the export began."""
    if (game := games.find(connection, player, game_id)) is None:
        return None
    shown = {**game.to_json(), "strokes": [], "on_time": game.deal.on_time}
    return _with_log(connection, game, _filled(answers.ExportedGame, game, **shown))
