"""What the editor's routes accept and return."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from nurikabe.game.deals import Preset
from nurikabe.model import ANY_SIZE, MAX_CLUE, MAX_SIDE, Puzzle
from nurikabe.search import Status
from nurikabe.web.schemas import published_as
from nurikabe.web.schemas.requests import Body, CellIndex, Cells, Line, per_cell
from nurikabe.workbench.editor_jobs import FILE_KINDS

if TYPE_CHECKING:
    FileFormat = str
else:
    FileFormat = Literal[*FILE_KINDS]

_Side = Annotated[int, Field(ge=1, le=MAX_SIDE, strict=True)]
_Clue = Annotated[int, Field(ge=ANY_SIZE, le=MAX_CLUE, strict=True)]
_MarkRow = Annotated[str, Field(max_length=MAX_SIDE, pattern=r"^[.#+]*$")]
_MarkRows = Annotated[
    Annotated[list[_MarkRow], Field(max_length=MAX_SIDE, fail_fast=True)] | None,
    Field(description="As `read` gives them."),
]


class SentPuzzle(Body):
    """`clues` has a number for each cell, row by row: 0 for a blank, and -1 for `?`."""

    model_config = ConfigDict(
        json_schema_extra={"examples": [{"rows": 2, "cols": 3, "clues": [2, 0, 0, 0, 0, 1]}]},
    )

    rows: _Side
    cols: _Side
    clues: Annotated[list[_Clue], per_cell()]

    def puzzle(self) -> Puzzle:
        return Puzzle.from_values(self.rows, self.cols, self.clues)


@published_as("Export")
class FileRequest(SentPuzzle):
    format: FileFormat = "svg"
    title: Line = ""
    sea: Annotated[
        Annotated[list[CellIndex], per_cell()] | None, Field(description="A solution to show.")
    ] = None
    paper: Literal["a4", "letter"] = "a4"
    marks: _MarkRows = None


class RepairRequest(SentPuzzle):
    locked: Annotated[Cells, Field(description="Clues that must stay.")] = ()


class FillRequest(SentPuzzle):
    """The clues stay, each `?` becomes a number, and the marks are so in the solution."""

    marks: _MarkRows = None
    grade: Preset | None = None


class Filling(BaseModel):
    clues: list[int]
    sea: list[int]
    grade: str | None
    failure: Annotated[str | None, Field(description="Why there is no puzzle, if there is none.")]
    clash: Annotated[list[int], Field(description="Cells that cannot be kept together.")]


class FileKind(BaseModel):
    name: str
    label: str
    suffix: str


class ReadPuzzle(BaseModel):
    title: str | None
    grid: list[str]
    marks: list[str]


class Reading(BaseModel):
    puzzles: list[ReadPuzzle]
    count: Annotated[int, Field(description="More than are listed, if the text holds very many.")]
    skipped: Annotated[int, Field(description="How many more could not be read.")]
    fault: Annotated[str | None, Field(description="What is wrong with the first of those.")]
    notes: Annotated[list[str], Field(description="The first things left out, or in doubt.")]


class Link(BaseModel):
    url: str


class DraftVerdict(BaseModel):
    status: Status
    text: str
    detail: Annotated[str, Field(description="The part of `text` that tells of a fault.")]
    complete: bool
    grade: str | None
    solutions: Annotated[list[list[int]], Field(description="The sea of each, two at most.")]
    ambiguous: list[int]
    conflict: list[int]
    unreached: Annotated[list[int], Field(description="Cells that could only be a pool.")]


class Offer(BaseModel):
    text: str
    changes: int
    grade: str | None
    clues: list[int]
