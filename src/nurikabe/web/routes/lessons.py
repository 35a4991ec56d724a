"""The techniques, their lessons, and the practice that a player has had."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path

from nurikabe.game import lessons
from nurikabe.store import records
from nurikabe.web.schemas import reasoning
from nurikabe.web.server.raw_json import RawJson
from nurikabe.web.server.visitor import Visit

router = APIRouter(tags=["learning"])


@router.get("/techniques", response_model=list[reasoning.Technique])
async def list_techniques(visitor: Visit) -> RawJson:
    """Easiest first."""
    return await visitor.relay(visitor.services.quick, lessons.techniques)


@router.get("/techniques/{name}", response_model=reasoning.Lesson)
async def load_lesson(visitor: Visit, name: Annotated[str, Path(examples=["corner"])]) -> RawJson:
    """A technique, with boards on which to find it."""
    lessons.require_technique(name)
    return await visitor.relay(visitor.services.quick, partial(lessons.lesson, name))


@router.get("/practice")
async def count_practice(visitor: Visit) -> reasoning.Practice:
    """The practice puzzles that this player has solved."""
    return reasoning.Practice(solved=await visitor.read(records.practice_solved))
