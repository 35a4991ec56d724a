"""The techniques, their lessons, and the practice that a player has had."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path

from nurikabe.deduce.ladder import NAMES
from nurikabe.game.errors import RefusedError
from nurikabe.store import records
from nurikabe.web import lessons, step_shapes
from nurikabe.web.visitor import Visit

router = APIRouter(tags=["learning"])


@router.get("/techniques")
async def list_techniques(visitor: Visit) -> list[step_shapes.Technique]:
    """Easiest first."""
    techniques = await visitor.work(visitor.services.quick, lessons.techniques)
    return [step_shapes.Technique(**technique) for technique in techniques]


@router.get("/techniques/{name}")
async def load_lesson(
    visitor: Visit, name: Annotated[str, Path(examples=["corner"])]
) -> step_shapes.Lesson:
    """A technique, with boards on which to find it."""
    if name not in NAMES:
        raise RefusedError("not-found", "There is no such technique.")
    lesson = await visitor.work(visitor.services.quick, partial(lessons.lesson, name))
    return step_shapes.Lesson(**lesson)


@router.get("/practice")
async def count_practice(visitor: Visit) -> step_shapes.Practice:
    """The practice puzzles that this player has solved."""
    return step_shapes.Practice(solved=await visitor.read(records.practice_solved))
