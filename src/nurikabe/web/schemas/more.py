"""What the routes of challenges, weekly giants and packs accept and return."""

from __future__ import annotations

import datetime as dt
from typing import Annotated

from pydantic import BaseModel, Field

from nurikabe.model import MAX_SIDE
from nurikabe.web.schemas.answers import DayState, RivalView
from nurikabe.web.schemas.requests import Body, ChallengeCode, Line

_Row = Annotated[str, Field(max_length=6 * MAX_SIDE)]


class AttemptView(BaseModel):
    """A puzzle, and the player's game of it."""

    rows: int
    cols: int
    state: DayState
    game_id: str | None
    elapsed_ms: int | None


class Signature(Body):
    name: Line | None = None


class Challenge(Body):
    code: ChallengeCode


class OwnWin(BaseModel):
    game_id: str
    elapsed_ms: int
    mistakes: int
    helped: bool


class ChallengeView(AttemptView):
    grade: str | None
    rival: RivalView
    own_win: OwnWin | None
    """The player's first win of this puzzle, in a game of any kind."""


class WeekView(AttemptView):
    date: dt.date
    """Its Monday."""
    theme: str
    grade: str


class Weeks(BaseModel):
    weeks: list[WeekView]
    next_in_ms: int


class SentPackPuzzle(Body):
    """As `/api/editor/read` gives it."""

    title: Line | None = None
    grid: Annotated[
        list[_Row], Field(max_length=MAX_SIDE, fail_fast=True, examples=[["2 . .", ". . 1"]])
    ]


class SentPack(Body):
    title: Line | None = None
    puzzles: Annotated[list[SentPackPuzzle], Field(fail_fast=True)]


class PackSummary(BaseModel):
    id: str
    title: str | None
    added_at: int
    count: int
    solved: int


class PackPuzzleView(AttemptView):
    title: str | None


class PackView(PackSummary):
    puzzles: list[PackPuzzleView]
