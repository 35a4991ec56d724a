"""Games that arrive from another back end, and how they join those that are here.

Making the same move twice changes nothing.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from nurikabe.game.play import Game
from nurikabe.game.strokes import Stroke
from nurikabe.words import say

Outcome = Literal["taken", "known", "parted"]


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

    def note(self, outcome: Outcome) -> None:
        self.taken += outcome == "taken"
        self.known += outcome == "known"
        if outcome == "parted":
            self.faults.append(say("A game was played on in both places, and stays as it is here."))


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
    if there.finished_at is not None or (len(arrival.log) > len(log) and _agree(arrival.log, log)):
        # It may have lost its date to another daily here, and have the better claim once it is won.
        claims_date = there.finished_at and there.deal.date and not here.deal.date
        deal = there.deal if claims_date else here.deal
        played = replace(there, id=here.id, deal=deal, started_at=here.started_at)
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


def outcome(arrival: Arrival, log: Sequence[Stroke], brought_news: bool) -> Outcome:
    """Of arriving at an unfinished game that had this log."""
    if arrival.game.finished_at is None and not _agree(arrival.log, log):
        return "parted"
    return "taken" if brought_news else "known"


def _agree(one: Sequence[Stroke], other: Sequence[Stroke]) -> bool:
    return all(first == second for first, second in zip(one, other, strict=False))


def keeps_its_date(arriving: Game, here: Game) -> bool:
    """A date has one daily. The one that does more for the streak stays it; else the older."""

    def worth(game: Game) -> tuple[bool, bool, bool]:
        won = game.finished_at is not None
        return won and game.deal.on_time, won, game.seq > 0

    return worth(arriving) > worth(here)


def undated(game: Game) -> Game:
    """The other daily of a date lives on as a custom game."""
    return replace(game, deal=replace(game.deal, kind="custom", date=None, on_time=False))
