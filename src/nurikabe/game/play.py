"""A game, and each thing that can happen to one. Every move gives a new game."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Final

from nurikabe.game.deals import RANKED_PRESET, Deal
from nurikabe.game.errors import ConflictError, RefusedError
from nurikabe.game.strokes import History, Stroke
from nurikabe.model import LAND, SEA, UNDECIDED
from nurikabe.model.grid import in_rows
from nurikabe.model.marks import to_signs
from nurikabe.rules import broken_rules
from nurikabe.words import grouped, say

PENALTY_MS: Final = 20_000
HAND_MS: Final = 100
"""For each cell of sea: less than it takes to shade a solution that one knows by heart."""
MAX_STROKES: Final = 20_000
MAX_PAINTED: Final = 200_000

_REST_IS_LAND = bytes.maketrans(bytes([UNDECIDED]), bytes([LAND]))
_SHOWN = (
    *("id", "seq", "elapsed_ms", "pause_turns", "mistakes", "hinted", "techniques_hinted"),
    *("assisted", "ranked", "started_at", "updated_at"),
)
_SHOWN_OF_DEAL = ("kind", "preset", "grade", "date", "title", "technique", "source")


@dataclass(frozen=True, slots=True)
class Game:
    id: str
    deal: Deal
    marks: bytes
    """What the log comes to, kept so that a save need not replay it."""
    started_at: int
    updated_at: int
    finished_at: int | None = None
    seq: int = 0
    """The length of the log."""
    painted: int = 0
    """How many cells the log names, which bounds its size."""
    elapsed_ms: int = 0
    """The player's timer, which a pause stops."""
    mistakes: int = 0
    counted: frozenset[int] = frozenset()
    """The cells whose marks Check has counted as mistakes, and which have not changed since."""
    pause_turns: int = 0
    """How often the game has been paused or resumed: odd while it is paused."""
    hinted: bool = False
    techniques_hinted: tuple[str, ...] = ()
    previous_best_ms: int | None = None
    """The player's best time for this preset when the game was won."""
    witnessed: bool = True
    """Whether a server dealt it and saw it played. Only such a game is compared with others'."""
    assisted: bool = False
    """Whether an assist has made a move, even one that was undone."""

    @classmethod
    def begin(cls, game_id: str, deal: Deal, now: int) -> Game:
        return cls(game_id, deal, bytes(len(deal.puzzle.values)), now, now)

    @property
    def paused(self) -> bool:
        return self.pause_turns % 2 == 1

    @property
    def helped(self) -> bool:
        return self.hinted or self.assisted

    @property
    def ranked(self) -> bool:
        return self.deal.preset == RANKED_PRESET and self.witnessed and not self.helped

    @property
    def ranked_ms(self) -> int | None:
        """The server's clock from first showing to finish, and the penalty for each mistake."""
        if self.finished_at is None or not self.ranked:
            return None
        return max(0, self.finished_at - self.started_at) + self.mistakes * PENALTY_MS

    @property
    def too_fast(self) -> bool:
        """Whether it was won, by the server's clock, sooner than any hand could have."""
        least_ms = HAND_MS * self.marks.count(SEA) if self.witnessed else 0
        return self.finished_at is not None and self.finished_at - self.started_at < least_ms

    @property
    def is_best(self) -> bool:
        """Whether this was a new personal best for its preset."""
        if self.finished_at is None or self.deal.preset is None or self.helped:
            return False
        return self.previous_best_ms is None or self.elapsed_ms < self.previous_best_ms

    def to_json(self) -> dict[str, Any]:
        """What its player may see, which leaves out the solution."""
        deal, puzzle = self.deal, self.deal.puzzle
        return {
            **{name: getattr(self, name) for name in _SHOWN},
            **{name: getattr(deal, name) for name in _SHOWN_OF_DEAL},
            "rows": puzzle.rows,
            "cols": puzzle.cols,
            "grid": puzzle.grid,
            "marks": in_rows(to_signs(self.marks), puzzle.cols),
            "rival": deal.rival and deal.rival.to_json(),
            "unique": deal.solution is not None,
        }


def as_solution(marks: bytes) -> bytes:
    return marks.translate(_REST_IS_LAND)


def is_won(deal: Deal, marks: bytes) -> bool:
    """Whether the shaded cells, with all others as land, obey every rule."""
    states = as_solution(marks)
    if deal.solution not in (None, states):
        return False
    return not broken_rules(deal.puzzle.rows, deal.puzzle.cols, deal.puzzle.values, states)


