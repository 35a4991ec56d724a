"""Help with an open game, and the walk-through of a finished one.

Help is noted in the game before it is sent, so that no answer can be had and the ranking kept.
"""

from collections.abc import Callable
from functools import partial
from typing import Annotated, TypeVar

from fastapi import APIRouter
from pydantic import Field
from sqlalchemy import Connection

from nurikabe.game import hints, play
from nurikabe.game.play import Game
from nurikabe.model import MAX_SIDE
from nurikabe.store import games
from nurikabe.store.players import Player
from nurikabe.web.schemas import reasoning
from nurikabe.web.schemas.requests import Body, GameId, Seq, per_cell
from nurikabe.web.server.raw_json import RawJson
from nurikabe.web.server.visitor import Visit, Visitor

T = TypeVar("T")

router = APIRouter(prefix="/games", tags=["learning"])


class Question(Body):
    seq: Annotated[Seq, Field(description="The length of the log.")]


_Line = Annotated[int, Field(ge=0, lt=MAX_SIDE, strict=True)]
_PROVED = (
    "The `land` of earlier hints, which is then not proved again. "
    "Without this key, a player who has no dots is always given a cell to shade."
)


class HintQuestion(Question):
    proved: Annotated[
        Annotated[list[tuple[_Line, _Line]], per_cell()] | None, Field(description=_PROVED)
    ] = None
    near: Annotated[tuple[_Line, _Line] | None, Field(description="The last move's cell.")] = None


@router.post("/{game_id}/hint")
async def give_hint(visitor: Visit, game_id: GameId, body: HintQuestion) -> reasoning.Hint:
    """A wrong mark, or else the easiest next step. It takes the game off the time board."""
    game = await visitor.read(_open_game, game_id, body.seq)
    job = partial(hints.next_hint, game.deal, game.marks, body.proved, body.near)
    hint = reasoning.Hint(**await _work(visitor, game, job))
    await visitor.write(games.note_hint, game_id, hint.technique.name if hint.technique else None)
    return hint


@router.post("/{game_id}/verdict")
async def judge_marks(visitor: Visit, game_id: GameId, body: Question) -> reasoning.Verdict:
    """Whether every mark is right, but not which is wrong. It takes the game off the time board."""
    game = await visitor.read(_open_game, game_id, body.seq)
    right = await _work(visitor, game, partial(hints.is_right, game.deal, game.marks))
    await visitor.write(games.note_hint, game_id)
    return reasoning.Verdict(right=right)


@router.post("/{game_id}/first-mistake", response_model=reasoning.FirstMistake)
async def find_first_mistake(visitor: Visit, game_id: GameId, body: Question) -> RawJson:
    """The oldest wrong mark, its reason, and the ways back. It takes the game off the time board.

    The log is not changed: the strokes are the caller's to send.
    """

    def load(connection: Connection, player: Player) -> tuple[Game, str]:
        game = _open_game(connection, player, game_id, body.seq)
        return game, games.log_json(connection, game)

    game, log = await visitor.read(load)
    answer = await _relay(visitor, game, partial(hints.first_mistake_in, game.deal, log))
    await visitor.write(games.note_hint, game_id)
    return answer


@router.post("/{game_id}/outside-help", status_code=204)
async def note_outside_help(visitor: Visit, game_id: GameId, body: Question) -> None:
    """Counts a hint, for a puzzle that is about to be opened in the editor."""
    await visitor.read(_open_game, game_id, body.seq)
    await visitor.write(games.note_hint, game_id)


@router.get("/{game_id}/walkthrough", response_model=reasoning.Walkthrough)
async def walk_through(visitor: Visit, game_id: GameId) -> RawJson:
    """How logic solves the puzzle, step by step. Only for a game that is finished."""
    game = await visitor.read(games.load, game_id)
    hints.require_finished(game)
    return await _relay(visitor, game, partial(hints.explanation, game.deal.puzzle))


def _open_game(connection: Connection, player: Player, game_id: str, seq: int) -> Game:
    game = games.load(connection, player, game_id)
    play.require_current(game, seq)
    return game


async def _work(visitor: Visitor, game: Game, job: Callable[[], T]) -> T:
    """A game has one such job at a time: a later one stops the earlier."""
    return await visitor.work(visitor.services.pool_for(game.deal), job, f"help {game.id}")


async def _relay(visitor: Visitor, game: Game, job: Callable[[], object]) -> RawJson:
    return await visitor.relay(visitor.services.pool_for(game.deal), job, f"help {game.id}")
