"""What the API returns. No answer has a place for a solution."""

from __future__ import annotations

import datetime as dt
from typing import Literal, NotRequired

from pydantic import BaseModel
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from nurikabe.game.deals import Kind, Preset
from nurikabe.game.errors import Code
from nurikabe.game.strokes import StrokeKind
from nurikabe.web.schemas import published_as
from nurikabe.web.schemas.totals import Study, Totals

DayState = Literal["new", "open", "solved"]


class LoggedStroke(TypedDict):
    kind: StrokeKind
    ms: int
    sea: NotRequired[tuple[int, ...]]
    dot: NotRequired[tuple[int, ...]]
    empty: NotRequired[tuple[int, ...]]
    assisted: NotRequired[bool]


@published_as("Result")
class GameResult(BaseModel):
    finished_at: int
    elapsed_ms: int
    mistakes: int
    ranked_ms: int | None
    best: bool
    previous_best_ms: int | None
    rank: int | None
    too_fast: bool
    """Sooner than a hand could have won it, and so on neither leaderboard."""
    streak: int | None
    solved: int


class RivalView(BaseModel):
    name: str | None
    elapsed_ms: int
    mistakes: int
    helped: bool
    pace: list[int]
    """How much of the sea they had shaded, in hundredths, at even steps of their time."""


class GameSummary(BaseModel):
    id: str
    kind: Kind
    preset: str | None
    grade: str | None
    date: dt.date | None
    title: str | None
    technique: str | None
    rows: int
    cols: int
    grid: list[str]
    marks: list[str]
    seq: int
    elapsed_ms: int
    pause_turns: int
    mistakes: int
    hinted: bool
    techniques_hinted: tuple[str, ...]
    assisted: bool
    ranked: bool
    unique: bool
    source: str | None
    """`weekly/MONDAY`, `challenge/HASH` or `pack/ID/PLACE`."""
    rival: RivalView | None
    started_at: int
    updated_at: int


class GameView(GameSummary):
    strokes: list[LoggedStroke]
    result: GameResult | None


class Saved(BaseModel):
    seq: int
    elapsed_ms: int
    pause_turns: int
    mistakes: int
    hinted: bool
    result: GameResult | None
    gather_ms: int
    """A crowded server asks that strokes be gathered for so long, unless one wins."""


class Checked(BaseModel):
    wrong: list[int]
    mistakes: int


class PlayerView(BaseModel):
    name: str | None
    solved: int
    has_recovery_code: bool


class RecoveryCode(BaseModel):
    code: str


class CodeOwner(BaseModel):
    you: bool


class PresetView(BaseModel):
    id: Preset
    rows: int
    cols: int
    grade: str
    best_ms: int | None
    solved: int


class DayView(BaseModel):
    date: dt.date
    state: DayState
    game_id: str | None
    elapsed_ms: int | None
    on_time: bool


class Today(DayView):
    character: str | None
    """As a player reads it. A daily that version 1.0 dealt has none."""
    streak: int
    best_streak: int
    next_in_ms: int


class Month(BaseModel):
    today: dt.date
    first: dt.date
    month: str
    days: list[DayView]


class CharacterChoice(BaseModel):
    name: str
    title: str
    min_side: int
    most_cells: int
    most_expert_cells: int


class CustomChoices(BaseModel):
    min_side: int
    max_side: int
    grades: list[Preset]
    characters: list[CharacterChoice]


class Menu(BaseModel):
    player: PlayerView
    presets: list[PresetView]
    daily: Today
    resume: list[GameSummary]
    custom: CustomChoices
    featured: bool
    engine: bool
    """Whether `/engine/` has an engine, with which the pages can play offline."""


@published_as("Entry")
class LeaderboardEntry(BaseModel):
    rank: int | None
    name: str | None
    score: int
    mistakes: int | None
    at: int
    you: bool


class Leaderboard(BaseModel):
    entries: list[LeaderboardEntry]
    you: LeaderboardEntry | None


class Leaderboards(BaseModel):
    solved: Leaderboard
    fastest: Leaderboard
    penalty_ms: int


class ExportedGame(GameSummary):
    strokes: list[LoggedStroke]
    on_time: bool
    finished_at: int | None
    ranked_ms: int | None
    study: Study | None
    """Null until the progress page has needed it."""


class DiscardedDaily(BaseModel):
    date: dt.date
    started_at: int
    elapsed_ms: int
    mistakes: int
    hinted: bool
    techniques_hinted: list[str]


class ExportedPuzzle(BaseModel):
    title: str | None
    grid: list[str]


class ExportedPack(BaseModel):
    id: str
    title: str | None
    added_at: int
    puzzles: list[ExportedPuzzle]


@published_as("Export")
class PlayerExport(BaseModel):
    format: Literal[1] = 1
    player: PlayerView
    presets: list[PresetView]
    discarded_dailies: list[DiscardedDaily]
    progress: Totals
    packs: list[ExportedPack]
    games: list[ExportedGame]


class Moved(BaseModel):
    taken: int
    """Games that were new, or had come further."""
    known: int
    faults: list[str]
    """A sentence for each game that was left out."""


class Health(BaseModel):
    status: Literal["ok"] = "ok"
    version: str
    compiled: bool
    site: str
    """The same for all servers of one database."""


class Problem(BaseModel):
    error: Code
    message: str
    game: GameView | None = None
    """With `conflict`: the game as the server has it."""
