"""What the routes for pictures return."""

from __future__ import annotations

from typing import Annotated

from pydantic import BaseModel, Field


class PictureTerms(BaseModel):
    available: Annotated[bool, Field(description="Whether the extra `pictures` is installed.")]
    max_bytes: int
    max_pixels: int


class Doubt(BaseModel):
    cell: int
    others: Annotated[list[str], Field(description="What else it may hold; `.` is no clue.")]


class PictureReading(BaseModel):
    grid: list[str]
    marks: list[str]
    sure: Annotated[
        bool, Field(description="False with a doubt, or with no solution or several as read.")
    ]
    doubtful: list[Doubt]
    settled: Annotated[
        list[int], Field(description="Hard to read, but only this reading gave one solution.")
    ]
    other_grids: Annotated[int, Field(description="How many more puzzles the picture shows.")]
    straightened: Annotated[str, Field(description="The grid alone, upright, as a `data:` URL.")]
