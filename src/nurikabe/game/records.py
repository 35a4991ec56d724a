"""What a back end keeps of a player besides their games, and the rules for keeping it."""

from __future__ import annotations

import datetime as dt
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, fields, replace
from typing import Any, Final

from nurikabe.game.errors import RefusedError
from nurikabe.game.play import Game
from nurikabe.words import say

MAX_OPEN_GAMES: Final = 100


@dataclass(frozen=True, slots=True)
class Best:
    """A player's record at one preset."""

    solved: int = 0
    best_ms: int | None = None

    def after(self, game: Game) -> tuple[Best, Game]:
        """With a game that has just been won, which learns the time that it had to beat."""
        game = replace(game, previous_best_ms=self.best_ms)
        return Best(self.solved + 1, game.elapsed_ms if game.is_best else self.best_ms), game


@dataclass(frozen=True, slots=True)
class Day:
    """A daily that the player has opened."""

    game_id: str
    solved: bool
    on_time: bool
    elapsed_ms: int


def streak_days(played: Mapping[dt.date, Day]) -> set[dt.date]:
    return {date for date, day in played.items() if day.solved and day.on_time}


@dataclass(frozen=True, slots=True)
class Spent:
    """What a discarded daily has cost so far, which goes on counting if it is begun again."""

    started_at: int
    elapsed_ms: int
    mistakes: int
    hinted: bool
    techniques_hinted: tuple[str, ...]

    @classmethod
    def on(cls, game: Game) -> Spent:
        return cls(*(getattr(game, each.name) for each in fields(cls)))

    @classmethod
    def read(cls, stored: Mapping[Any, Any]) -> Spent:
        spent = cls(*(stored[each.name] for each in fields(cls)))
        return replace(spent, techniques_hinted=tuple(spent.techniques_hinted))

    def charged_to(self, game: Game) -> Game:
        return replace(game, **asdict(self))


def require_discardable(game: Game) -> None:
    if game.finished_at is not None:
        raise RefusedError("finished", say("A solved game stays in your records."))


def giving_way(open_games: Collection[tuple[int, str, int]], limit: int) -> str | None:
    """The game to discard so that one more fits, given the `started_at`, id and `seq` of each.

    That is the oldest without a stroke; one with strokes never gives way.
    """
    if len(open_games) < limit:
        return None
    untouched = [game_id for _, game_id, seq in sorted(open_games) if seq == 0]
    if not untouched:
        raise RefusedError(
            "too-many-games",
            say(
                "You have {limit} unfinished games. Finish or discard one of them first.",
                limit=limit,
            ),
        )
    return untouched[0]
