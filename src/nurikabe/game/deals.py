"""What a player can be dealt: the kinds of game, and the puzzle that each begins with."""

from __future__ import annotations

import datetime as dt
from dataclasses import dataclass
from typing import Final, Literal, get_args

from nurikabe.generator import PRESETS
from nurikabe.model import Puzzle

Kind = Literal["preset", "daily", "custom", "practice", "imported"]
Preset = Literal["easy", "medium", "hard", "expert"]
"""A preset is named after its grade."""

PRESET_SIZES: Final[dict[Preset, tuple[int, int]]] = {
    preset: PRESETS[preset] for preset in get_args(Preset)
}
RANKED_PRESET: Final = "hard"
DAILY_PRESET: Final = "medium"
CUSTOM_MIN_SIDE: Final = 5
CUSTOM_MAX_SIDE: Final = 20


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

    @property
    def preset(self) -> str | None:
        return self.grade if self.kind == "preset" else None
