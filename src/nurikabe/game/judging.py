"""Telling right marks from wrong, with the solver where the solution is not known."""

from __future__ import annotations

from collections.abc import Sequence

from nurikabe.game.deals import Deal
from nurikabe.game.errors import RefusedError
from nurikabe.game.play import wrong_cells
from nurikabe.model import UNDECIDED, Deadline, Marks
from nurikabe.search import solve
from nurikabe.words import say

CHECK_SECONDS = 5.0


class Judge:
    """Marks are right if a solution keeps them all. An imported puzzle may have several."""

    def __init__(self, deal: Deal, seconds: float) -> None:
        self.deal = deal
        self.deadline = Deadline(seconds)
        self._seconds = seconds

    def solution_keeping(self, marks: bytes | bytearray) -> bytes | None:
        puzzle, only = self.deal.puzzle, self.deal.solution
        if only is not None:
            # Sea and land are a bit each, so this compares all cells at once.
            return None if int.from_bytes(marks, "big") & ~int.from_bytes(only, "big") else only
        result = solve(puzzle, self.deadline.left(), marks=Marks.from_states(puzzle, bytes(marks)))
        if result.solution:
            return result.solution.states
        if result.status == "timeout":
            message = say(
                "The solver could not judge this board within {seconds} seconds.",
                seconds=f"{self._seconds:g}",
            )
            raise RefusedError("limit", message)
        if not any(marks):
            raise RefusedError("no-solution", say("This puzzle turns out to have no solution."))
        return None

    def some_solution(self, marks: bytes | bytearray) -> bytes:
        """One that keeps the marks, if there is such a one."""
        solution = self.solution_keeping(marks) or self.solution_keeping(bytes(len(marks)))
        assert solution
        return solution

    def wrong_among(self, marks: bytearray, cells: Sequence[int]) -> tuple[list[int], bytes]:
        """The marks that cannot join the right ones before them, and a solution without those."""
        kept = bytearray(len(marks))
        solution = self.some_solution(marks)
        wrong = []
        for cell in cells:
            kept[cell] = marks[cell]
            if kept[cell] == solution[cell]:
                continue
            if self.deal.solution is None and (other := self.solution_keeping(kept)):
                solution = other
            else:
                kept[cell] = UNDECIDED
                wrong.append(cell)
        return wrong, solution


def check(deal: Deal, marks: bytes) -> list[int]:
    """The wrong marks: the rest agree with some solution, and would not with any one of these."""
    judge = Judge(deal, CHECK_SECONDS)

    def solution_without(cells: set[int]) -> bytes | None:
        kept = (UNDECIDED if cell in cells else mark for cell, mark in enumerate(marks))
        return judge.solution_keeping(bytes(kept))

    wrong = set(wrong_cells(marks, judge.some_solution(marks)))
    for cell in sorted(wrong):
        if cell in wrong and (nearer := solution_without(wrong - {cell})):
            wrong = set(wrong_cells(marks, nearer))
    return sorted(wrong)
