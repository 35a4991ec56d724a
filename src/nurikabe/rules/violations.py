"""Broken rules, each with a stable name, its cells and a sentence."""

from __future__ import annotations

from dataclasses import dataclass

from nurikabe.model import Cell, Marks, Puzzle, Solution, cell_name, check_puzzle, marks_for
from nurikabe.rules.checker import Rule, broken_rules
from nurikabe.words import Message, later, listed, say_for, say_now

_SENTENCES: dict[Rule, Message] = {
    "shaded-clue": later("The clue at {cells} is shaded, but a clue is always land."),
    "pool": later("The sea has a 2x2 block at {cells}."),
    "islands-touch": later("The clues at {clues} are joined, but an island holds only one clue."),
    "island-too-big": later("The island at {clues} has {count} cells, but its clue is {needed}."),
    "island-too-small": later(
        "The land at {clues} needs {needed} cells, but has room for only {count}."
    ),
    "no-clue": later("The land at {cells} is cut off from every clue."),
    "split-sea": later("The sea at {cells} is cut off from the rest of the sea."),
}
_MOST_CELLS_NAMED = 6


@dataclass(frozen=True, slots=True)
class Violation:
    rule: Rule
    cells: tuple[Cell, ...]
    """In row order."""
    text: str


def check(puzzle: Puzzle, marks: Marks | Solution, *, finished: bool = False) -> list[Violation]:
    """Every rule that the board breaks, however its undecided cells are filled in.

    With `finished`, undecided cells count as land, so an empty list means that it is solved.
    """
    check_puzzle(puzzle)
    marks = marks_for(puzzle, marks)
    states = Solution.from_sea(puzzle, marks.sea).states if finished else marks.states(puzzle)
    found = broken_rules(puzzle.rows, puzzle.cols, puzzle.values, states)
    return [_describe(puzzle, rule, sorted(indices)) for rule, indices in found]


def verified(puzzle: Puzzle, states: bytes) -> Solution:
    """A solver's answer, once it has passed the checker."""
    if broken := broken_rules(puzzle.rows, puzzle.cols, puzzle.values, states):
        raise AssertionError(f"a solver broke the rule {broken[0][0]} in {puzzle!r}")
    return Solution(puzzle, states)


def _describe(puzzle: Puzzle, rule: Rule, indices: list[int]) -> Violation:
    cells = tuple(divmod(index, puzzle.cols) for index in indices)
    clues = [index for index in indices if puzzle.values[index]]
    text = say_now(
        _SENTENCES[rule],
        cells=_names(cells),
        clues=_names(tuple(divmod(index, puzzle.cols) for index in clues)),
        count=len(cells),
        needed=sum(abs(puzzle.values[index]) for index in clues),
    )
    return Violation(rule, cells, text)


def _names(cells: tuple[Cell, ...]) -> str:
    names = [cell_name(cell) for cell in cells[:_MOST_CELLS_NAMED]]
    if len(cells) == len(names):
        return listed(names)
    return say_for(
        len(cells) - len(names),
        "{cells} and 1 more",
        "{cells} and {count} more",
        cells=listed(names, "comma"),
    )
