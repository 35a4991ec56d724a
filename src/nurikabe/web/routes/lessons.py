"""The techniques, and their lessons."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path

from nurikabe.deduce.ladder import NAMES
from nurikabe.game.errors import RefusedError
from nurikabe.web import lessons, step_shapes
from nurikabe.web.visitor import Visit

router = APIRouter(prefix="/techniques", tags=["learning"])


@router.get("")
async def list_techniques(visitor: Visit) -> list[step_shapes.Technique]:
    """Easiest first."""
    techniques = await visitor.work(visitor.services.quick, lessons.techniques)
    return [step_shapes.Technique(**technique) for technique in techniques]


@router.get("/{name}")
async def load_lesson(
    visitor: Visit, name: Annotated[str, Path(examples=["corner"])]
) -> step_shapes.Lesson:
    """A technique, with boards on which to find it."""
    if name not in NAMES:
        raise RefusedError("not-found", "There is no such technique.")
    lesson = await visitor.work(visitor.services.quick, partial(lessons.lesson, name))
    return step_shapes.Lesson(**lesson)
