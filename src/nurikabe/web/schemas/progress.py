"""How the API describes a player's progress."""

from __future__ import annotations

import datetime as dt
from typing import TYPE_CHECKING

from pydantic import BaseModel, Field

from nurikabe.deduce.ladder import Grade
from nurikabe.game.strokes import StrokeKind
from nurikabe.model import Cell
from nurikabe.web.schemas.answers import GameSummary
from nurikabe.web.schemas.totals import MonthFigures, Totals

if TYPE_CHECKING:
    from nurikabe.deduce import Step
else:
    from nurikabe.web.schemas.reasoning import Step


class TimedGame(BaseModel):
    id: str
    finished_at: int
    elapsed_ms: int
    clean: bool


class Times(BaseModel):
    size: str
    recent: list[TimedGame] = Field(description="The last 30 wins, oldest first.")
    months: list[MonthFigures]


class StreakCalendar(BaseModel):
    """The dailies solved, of this month and the eleven before."""

    today: dt.date
    streak: int
    best_streak: int
    on_time: list[dt.date]
    late: list[dt.date]


class Skill(BaseModel):
    name: str
    title: str
    grade: Grade
    moves: int = Field(description="Those that this technique leads to.")
    stalls: int = Field(description="Those of the moves that came after a long pause.")
    errors: int = Field(description="Those of the moves that were wrong.")
    hints: int = Field(description="The games in which a hint showed it.")


class Skills(BaseModel):
    games: int = Field(description="How many of the latest wins this is about: 50 at most.")
    unstudied: int = Field(description="Those whose logs are not counted yet. Ask again for them.")
    weakest: str | None
    techniques: list[Skill] = Field(description="The weakest first.")


class WonGame(GameSummary):
    finished_at: int
    clean: bool


class GameHistory(BaseModel):
    games: list[WonGame] = Field(description="The latest first.")
    next: str | None = Field(description="The `before` of the next page, if there is one.")


class Progress(Totals):
    times: Times | None = Field(description="Of the first of `sizes`.")
    calendar: StreakCalendar
    skills: Skills
    history: GameHistory


class PlayedMove(BaseModel):
    kind: StrokeKind
    sea: list[Cell]
    dot: list[Cell]
    empty: list[Cell]


class Pause(BaseModel):
    ms: int
    from_ms: int = Field(description="The timer's reading when it began.")
    marks: list[str] = Field(description="The board meanwhile.")
    steps: list[Step] = Field(description="What there was to find. Each rests on those before it.")
    technique: str | None = Field(description="The hardest of them, unless a mark was wrong.")
    title: str | None = Field(description="That technique's.")
    recalled: list[Cell] = Field(description="Undotted land, from earlier moves, that they cite.")
    wrong: list[Cell] = Field(description="A wrong mark that stood, and which the steps refute.")
    move: PlayedMove = Field(description="What ended the pause.")


class Pauses(BaseModel):
    pauses: list[Pause] = Field(description="Up to three, the longest first.")


class DailyStanding(BaseModel):
    results: int | None = Field(description="With the player's own. Null if that is none of them.")
    percentile: int | None = Field(
        description="The share of the others who were slower. Null below 10 results."
    )
