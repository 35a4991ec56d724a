"""Help with an open game, and the walk-through of a finished one."""

from functools import partial

from fastapi import APIRouter

from nurikabe.game.errors import RefusedError
from nurikabe.store import games
from nurikabe.web import help_jobs, step_shapes
from nurikabe.web.bodies import GameId
from nurikabe.web.visitor import Visit

router = APIRouter(prefix="/games", tags=["learning"])


@router.get("/{game_id}/walkthrough")
async def walk_through(visitor: Visit, game_id: GameId) -> step_shapes.Walkthrough:
    """How logic solves the puzzle, step by step. Only for a game that is finished."""
    game = await visitor.read(games.load, game_id)
    if game.finished_at is None:
        raise RefusedError("not-yet", "The walk-through opens when you have solved the puzzle.")
    job = partial(help_jobs.explanation, game.deal.puzzle)
    return step_shapes.Walkthrough(**await visitor.work(visitor.services.quick, job))
