# cython: language_level=3
"""Anneals a solution of a faulty puzzle toward clues that pin it down, changing few of them.

Logic is asked to decide only the cells *in doubt*: those where the exact solver has shown a rival
solution. The rest are given, so that a part that is hard but sound is left as the setter made it.
"""

from __future__ import annotations

from collections.abc import Iterable

import cython

from nurikabe import model
from nurikabe.deduce.ladder import mask_of, mask_up_to
from nurikabe.model import Puzzle, Solution

if not cython.compiled:
    from nurikabe.deduce.codes import LAND, SEA
    from nurikabe.deduce.engine import Engine
    from nurikabe.generator.dice import Dice
    from nurikabe.generator.layout import WATER, Layout
    from nurikabe.generator.moves import change
    from nurikabe.generator.reader import Reader
    from nurikabe.native.arena import Arena, Ints
    from nurikabe.workbench.edits import Edits

ANY_SIZE = cython.declare(cython.int, model.ANY_SIZE)
QUICK = cython.declare(cython.int, mask_up_to("medium") | mask_of(["sea-total", "pool-breaker"]))
CELL_COST = cython.declare(cython.int, 100)  # an undecided cell, against `thrift` times the edits
HEAT = cython.declare(cython.int, 80)
CHANGES_PER_STEP = cython.declare(cython.int, 200)


@cython.final
@cython.cclass
class Mender:
    arena: Arena
    layout: Layout
    reader: Reader
    edits: Edits
    in_doubt: Ints
    keeps_unknown: cython.bint
    undecided = cython.declare(cython.int, visibility="readonly")
    cost = cython.declare(cython.int, visibility="readonly")

    def __init__(self, puzzle: Puzzle, start: Solution, keeps_unknown: bool, dice: Dice) -> None:
        """`start` has any legal sea. Unless `keeps_unknown`, each `?` gets its number."""
        self.arena = Arena()
        self.layout = Layout(puzzle.rows, puzzle.cols, dice)
        self.layout.load(start)
        self.reader = Reader(self.layout)
        self.edits = Edits(puzzle)
        self.in_doubt = self.arena.ints(self.reader.places)
        self.keeps_unknown = keeps_unknown
        self.cost = self.edits.measure(self.clues())
        self.undecided = 0

    def solution(self) -> Solution:
        layout: Layout = self.layout
        values: Ints = self.clues()
        clues = [values[place] for place in range(self.reader.places)]
        return Solution(Puzzle.from_values(layout.rows, layout.cols, clues), layout.states())

    def doubt(self, places: Iterable[int]) -> None:
        for place in places:
            if 0 <= place < self.reader.places:
                self.in_doubt[place] = True
        self.undecided = self.read(self.clues())
        self.reader.note_stuck()

    def step(self, thrift: cython.int) -> bool:
        """Puts one change to the techniques, and says whether it was kept.

        The higher the `thrift`, the more undecided cells are worth one change of a clue.
        """
        layout: Layout = self.layout
        _: cython.int
        for _ in range(CHANGES_PER_STEP):
            if change(layout, self.focus()):
                if not layout.clues_changed():
                    if layout.sea_is_whole():
                        layout.keep()
                else:
                    values: Ints = self.clues()
                    cost: cython.int = self.edits.measure(values)
                    limit: cython.int = CELL_COST * self.undecided + thrift * (self.cost - cost)
                    limit += layout.dice.exponential(HEAT)
                    if limit >= 0 and layout.sea_is_whole():
                        return self.keep_within(values, cost, limit)
            layout.undo()
        return False

    @cython.cfunc
    def keep_within(self, values: Ints, cost: cython.int, limit: cython.int) -> cython.bint:
        undecided: cython.int = self.read(values)
        if CELL_COST * undecided > limit:
            self.layout.undo()
            return False
        self.layout.keep()
        self.reader.note_stuck()
        self.undecided, self.cost = undecided, cost
        return True

    @cython.cfunc
    @cython.exceptval(check=False)
    def focus(self) -> cython.int:
        """Where logic is stuck, or else near a changed clue, which might be changed back."""
        layout: Layout = self.layout
        edits: Edits = self.edits
        if not edits.count or (self.undecided and layout.dice.below(3)):
            return self.reader.focus()
        at: cython.int = layout.dice.below(edits.count)
        place: cython.int = edits.sources[at] if edits.sources[at] >= 0 else edits.targets[at]
        return layout.near(layout.cell_at(place), layout.dice.below(4))

    @cython.cfunc
    @cython.exceptval(check=False)
    def clues(self) -> Ints:
        values: Ints = self.reader.clues()
        place: cython.int
        for place in range(self.reader.places if self.keeps_unknown else 0):
            if values[place] and self.edits.before[place] == ANY_SIZE:
                values[place] = ANY_SIZE
        return values

    @cython.cfunc
    def read(self, values: Ints) -> cython.int:
        """How many cells in doubt the quick techniques leave undecided."""
        layout: Layout = self.layout
        engine: Engine = self.reader.engine
        engine.load(values)
        place: cython.int
        for place in range(self.reader.places):
            if not self.in_doubt[place]:
                engine.mark(place, SEA if layout.cells[layout.cell_at(place)] == WATER else LAND)
        engine.run(QUICK, -1)
        return engine.undecided()
