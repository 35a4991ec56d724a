"""The store's rows as the API's shapes. Those that take a connection run in its transaction."""

from __future__ import annotations

import datetime as dt

from sqlalchemy import Connection

from nurikabe.game import daily
from nurikabe.game.deals import CUSTOM_MAX_SIDE, CUSTOM_MIN_SIDE, PRESET_SIZES
from nurikabe.game.play import PENALTY_MS, Game
from nurikabe.game.strokes import Stroke, to_signs
from nurikabe.store import games, records
from nurikabe.store.players import Player
from nurikabe.web import shapes


def today(now: int, zone: str = "UTC") -> dt.date:
    return daily.local_date(now, daily.zone_named(zone))


def load_game(connection: Connection, player: Player, game_id: str) -> shapes.GameView:
    game = games.load(connection, player, game_id)
    return shapes.GameView(
        **dict(_summary(game)),
        strokes=[_stroke(each) for each in games.log(connection, game)],
        result=_result(connection, player, game),
    )


def saved(connection: Connection, player: Player, game: Game) -> shapes.Saved:
    return shapes.Saved(
        seq=game.seq,
        elapsed_ms=game.elapsed_ms,
        pause_turns=game.pause_turns,
        mistakes=game.mistakes,
        hinted=game.hinted,
        result=_result(connection, player, game),
    )


def _summary(game: Game) -> shapes.GameSummary:
    deal, signs = game.deal, to_signs(game.marks)
    rows, cols = deal.puzzle.rows, deal.puzzle.cols
    return shapes.GameSummary(
        id=game.id,
        kind=deal.kind,
        preset=deal.preset,
        grade=deal.grade,
        date=deal.date,
        title=deal.title,
        technique=deal.technique,
        rows=rows,
        cols=cols,
        grid=deal.puzzle.grid,
        marks=[signs[at : at + cols] for at in range(0, len(signs), cols)],
        seq=game.seq,
        elapsed_ms=game.elapsed_ms,
        pause_turns=game.pause_turns,
        mistakes=game.mistakes,
        hinted=game.hinted,
        techniques_hinted=game.techniques_hinted,
        ranked=game.ranked,
        unique=deal.solution is not None,
        started_at=game.started_at,
        updated_at=game.updated_at,
    )


def _stroke(stroke: Stroke) -> shapes.LoggedStroke:
    logged = shapes.LoggedStroke(kind=stroke.kind, ms=stroke.ms)
    if stroke.sea:
        logged["sea"] = stroke.sea
    if stroke.dot:
        logged["dot"] = stroke.dot
    if stroke.empty:
        logged["empty"] = stroke.empty
    return logged


def _result(connection: Connection, player: Player, game: Game) -> shapes.Result | None:
    if game.finished_at is None:
        return None
    streak = None
    if game.deal.on_time and game.deal.date is not None:
        solved = records.streak_days(records.days(connection, player))
        streak = daily.streak_on(game.deal.date, solved)
    return shapes.Result(
        finished_at=game.finished_at,
        elapsed_ms=game.elapsed_ms,
        mistakes=game.mistakes,
        ranked_ms=game.ranked_ms,
        best=game.is_best,
        previous_best_ms=game.previous_best_ms,
        rank=records.rank_of(connection, player, game),
        streak=streak,
        solved=records.total_solved(connection, player),
    )


def player_view(player: Player) -> shapes.PlayerView:
    return shapes.PlayerView(
        name=player.name, solved=player.solved, has_recovery_code=player.has_recovery_code
    )


def menu(
    connection: Connection, player: Player, now: int, zone: dt.tzinfo, *, featured: bool
) -> shapes.Menu:
    date, played = daily.local_date(now, zone), records.days(connection, player)
    solved = records.streak_days(played)
    return shapes.Menu(
        player=player_view(player),
        presets=_presets(connection, player),
        daily=shapes.Today(
            **dict(_day(date, played.get(date))),
            streak=daily.streak(solved, date),
            best_streak=daily.best_streak(solved),
            next_in_ms=daily.until_midnight(now, zone),
        ),
        resume=[_summary(each) for each in games.unfinished(connection, player)],
        custom=shapes.CustomChoices(
            min_side=CUSTOM_MIN_SIDE, max_side=CUSTOM_MAX_SIDE, grades=list(PRESET_SIZES)
        ),
        featured=featured,
    )


def _presets(connection: Connection, player: Player) -> list[shapes.PresetView]:
    bests = records.best_times(connection, player)
    return [
        shapes.PresetView(
            id=preset, rows=rows, cols=cols, grade=preset, best_ms=best.best_ms, solved=best.solved
        )
        for preset, (rows, cols) in PRESET_SIZES.items()
        for best in [bests.get(preset, records.Best())]
    ]


def month(connection: Connection, player: Player, first: dt.date, today: dt.date) -> shapes.Month:
    played = records.days(connection, player)
    return shapes.Month(
        today=today,
        first=daily.FIRST_DAILY,
        month=first.isoformat()[:-3],
        days=[_day(date, played.get(date)) for date in daily.dailies_of_month(first, today)],
    )


def _day(date: dt.date, day: records.Day | None) -> shapes.DayView:
    if day is None:
        return shapes.DayView(date=date, state="new", game_id=None, elapsed_ms=None, on_time=False)
    return shapes.DayView(
        date=date,
        state="solved" if day.solved else "open",
        game_id=day.game_id,
        elapsed_ms=day.elapsed_ms,
        on_time=day.on_time,
    )


def leaderboards(connection: Connection, player: Player) -> shapes.Leaderboards:
    return shapes.Leaderboards(
        solved=_leaderboard(connection, player, "solved"),
        fastest=_leaderboard(connection, player, "fastest"),
        penalty_ms=PENALTY_MS,
    )


def _leaderboard(
    connection: Connection, player: Player, board: records.BoardName
) -> shapes.Leaderboard:
    def entry(rank: int | None, standing: records.Standing) -> shapes.Entry:
        return shapes.Entry(
            rank=rank,
            name=standing.name,
            score=standing.score,
            mistakes=standing.mistakes,
            at=standing.at,
            you=standing.player_id == player.id,
        )

    entries = [entry(rank, each) for rank, each in enumerate(records.top(connection, board), 1)]
    own = next((each for each in entries if each.you), None)
    if own is None and (standing := records.standing(connection, player, board)):
        own = entry(None, standing)  # its exact rank would cost a count of all who are ahead
    return shapes.Leaderboard(entries=entries, you=own)


def export_without_games(connection: Connection, player: Player) -> shapes.Export:
    discarded = games.all_discarded_dailies(connection, player)
    return shapes.Export(
        player=player_view(player),
        presets=_presets(connection, player),
        discarded_dailies=[shapes.DiscardedDaily(**each) for each in discarded],
        games=[],
    )


def exported_game(connection: Connection, player: Player, game_id: str) -> shapes.ExportedGame:
    game = games.load(connection, player, game_id)
    return shapes.ExportedGame(
        **dict(_summary(game)),
        strokes=[_stroke(each) for each in games.log(connection, game)],
        on_time=game.deal.on_time,
        finished_at=game.finished_at,
        ranked_ms=game.ranked_ms,
    )
