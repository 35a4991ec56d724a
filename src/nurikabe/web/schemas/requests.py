"""What the API accepts."""

from __future__ import annotations

import datetime as dt
from typing import Annotated, Any, Literal

from fastapi import Path, Query
from pydantic import BaseModel, ConfigDict, Field, model_validator

from nurikabe.game.custom import Difficulty
from nurikabe.game.deals import CUSTOM_MAX_SIDE, CUSTOM_MIN_SIDE, Preset
from nurikabe.game.play import MAX_STROKES
from nurikabe.game.strokes import Stroke, StrokeKind
from nurikabe.model import MAX_SIDE
from nurikabe.web.settings import MAX_BATCH, MAX_BODY_BYTES

_ZONE = "An IANA time zone, or an offset such as `+05:30`. It decides which date is today."
_UNUSED = "Accepted, and has no effect."
_PAUSE_TURNS = "How often the game has been paused or resumed, as far as the sender knows."
_ASSISTED = "An assist laid some of its marks, which takes the game off the time board."
_FEW_KEYS = 20  # more than any body has

_GAME_ID = r"^[\w-]{1,64}$"
PACK_ID = r"^[0-9a-f]{16}$"

GameId = Annotated[str, Path(pattern=_GAME_ID)]
ZoneQuery = Annotated[str, Query(max_length=64, description=_ZONE)]
UnusedZone = Annotated[str, Query(max_length=64, description=_UNUSED)]
Zone = Annotated[str, Field(max_length=64, description=_ZONE)]
Seq = Annotated[int, Field(ge=0, le=MAX_STROKES, strict=True)]
Milliseconds = Annotated[int, Field(ge=0, le=10**12, strict=True)]
CellIndex = Annotated[int, Field(ge=0, lt=MAX_SIDE**2, strict=True)]
Side = Annotated[int, Field(ge=CUSTOM_MIN_SIDE, le=CUSTOM_MAX_SIDE, strict=True)]
ChallengeCode = Annotated[str, Field(max_length=MAX_BODY_BYTES)]
Line = Annotated[str, Field(max_length=1000)]


def per_cell() -> Any:
    """For a list with an item for each cell at most. Like every list, it stops at a bad item."""
    return Field(max_length=MAX_SIDE**2, fail_fast=True)


Cells = Annotated[tuple[CellIndex, ...], per_cell()]


class Body(BaseModel):
    """Only the first fault is told. To describe them all could take seconds, and gigabytes."""

    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _with_one_unknown_key(cls, given: object) -> object:
        if not isinstance(given, dict) or len(given) <= _FEW_KEYS:
            return given
        unknown = next(key for key in given if key not in cls.model_fields)
        return {key: given[key] for key in (*cls.model_fields, unknown) if key in given}


class NewPreset(Body):
    kind: Literal["preset"]
    preset: Preset


class NewDaily(Body):
    kind: Literal["daily"]
    zone: Zone = "UTC"
    date: dt.date | None = None


class NewCustom(Body):
    kind: Literal["custom"]
    rows: Side
    cols: Side
    grade: Preset
    character: Annotated[Line | None, Field(description="One of the menu's `characters`.")] = None
    difficulty: Difficulty | None = None


class NewHarder(Body):
    """A custom game that is a little harder than a won one."""

    kind: Literal["harder"]
    than: Annotated[str, Field(pattern=_GAME_ID)]


class NewWeekly(Body):
    kind: Literal["weekly"]
    zone: Zone = "UTC"
    date: Annotated[dt.date | None, Field(description="Any day of its week.")] = None


class NewChallenge(Body):
    kind: Literal["challenge"]
    code: ChallengeCode


class NewFromPack(Body):
    kind: Literal["pack"]
    pack: Annotated[str, Field(pattern=PACK_ID)]
    place: Annotated[int, Field(ge=0, strict=True, description="From 0.")]


class NewPractice(Body):
    kind: Literal["practice"]
    technique: Annotated[str, Field(pattern=r"^[a-z-]{1,40}$", examples=["corner"])]


class NewImported(Body):
    kind: Literal["imported"]
    text: Annotated[str, Field(max_length=MAX_BODY_BYTES, examples=["2 . .\n. . .\n. . 2"])]
    title: Line | None = None


class NewFeatured(Body):
    """The puzzle that `nurikabe play` was given."""

    kind: Literal["featured"]


NewGame = Annotated[
    NewPreset
    | NewDaily
    | NewCustom
    | NewPractice
    | NewImported
    | NewFeatured
    | NewHarder
    | NewWeekly
    | NewChallenge
    | NewFromPack,
    Field(discriminator="kind"),
]


class SentStroke(Body):
    """A cell is `row * cols + col`. Only a paint has cells."""

    kind: StrokeKind
    ms: Milliseconds = 0
    sea: Cells = ()
    dot: Cells = ()
    empty: Cells = ()
    assisted: Annotated[bool, Field(strict=True, description=_ASSISTED)] = False

    def stroke(self) -> Stroke:
        return Stroke(self.kind, self.ms, self.sea, self.dot, self.empty, self.assisted)


class Save(Body):
    seq: Annotated[Seq, Field(description="How many strokes come before these in the log.")]
    strokes: Annotated[list[SentStroke], Field(max_length=MAX_BATCH, fail_fast=True)]
    elapsed_ms: Milliseconds = 0
    pause_turns: Annotated[
        int | None, Field(ge=0, le=10**9, strict=True, description=_PAUSE_TURNS)
    ] = None
    zone: Annotated[Zone, Field(description=_UNUSED)] = "UTC"


class Check(Body):
    seq: Annotated[Seq, Field(description="The length of the log.")]
    key: Annotated[str, Field(pattern=r"^[!-~]{1,64}$", description=_UNUSED)] = "none"


class Name(Body):
    name: Line | None


class Recovery(Body):
    code: Line
