"""Games that arrive from another back end, and how they join those that are here.

No stroke is lost by a move, and making the same move twice changes nothing.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from nurikabe.game.play import Game
from nurikabe.game.strokes import Stroke


@dataclass(frozen=True, slots=True)
class Arrival:
    game: Game
    log: Sequence[Stroke]


@dataclass(slots=True)
class Tally:
    taken: int = 0
    """Games that were new, or had come further."""
    known: int = 0
    faults: list[str] = field(default_factory=list)
    """A sentence for each game that was left out."""

    def note(self, brought_news: bool) -> None:
        self.taken += brought_news
        self.known += not brought_news


def own_id(game_id: str) -> str:
    """Without the ending that a server adds where another of its players has the same game."""
    return game_id.partition("-")[0] or game_id


def joined(arrival: Arrival, here: Game, log: Sequence[Stroke]) -> Arrival | None:
    """What an unfinished game becomes when it arrives again; None if that brings nothing new.

    A log that goes on from this one takes its place, and so does one that won. Help and mistakes
    count wherever they were had.
    """
    there = arrival.game
    if there.deal.puzzle != here.deal.puzzle:
        return None
    goes_on = len(arrival.log) > len(log) and list(arrival.log[: len(log)]) == list(log)
    if goes_on or there.finished_at is not None:
        played = replace(there, id=here.id, deal=here.deal, started_at=here.started_at)
        log = arrival.log
    else:
        played = here
    game = replace(
        played,
        mistakes=max(here.mistakes, there.mistakes),
        hinted=here.hinted or there.hinted,
        assisted=here.assisted or there.assisted,
        techniques_hinted=tuple(dict.fromkeys(here.techniques_hinted + there.techniques_hinted)),
    )
    return None if game == here else Arrival(game, log)


def keeps_its_date(arriving: Game, here: Game) -> bool:
    """A date has one daily. The one that does more for the streak stays it; else the older."""

    def worth(game: Game) -> tuple[bool, bool, bool]:
        won = game.finished_at is not None
        return won and game.deal.on_time, won, game.seq > 0

    return worth(arriving) > worth(here)


def undated(game: Game) -> Game:
    """The other daily of a date lives on as a custom game."""
    return replace(game, deal=replace(game.deal, kind="custom", date=None, on_time=False))
