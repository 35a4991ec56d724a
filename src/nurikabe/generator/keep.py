"""What a setter wants kept: clues, places for clues, and cells of the solution."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from nurikabe.deduce.engine import Engine
from nurikabe.deduce.kernel.codes import BROKEN
from nurikabe.formats import Entry, read
from nurikabe.generator.errors import GenerationError
from nurikabe.model import Cell, InputError, Marks, Puzzle, Solution, cell_name
from nurikabe.rules import Violation, check
from nurikabe.words import ENGLISH, speaking

Keepable = str | bytes | Entry | Puzzle

_WITH_MORE_CLUES = (
    *("island-of-one", "between-clues", "diagonal-clues", "finished-island", "between-islands"),
    *("island-exit", "no-pool", "corner"),
)
"""The techniques that hold wherever further clues may be put."""


@dataclass(frozen=True, slots=True)
class Keep:
    puzzle: Puzzle
    """Its numbers stay, and each `?` becomes a number."""
    marks: Marks

    @classmethod
    def of(cls, given: Keepable) -> Keep:
        if isinstance(given, Puzzle):
            return cls(given, Marks())
        if isinstance(given, Entry):
            return cls(given.puzzle, given.marks)
        first, *others = read(given)
        if others:
            raise InputError(f"what is to be kept is one grid, not {1 + len(others)}")
        return cls.of(first)

    def require_size(self, rows: int, cols: int) -> None:
        if (rows, cols) != (own := (self.puzzle.rows, self.puzzle.cols)):
            raise InputError(f"the grid to keep is {own[0]}x{own[1]}, not {rows}x{cols}")

    def misfits_in(self, solution: Solution) -> set[Cell]:
        clues = solution.puzzle.clues
        lost = {
            at
            for at, clue in self.clues.items()
            if at not in clues or clue not in (None, clues[at])
        }
        return lost | (self.marks.sea - solution.sea) | (self.marks.land - solution.land)

    def holds_in(self, solution: Solution) -> bool:
        return not self.misfits_in(solution)

    @property
    def clues(self) -> dict[Cell, int | None]:
        return self.puzzle.clues

    def states(self) -> bytes:
        """The cells that are kept, and those that they force in any puzzle."""
        puzzle = self.puzzle
        engine = Engine(puzzle.rows, puzzle.cols)
        given = self.marks.states(puzzle)
        engine.load_puzzle(puzzle.values, given)
        while engine.outcome() != BROKEN and any(map(engine.step_unchecked, _WITH_MORE_CLUES)):
            pass
        return bytes(own or forced for own, forced in zip(given, engine.states(), strict=True))

    def broken_rule(self) -> Violation | None:
        """One that no further clue can mend."""
        broken = check(self.puzzle, Marks.from_states(self.puzzle, self.states()))
        return next((each for each in broken if each.rule != "no-clue"), None)

    def find_clash(self) -> tuple[list[Cell], Violation | None]:
        """Kept cells that break a rule together, none of which can be spared, if there are any.

        Clues that sum past the grid come with no violation.
        """
        if sum(clue or 1 for clue in self.clues.values()) > len(self.puzzle.values):
            return list(self.clues), None
        if self.broken_rule() is None:
            return [], None
        cells = sorted(self.clues.keys() | self.marks.sea | self.marks.land)
        cells = _least(cells, lambda some: self._only(some).broken_rule() is not None)
        return cells, self._only(cells).broken_rule()

    def refuse_a_clash(self, lead: str = "then") -> None:
        with speaking(ENGLISH):
            cells, violation = self.find_clash()
        if violation:
            raise clash(cells, f"{lead} {violation.text[0].lower()}{violation.text[1:-1]}")
        if cells:
            raise clash(cells, "the islands are larger than the grid")

    def _only(self, cells: list[Cell]) -> Keep:
        kept = set(cells)
        clues = {cell: clue for cell, clue in self.clues.items() if cell in kept}
        marks = Marks(self.marks.sea & kept, self.marks.land & kept)
        return Keep(Puzzle(self.puzzle.rows, self.puzzle.cols, clues), marks)


def clash(cells: list[Cell], cause: str) -> GenerationError:
    error = GenerationError(f"no puzzle can keep {', '.join(map(cell_name, cells))}: {cause}")
    error.cells = tuple(cells)
    return error


def _least(cells: list[Cell], clashes: Callable[[list[Cell]], bool]) -> list[Cell]:
    """Drops ever shorter stretches, so that a small clash on a large grid is found quickly."""
    stretch = len(cells)
    while stretch > 1:
        stretch = (stretch + 1) // 2
        for start in reversed(range(0, len(cells), stretch)):
            if clashes(rest := cells[:start] + cells[start + stretch :]):
                cells = rest
    return cells
