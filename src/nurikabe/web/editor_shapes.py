"""What the workbench's routes accept and return. Workers import this, and fill the answers in."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Final, Literal

from pydantic import BaseModel, ConfigDict, Field

from nurikabe.formats.catalog import WRITERS, Writer
from nurikabe.model import ANY_SIZE, MAX_CLUE, MAX_SIDE, Puzzle
from nurikabe.search import Status

FILE_KINDS: Final = {
    "svg": Writer("SVG", ".svg", "image/svg+xml"),
    "png": Writer("PNG", ".png", "image/png"),
    "pdf": Writer("PDF", ".pdf", "application/pdf"),
    **WRITERS,
}

if TYPE_CHECKING:
    FileFormat = str
else:
    FileFormat = Literal[*FILE_KINDS]

_Side = Annotated[int, Field(ge=1, le=MAX_SIDE, strict=True)]
_Clue = Annotated[int, Field(ge=ANY_SIZE, le=MAX_CLUE, strict=True)]
_MarkRow = Annotated[str, Field(max_length=MAX_SIDE, pattern=r"^[.#+]*$")]
_Cell = Annotated[int, Field(ge=0, lt=MAX_SIDE**2, strict=True)]


class SentPuzzle(BaseModel):
    """`clues` has a number for each cell, row by row: 0 for a blank, and -1 for `?`."""

    model_config = ConfigDict(
        extra="forbid",
        json_schema_extra={"examples": [{"rows": 2, "cols": 3, "clues": [2, 0, 0, 0, 0, 1]}]},
    )

    rows: _Side
    cols: _Side
    clues: Annotated[list[_Clue], Field(max_length=MAX_SIDE**2)]

    def puzzle(self) -> Puzzle:
        return Puzzle.from_values(self.rows, self.cols, self.clues)


class Export(SentPuzzle):
    format: FileFormat = "svg"
    title: Annotated[str, Field(max_length=1000)] = ""
    sea: Annotated[
        list[_Cell] | None, Field(max_length=MAX_SIDE**2, description="A solution to show.")
    ] = None
    paper: Literal["a4", "letter"] = "a4"
    marks: Annotated[
        list[_MarkRow] | None,
        Field(max_length=MAX_SIDE, description="A player's, as `read` gives them."),
    ] = None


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


class Link(BaseModel):
    url: str


class Verdict(BaseModel):
    status: Status
    text: str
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
