"""Lengths and paper sizes as people write them, in points."""

from __future__ import annotations

import re

from nurikabe.model import InputError

INCH = 72.0
MM = INCH / 25.4
PIXEL = INCH / 96  # of CSS

PAPERS = {
    "a4": (210 * MM, 297 * MM),
    "letter": (8.5 * INCH, 11 * INCH),
    "a3": (297 * MM, 420 * MM),
    "a5": (148 * MM, 210 * MM),
    "a6": (105 * MM, 148 * MM),
    "b5": (176 * MM, 250 * MM),
    "legal": (8.5 * INCH, 14 * INCH),
}
SHORTEST_SIDE, LONGEST = 3 * INCH, 60 * INCH

_UNITS = {"mm": MM, "cm": 10 * MM, "pt": 1.0} | dict.fromkeys(("in", "inch", "inches", '"'), INCH)
_LENGTH = rf"\s*(\d{{1,6}}(?:[.,]\d{{1,9}})?|\.\d{{1,9}})\s*({'|'.join(_UNITS)})?\s*"


def length(text: str) -> float:
    """Of `0.5in`, `12mm`, `1,2 cm` or `36pt`. Only 0 needs no unit."""
    found = re.fullmatch(_LENGTH, str(text).lower())
    if not found or (_number(found[1]) and not found[2]):
        raise InputError(f"a length is a number with its unit, as in 0.5in or 12mm, not {text!r}")
    points = _number(found[1]) * _UNITS[found[2] or "pt"]
    if points > LONGEST:
        raise InputError(f"a length is at most {in_words(LONGEST)}, not {text!r}")
    return points


def paper_size(text: str) -> tuple[float, float]:
    """The width and height of a name such as `a5`, or of `6x9in` or `148mm x 210mm`."""
    name = str(text).strip().lower()
    if name in PAPERS:
        return PAPERS[name]
    found = re.fullmatch(f"{_LENGTH}[x×]{_LENGTH}", name)
    if not found or not found[4]:
        raise InputError(
            f"the paper is {', '.join(PAPERS)}, or a width and height with their unit, "
            f"as in 6x9in or 148x210mm, not {text!r}"
        )
    size = _number(found[1]) * _UNITS[found[2] or found[4]], _number(found[3]) * _UNITS[found[4]]
    if not SHORTEST_SIDE <= min(size) <= max(size) <= LONGEST:
        sides = f"{in_words(SHORTEST_SIDE)} to {in_words(LONGEST)}"
        raise InputError(f"each side of the paper is from {sides}, so {text!r} cannot be used")
    return size


def in_words(points: float) -> str:
    return f"{round(points / INCH, 3):g}in ({round(points / MM, 1):g}mm)"


def _number(digits: str) -> float:
    return float(digits.replace(",", "."))
