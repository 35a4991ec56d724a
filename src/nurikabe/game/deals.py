"""What a player can be dealt: the kinds of game, and the puzzle that each begins with."""

from __future__ import annotations

import datetime as dt
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, Final, Literal, get_args

from nurikabe.generator import PRESETS
from nurikabe.model import Puzzle

Kind = Literal["preset", "daily", "custom", "practice", "imported", "weekly"]
Preset = Literal["easy", "medium", "hard", "expert"]
"""A preset is named after its grade."""

PRESET_SIZES: Final[dict[Preset, tuple[int, int]]] = {
    preset: PRESETS[preset] for preset in get_args(Preset)
}
RANKED_PRESET: Final = "hard"
DAILY_PRESET: Final = "medium"
CUSTOM_MIN_SIDE: Final = 5
CUSTOM_MAX_SIDE: Final = 30


@dataclass(frozen=True, slots=True)
class Rival:
    """Whoever set a challenge, as its link tells of them."""

    name: str | None
    elapsed_ms: int
    mistakes: int
    helped: bool
    pace: tuple[int, ...]
    """How much of the sea they had shaded, in hundredths, at even steps of their time."""

    def to_json(self) -> dict[str, Any]:
        return {**asdict(self), "pace": list(self.pace)}

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> Rival:
        return cls(**{**stored, "pace": tuple(stored["pace"])})


@dataclass(frozen=True, slots=True)
class Deal:
    """The part of a game that never changes."""

    kind: Kind
    puzzle: Puzzle
    solution: bytes | None
    """A state per cell; None for an imported puzzle that is not known to have just one."""
    grade: str | None = None
    title: str | None = None
    technique: str | None = None
    date: dt.date | None = None
    on_time: bool = False
    """A daily that was begun on its own date, and so counts for the streak."""
    source: str | None = None
    """For a puzzle of which a player has one game: see `sources`."""
    rival: Rival | None = None

    @property
    def preset(self) -> str | None:
        return self.grade if self.kind == "preset" else None
