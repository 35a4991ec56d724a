"""The techniques, their lessons, and the practice that a player has had."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path

from nurikabe.deduce.ladder import NAMES
from nurikabe.game import lessons
from nurikabe.game.errors import RefusedError
from nurikabe.store import records
from nurikabe.web.schemas import reasoning
from nurikabe.web.server.visitor import Visit

router = APIRouter(tags=["learning"])


@router.get("/techniques")
async def list_techniques(visitor: Visit) -> list[reasoning.Technique]:
    """Easiest first."""
    techniques = await visitor.work(visitor.services.quick, lessons.techniques)
    return [reasoning.Technique(**technique) for technique in techniques]


@router.get("/techniques/{name}")
async def load_lesson(
    visitor: Visit, name: Annotated[str, Path(examples=["corner"])]
) -> reasoning.Lesson:
    """A technique, with boards on which to find it."""
    if name not in NAMES:
        raise RefusedError("not-found", "There is no such technique.")
    lesson = await visitor.work(visitor.services.quick, partial(lessons.lesson, name))
    return reasoning.Lesson(**lesson)


@router.get("/practice")
async def count_practice(visitor: Visit) -> reasoning.Practice:
    """The practice puzzles that this player has solved."""
    return reasoning.Practice(solved=await visitor.read(records.practice_solved))
