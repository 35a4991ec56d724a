"""Play, solve, explain, generate and print Nurikabe puzzles."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from nurikabe.deduce import Explanation as Explanation
    from nurikabe.deduce import Grading as Grading
    from nurikabe.deduce import Hint as Hint
    from nurikabe.deduce import Step as Step
    from nurikabe.deduce import explain as explain
    from nurikabe.deduce import grade as grade
    from nurikabe.deduce import hint as hint
    from nurikabe.formats import Entry as Entry
    from nurikabe.formats import parse as parse
    from nurikabe.formats import read as read
    from nurikabe.formats import read_picture as read_picture
    from nurikabe.formats import write as write
    from nurikabe.formats.pictures.result import PictureReading as PictureReading
    from nurikabe.generator import Generated as Generated
    from nurikabe.generator import GenerationError as GenerationError
    from nurikabe.generator import generate as generate
    from nurikabe.model import InputError as InputError
    from nurikabe.model import Marks as Marks
    from nurikabe.model import NurikabeError as NurikabeError
    from nurikabe.model import Puzzle as Puzzle
    from nurikabe.model import Solution as Solution
    from nurikabe.model import cell_name as cell_name
    from nurikabe.rules import Violation as Violation
    from nurikabe.rules import check as check
    from nurikabe.search import Enumeration as Enumeration
    from nurikabe.search import Result as Result
    from nurikabe.search import solutions as solutions
    from nurikabe.search import solve as solve
    from nurikabe.workbench import Diagnosis as Diagnosis
    from nurikabe.workbench import Offer as Offer
    from nurikabe.workbench import diagnose as diagnose
    from nurikabe.workbench import repair as repair

__version__ = "1.0.0"

# Loaded on first use, so that solving does not pay for importing the generator.
_EXPORTS = {
    "model": ("InputError", "Marks", "NurikabeError", "Puzzle", "Solution", "cell_name"),
    "rules": ("Violation", "check"),
    "formats": ("Entry", "parse", "read", "read_picture", "write"),
    "formats.pictures.result": ("PictureReading",),
    "search": ("Enumeration", "Result", "solutions", "solve"),
    "deduce": ("Explanation", "Grading", "Hint", "Step", "explain", "grade", "hint"),
    "generator": ("Generated", "GenerationError", "generate"),
    "workbench": ("Diagnosis", "Offer", "diagnose", "repair"),
}
_LAYER_OF = {name: layer for layer, names in _EXPORTS.items() for name in names}
__all__ = sorted(_LAYER_OF)

if not TYPE_CHECKING:  # a visible __getattr__ would let type checkers accept any misspelt name

    def __getattr__(name: str) -> object:
        if name not in _LAYER_OF:
            raise AttributeError(f"module 'nurikabe' has no attribute {name!r}")
        globals()[name] = value = getattr(import_module(f"nurikabe.{_LAYER_OF[name]}"), name)
        return value


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
