"""What a player's wins add up to, as their progress and their export both give it."""

from __future__ import annotations

from pydantic import BaseModel, Field


class Figures(BaseModel):
    finished: int
    clean: int = Field(description="Won with no mistake and no hint.")
    mean_ms: int
    best_ms: int | None = Field(description="Of the games without help.")


class MonthFigures(Figures):
    month: str = Field(description="YYYY-MM, in UTC.")


class SizeFigures(Figures):
    size: str = Field(description="Such as `10x10-hard`, or `9x12` with no grade.")
    rows: int
    cols: int
    grade: str | None


class Totals(BaseModel):
    finished: int = Field(description="Every game won, of whatever kind.")
    clean: int
    total_ms: int
    months: list[MonthFigures] = Field(description="Those with a win, oldest first.")
    sizes: list[SizeFigures] = Field(description="The most played first.")


class Study(BaseModel):
    """What a won game's log comes to. Each field counts moves, by technique."""

    moves: dict[str, int]
    stalls: dict[str, int]
    errors: dict[str, int]
