"""A game, and each thing that can happen to one. Every move gives a new game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Final

from nurikabe.game.deals import RANKED_PRESET, Deal
from nurikabe.game.errors import ConflictError, RefusedError
from nurikabe.game.strokes import Board, Stroke
from nurikabe.model import LAND, UNDECIDED, Marks
from nurikabe.rules import broken_rules

PENALTY_MS: Final = 20_000
MAX_STROKES: Final = 20_000
MAX_PAINTED: Final = 200_000

_REST_IS_LAND = bytes.maketrans(bytes([UNDECIDED]), bytes([LAND]))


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
    last_check: str | None = None
    hinted: bool = False
    techniques_hinted: tuple[str, ...] = ()
    previous_best_ms: int | None = None
    """The player's best time for this preset when the game was won."""

    @classmethod
    def begin(cls, game_id: str, deal: Deal, now: int) -> Game:
        return cls(game_id, deal, bytes(len(deal.puzzle.values)), now, now)

    @property
    def player_marks(self) -> Marks:
        return Marks.from_states(self.deal.puzzle, self.marks)

    @property
    def ranked(self) -> bool:
        return self.deal.preset == RANKED_PRESET and not self.hinted

    @property
    def ranked_ms(self) -> int | None:
        """The server's clock from first showing to finish, and the penalty for each mistake."""
        if self.finished_at is None or not self.ranked:
            return None
        return max(0, self.finished_at - self.started_at) + self.mistakes * PENALTY_MS

    @property
    def is_best(self) -> bool:
        """Whether this was a new personal best for its preset."""
        if self.finished_at is None or self.deal.preset is None or self.hinted:
            return False
        return self.previous_best_ms is None or self.elapsed_ms < self.previous_best_ms


def is_won(deal: Deal, marks: bytes) -> bool:
    """Whether the shaded cells, with all others as land, obey every rule."""
    states = marks.translate(_REST_IS_LAND)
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
        raise RefusedError(
            "log-full", f"A game holds {MAX_STROKES:,} strokes over {MAX_PAINTED:,} cells at most."
        )
    if any(stroke.needs_history for stroke in fresh):
        marks = Board(bytes(len(game.marks)), [*log_from(0), *fresh]).marks
    else:
        marks = Board(game.marks, fresh).marks
    game = replace(
        with_timer(game, fresh[-1].ms, now),
        marks=marks,
        seq=seq,
        painted=painted,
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
    """The timer never goes back, never runs ahead of the real time, and stops at the finish."""
    elapsed_ms = min(elapsed_ms, now - game.started_at)
    if game.finished_at is not None or elapsed_ms <= game.elapsed_ms:
        return game
    return replace(game, elapsed_ms=elapsed_ms)


def require_current(game: Game, seq: int) -> None:
    """Refuses unless the game is still open, and stands where the sender thinks that it does."""
    if seq != game.seq:
        raise ConflictError(game.id)
    if game.finished_at is not None:
        raise RefusedError("finished", "This game is already solved.")


def wrong_cells(marks: bytes, solution: bytes) -> list[int]:
    """The marks that disagree with the solution. An empty cell is never wrong."""
    return [cell for cell, mark in enumerate(marks) if mark not in (UNDECIDED, solution[cell])]


def with_check(game: Game, seq: int, key: str, wrong: int) -> Game:
    """Counts a press of Check that found `wrong` marks. A retry, with the same key, is free."""
    require_current(game, seq)
    press = f"{seq}:{key}"
    if press == game.last_check:
        return game
    return replace(game, mistakes=game.mistakes + wrong, last_check=press)


def with_hint(game: Game, technique: str | None = None) -> Game:
    """Any help takes an open game off the time board, and out of the personal bests."""
    if game.finished_at is not None:
        return game
    techniques = game.techniques_hinted
    if technique is not None and technique not in techniques:
        techniques += (technique,)
    return replace(game, hinted=True, techniques_hinted=techniques)
