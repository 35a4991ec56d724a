"""The techniques as lessons and the manual present them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType

from nurikabe.deduce.derivation import EVERY_TECHNIQUE, Deadline, recording_engine
from nurikabe.deduce.ladder import GRADE_OF, TITLE_OF, Grade
from nurikabe.deduce.steps import Json, Step, cells_json
from nurikabe.deduce.telling import tell
from nurikabe.formats import read
from nurikabe.model import Marks, Puzzle


@dataclass(frozen=True, slots=True)
class Example:
    """A puzzle with one solution, marks that are right, and the easiest step from them."""

    puzzle: Puzzle
    marks: Marks
    step: Step

    def to_json(self) -> Json:
        return {
            "rows": self.puzzle.rows,
            "cols": self.puzzle.cols,
            "grid": self.puzzle.grid,
            "sea": cells_json(sorted(self.marks.sea)),
            "land": cells_json(sorted(self.marks.land)),
            "step": self.step.to_json(),
        }


@dataclass(frozen=True)
class Technique:
    name: str
    description: str
    _board: str

    @property
    def title(self) -> str:
        return TITLE_OF[self.name]

    @property
    def grade(self) -> Grade:
        return GRADE_OF[self.name]

    @cached_property
    def example(self) -> Example:
        [entry] = read("\n".join(" ".join(row) for row in self._board.split("/")), "grid")
        engine = recording_engine(entry.puzzle, entry.marks, Deadline(None))
        finding = engine.next_finding(EVERY_TECHNIQUE)
        assert finding
        return Example(entry.puzzle, entry.marks, tell(entry.puzzle, finding))

    def to_json(self) -> Json:
        return {
            "name": self.name,
            "title": self.title,
            "grade": self.grade,
            "description": self.description,
            "example": self.example.to_json(),
        }


_CATALOGUE = (
    Technique(
        "island-of-one",
        "A 1 is a whole island already. Shade the cells above, below and beside it.",
        "..5./..../.1../....",
    ),
    Technique(
        "between-clues",
        "An island holds only one clue. Where two clues in a row or column have one cell between"
        " them, land there would join them, so shade it.",
        "..../..../..../.3.3",
    ),
    Technique(
        "diagonal-clues",
        "Where two clues meet at a corner, two cells touch both. Land in either would join the"
        " clues, so shade them both.",
        "..../..../.3../..2.",
    ),
    Technique(
        "finished-island",
        "Once an island has as many cells as its clue, it may grow no more. Shade every cell that"
        " shares a side with it.",
        "1#../#2#4/.+../....",
    ),
    Technique(
        "between-islands",
        "Islands may not touch along a side. Shade any cell that lies beside two different"
        " islands, finished or not.",
        "..+5/..../..3./#...",
    ),
    Technique(
        "island-exit",
        "An island that is short of cells must grow. If only one undecided cell lies beside it,"
        " that cell is land.",
        "..../..../.3#./.#2.",
    ),
    Technique(
        "no-pool",
        "The sea may not fill any 2x2 block. Where three cells of one are sea, the fourth is"
        " land, even before you know whose.",
        ".4../..../3..#/..##",
    ),
    Technique(
        "sea-exit",
        "The sea is all one piece. If a part of it has only one undecided cell beside it, and"
        " there is more sea elsewhere or still to come, that cell is sea.",
        "..../5.../#.../1#..",
    ),
    Technique(
        "enclosed",
        "Every piece of land belongs to a clue. Cells with only sea and the edge around them"
        " cannot join one, so shade them.",
        "..5./.#../#1#./.#..",
    ),
    Technique(
        "too-far",
        "Count the moves from each island to a cell, along rows and columns. If every island"
        " would run out of cells first, the cell is sea.",
        "2.../..../..../..4.",
    ),
    Technique(
        "dot-exit",
        "A dot that is not joined to a clue must grow until it is. If only one undecided cell"
        " lies beside it, that cell is land.",
        "4..3/..../..#+/2.##",
    ),
    Technique(
        "corner",
        "An island needs one more cell, and has two to choose from. A cell that touches both will"
        " border the finished island either way, so shade it.",
        "...2/..../4.../..3.",
    ),
    Technique(
        "landlocked",
        "The sea cannot slip between two land cells that meet at a corner. Cells that land has"
        " cut off from the sea can never join it, so they are land.",
        ".4#1/+.##/..../.4..",
    ),
    Technique(
        "sea-bridge",
        "Land joined by sides or corners is a wall, and a wall from edge to edge, or in a ring,"
        " divides the board. If it would have sea on both sides, shade its last gap.",
        ".5../#.../3.../...#",
    ),
    Technique(
        "out-of-reach",
        "Count the moves to a cell as an island would make them: around the sea, clear of other"
        " islands, and taking in each dot that it touches. If no island gets there, shade the"
        " cell.",
        "..2./..../5..#/..#1",
    ),
    Technique(
        "room-to-grow",
        "Picture a cell as sea, and count the room that an island would have left. If that is"
        " less than its clue, the cell is land.",
        "...5/..../..3./#...",
    ),
    Technique(
        "dot-path",
        "A dot must join a clue. If every way by which an island could get to it passes through"
        " the same cell, that cell is land.",
        ".3.../...../....5/#+.../##.2.",
    ),
    Technique(
        "sea-total",
        "Take the sum of the clues from the number of cells, and you have the size of the sea."
        " When little of it is left to place, cells that it cannot flow to are land.",
        "..2./+.##/.6#1/..##",
    ),
    Technique(
        "pool-breaker",
        "Every 2x2 block holds some land. If only one island can reach a block, it must go there,"
        " and a cell that lies on all its ways there is land.",
        "2..#/.#../.4../....",
    ),
    Technique(
        "island-shapes",
        "When an island has few shapes left, list them, with any dot that only it can reach. A"
        " cell inside every one is land, and a cell that borders every one is sea.",
        ".##1/.+##/3.../...3",
    ),
    Technique(
        "short-trial",
        "Suppose that a cell is sea, or land, and follow the easy and medium techniques. If a"
        " rule breaks within 5 steps, the cell is the opposite.",
        "..7../3..../...../...../3....",
    ),
    Technique(
        "long-trial",
        "A trial that takes 6 to 12 steps to break a rule. Make its marks in another colour, so"
        " that you can take them all back.",
        "2.##/.#../..+./6...",
    ),
    Technique(
        "both-ways",
        "Follow a cell as sea, and then as land. If both cases decide another cell in the same"
        " way, within 12 steps in all, that holds whichever is true.",
        "....3/.+.../#.+../.#6../2....",
    ),
    Technique(
        "deep-trial",
        "A trial that takes more than 12 steps to break a rule, or that needs the hard techniques"
        " on the way.",
        "+....#/3#4.../.##.../.7+.../.#..../2.#...",
    ),
    Technique(
        "nested-trial",
        "A trial that comes to a stop, and needs further trials under its assumption before a"
        " rule breaks.",
        "...3../....../....../..7+../..#.../3.....",
    ),
)

TECHNIQUES = MappingProxyType({technique.name: technique for technique in _CATALOGUE})
"""By name, easiest first."""
