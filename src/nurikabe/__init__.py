"""Play, solve, explain, generate and print Nurikabe puzzles."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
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

__version__ = "1.0.0"

# Loaded on first use, so that solving does not pay for importing the generator.
_EXPORTS = {
    "model": ("InputError", "Marks", "NurikabeError", "Puzzle", "Solution", "cell_name"),
    "rules": ("Violation", "check"),
    "formats": ("Entry", "parse", "read", "write"),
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
