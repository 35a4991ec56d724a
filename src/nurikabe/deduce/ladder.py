"""The techniques' stable names, titles and grades, easiest first. A name's place is its code."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from nurikabe.model import InputError

Grade = Literal["easy", "medium", "hard", "expert", "extreme"]

_LADDER: dict[Grade, dict[str, str]] = {
    "easy": {
        "island-of-one": "Island of one",
        "between-clues": "Between two clues",
        "diagonal-clues": "Diagonal clues",
        "finished-island": "Finished island",
        "between-islands": "Between two islands",
        "island-exit": "An island's only exit",
        "no-pool": "No pools",
        "sea-exit": "The sea's only exit",
        "enclosed": "Enclosed by sea",
        "too-far": "Too far",
    },
    "medium": {
        "dot-exit": "A dot's only exit",
        "corner": "The corner",
        "landlocked": "Landlocked",
        "sea-bridge": "The sea's only bridge",
        "out-of-reach": "Out of reach",
        "room-to-grow": "Room to grow",
        "dot-path": "A dot's way home",
    },
    "hard": {
        "sea-total": "Counting the sea",
        "pool-breaker": "Pool breaker",
        "island-shapes": "Every shape",
        "short-trial": "Short trial",
    },
    "expert": {
        "long-trial": "Long trial",
        "both-ways": "Both ways",
    },
    "extreme": {
        "deep-trial": "Deep trial",
        "nested-trial": "Nested trial",
    },
}

GRADES: tuple[Grade, ...] = tuple(_LADDER)
GRADE_OF: dict[str, Grade] = {name: grade for grade, names in _LADDER.items() for name in names}
TITLE_OF = {name: title for titles in _LADDER.values() for name, title in titles.items()}
NAMES: tuple[str, ...] = tuple(GRADE_OF)

# The most steps in the chain of a hard trial, and of an expert one.
SHORT_CHAIN = 5
LONG_CHAIN = 12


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
