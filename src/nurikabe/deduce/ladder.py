"""The techniques' stable names and grades, easiest first. A name's place is its code."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from nurikabe.model import InputError

Grade = Literal["easy", "medium", "hard", "expert", "extreme"]

_LADDER: dict[Grade, tuple[str, ...]] = {
    "easy": (
        "island-of-one",
        "between-clues",
        "diagonal-clues",
        "finished-island",
        "between-islands",
        "island-exit",
        "no-pool",
        "sea-exit",
        "enclosed",
        "too-far",
    ),
    "medium": (
        "dot-exit",
        "corner",
        "landlocked",
        "sea-bridge",
        "out-of-reach",
        "room-to-grow",
        "dot-path",
    ),
    "hard": ("sea-total", "pool-breaker", "island-shapes", "short-trial"),
    "expert": ("long-trial", "both-ways"),
    "extreme": ("deep-trial", "nested-trial"),
}

GRADES: tuple[Grade, ...] = tuple(_LADDER)
GRADE_OF: dict[str, Grade] = {name: grade for grade, names in _LADDER.items() for name in names}
NAMES: tuple[str, ...] = tuple(GRADE_OF)


def mask_of(names: Iterable[str]) -> int:
    """These techniques as the engine takes them: a bit for each."""
    mask = 0
    for name in names:
        if name not in GRADE_OF:
            raise InputError(f"there is no technique {name!r}; choose from {', '.join(NAMES)}")
        mask |= 1 << NAMES.index(name)
    return mask


def mask_up_to(grade: str) -> int:
    """The techniques of this grade and of every easier one."""
    if grade not in GRADES:
        raise InputError(f"there is no grade {grade!r}; choose from {', '.join(GRADES)}")
    return mask_of(name for name in NAMES if GRADES.index(GRADE_OF[name]) <= GRADES.index(grade))
