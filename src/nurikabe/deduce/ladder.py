"""The catalogue's techniques, easiest first. A name's place is its code, and its bit in a mask."""

from __future__ import annotations

from collections.abc import Iterable
from importlib import import_module
from pkgutil import iter_modules
from typing import get_args

from nurikabe.deduce import catalogue
from nurikabe.deduce.catalogue import Grade as Grade
from nurikabe.deduce.kernel.codes import MOST_TECHNIQUES
from nurikabe.model import InputError

GRADES: tuple[Grade, ...] = get_args(Grade)

# The most steps in the chain of a hard trial, and of an expert one.
SHORT_CHAIN = 5
LONG_CHAIN = 12
BRIEF_CHAIN = 3
"""A trial this short is taken before any longer one, however much that would open."""


def _read_catalogue() -> dict[str, catalogue.Definition]:
    modules = iter_modules(catalogue.__path__, f"{catalogue.__name__}.")
    ladder = [import_module(module.name).DEFINITION for module in modules]
    ladder.sort(key=lambda each: (GRADES.index(each.grade), each.rank))
    if len(ladder) > MOST_TECHNIQUES:
        raise ValueError(f"a mask has room for {MOST_TECHNIQUES} techniques, not {len(ladder)}")
    if ladder != sorted(ladder, key=lambda each: each.finder is None):
        raise ValueError("every direct technique must rank before the first trial")
    return {each.name: each for each in ladder}


DEFINITIONS = _read_catalogue()
NAMES = tuple(DEFINITIONS)
GRADE_OF = {name: each.grade for name, each in DEFINITIONS.items()}
TITLE_OF = {name: each.title for name, each in DEFINITIONS.items()}
"""In English, for `say_now`."""
FINDERS = tuple(each.finder for each in DEFINITIONS.values() if each.finder)
"""By code. The codes after these are the trials'."""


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


DIRECT = mask_of(NAMES[: len(FINDERS)])
"""Every technique but the trials."""
