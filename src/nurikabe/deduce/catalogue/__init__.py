"""A file for each technique, named after it, whose `DEFINITION` the ladder finds by itself."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple

from nurikabe.deduce.kernel.finder import Finder
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.model import Puzzle
from nurikabe.words import Message

Grade = Literal["easy", "medium", "hard", "expert", "extreme"]


class Definition(NamedTuple):
    name: str
    """Programs and stored games use it, so it never changes."""
    title: Message
    """A `stored_name`, since a practice game is called by it."""
    grade: Grade
    rank: int
    """Its place in its grade, easiest first. Ranks go in tens, to leave room between them."""
    description: Message
    example: str
    """A puzzle with one solution and marks that are right, where this is the easiest step.

    Rows are split by `/`, with `#` for sea and `+` for a dot.
    """
    exercises: tuple[str, ...]
    """More such boards, for its lesson. Unless it is a trial, it applies in only one place on
    each, so that any other mark can be turned down."""
    sentence: Callable[[Puzzle, Finding], str]
    """Gives the rule that a step rests on, and then names every cell that it decides. It is in the
    present tense, so that it also reads well after "Suppose C4 is sea"."""
    finder: type[Finder] | None = None
    """None for the trials, which compete by length and so are found together."""
    grouping: Literal["pattern", "corridor", "island"] | None = None
    """How a run of its steps is told as one: seen at a glance, followed along one corridor, or all
    about one island. The last kind have no one `number`, and so get -1."""
    about_island: bool = False
    """Whether a step's subject is a clue, at which a hint can point."""
    in_trials: bool = True
    """Whether it is worth looking for under an assumption."""
    rare: bool = False
    """Whether it is seldom the easiest, even once in a puzzle, so that practice asks for less."""