def save(
    game: Game,
    seq: int,
    strokes: Sequence[Stroke],
    log_from: Callable[[int], Sequence[Stroke]],
    now: int,
) -> tuple[Game, Sequence[Stroke]]:
    """The game after `strokes`, the first of which has place `seq`, and those to add to its log.

    Strokes that the log already has are skipped, so that a resend is harmless. `log_from` reads
    the stored log from a place on; an ordinary stroke does not need it. The board is judged once,
    after the last stroke: a client stops at the winning one, which it finds by the same rules.
    """
    fresh = _not_yet_logged(game, seq, strokes, log_from)
    if not fresh:
        return game, ()
    for stroke in fresh:
        stroke.validate(game.deal.puzzle)
    seq, painted = game.seq + len(fresh), game.painted + sum(len(each.cells) for each in fresh)
    if seq > MAX_STROKES or painted > MAX_PAINTED:
        message = say(
            "A game holds {strokes} strokes over {cells} cells at most.",
            strokes=grouped(MAX_STROKES),
            cells=grouped(MAX_PAINTED),
        )
        raise RefusedError("log-full", message)
    if any(stroke.needs_history for stroke in fresh):
        history = History(bytes(len(game.marks)), log_from(0))
    else:
        history = History(game.marks)
    counted = history.unchanged_by(fresh, {cell: game.marks[cell] for cell in game.counted})
    marks = history.marks
    game = replace(
        with_timer(game, fresh[-1].ms, now),
        marks=marks,
        seq=seq,
        painted=painted,
        counted=counted,
        assisted=game.assisted or any(stroke.assisted for stroke in fresh),
        updated_at=now,
        finished_at=now if is_won(game.deal, marks) else None,
    )
    return game, fresh


def _not_yet_logged(
    game: Game, seq: int, strokes: Sequence[Stroke], log_from: Callable[[int], Sequence[Stroke]]
) -> Sequence[Stroke]:
    if not strokes:
        return ()
    if seq > game.seq:
        raise ConflictError(game.id)
    logged = list(log_from(seq)) if seq < game.seq else []
    if logged != list(strokes[: len(logged)]):
        raise ConflictError(game.id)
    if game.finished_at is None:
        return strokes[len(logged) :]
    if not logged:  # someone else's stroke won it
        raise ConflictError(game.id)
    return ()


def with_timer(game: Game, elapsed_ms: int, now: int) -> Game:
    """The timer does not go back, never runs ahead of the real time, and stops at the finish."""
    elapsed_ms = min(elapsed_ms, now - game.started_at)
    if game.finished_at is not None or elapsed_ms <= game.elapsed_ms:
        return game
    return replace(game, elapsed_ms=elapsed_ms)


def with_reading(
    game: Game,
    elapsed_ms: int,
    pause_turns: int | None,
    log_from: Callable[[int], Sequence[Stroke]],
    now: int,
    *,
    moving: bool,
) -> Game:
    """Takes a device's timer, with the number of pauses and resumptions that it knows of.

    A device that has missed a pause has counted the paused time. So its reading is not taken, and
    one that was taken before the pause became known is given back, down to the last stroke. If
    such a device is `moving`, the player is at it, and the pause is over.
    """
    if game.finished_at is not None:
        return game
    if pause_turns is None or pause_turns < game.pause_turns:
        if game.paused and moving:
            return replace(game, pause_turns=game.pause_turns + 1)
        if game.paused or pause_turns is not None:
            return game
    elif pause_turns > game.pause_turns:
        last_ms = log_from(game.seq - 1)[0].ms if game.seq else 0
        floor = game.elapsed_ms if game.paused else min(game.elapsed_ms, last_ms)
        game = replace(game, pause_turns=pause_turns, elapsed_ms=floor)
    return with_timer(game, elapsed_ms, now)


def require_current(game: Game, seq: int) -> None:
    """Refuses unless the game is still open, and stands where the sender thinks that it does."""
    if seq != game.seq:
        raise ConflictError(game.id)
    if game.finished_at is not None:
        raise RefusedError("finished", say("This game is already solved."))


def wrong_cells(marks: bytes, solution: bytes) -> list[int]:
    """The marks that disagree with the solution. An empty cell is never wrong."""
    return [cell for cell, mark in enumerate(marks) if mark not in (UNDECIDED, solution[cell])]


def with_check(game: Game, seq: int, wrong: Iterable[int]) -> Game:
    """Counts each wrong mark that Check found as a mistake: once, until its cell changes."""
    require_current(game, seq)
    new = frozenset(wrong) - game.counted
    if not new:
        return game
    return replace(game, mistakes=game.mistakes + len(new), counted=game.counted | new)


def with_hint(game: Game, technique: str | None = None) -> Game:
    """Any help takes an open game off the time board, and out of the personal bests."""
    if game.finished_at is not None:
        return game
    techniques = game.techniques_hinted
    if technique is not None and technique not in techniques:
        techniques += (technique,)
    return replace(game, hinted=True, techniques_hinted=techniques)
