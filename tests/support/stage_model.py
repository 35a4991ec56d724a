"""Algorithm X's first three stages, written straight from their definitions, to check counts by."""

from itertools import combinations

from support.oracle import groups


def around(cells):
    steps = ((0, 1), (1, 0), (0, -1), (-1, 0))
    return {(row + down, col + right) for row, col in cells for down, right in steps} - set(cells)


class StageModel:
    def __init__(self, puzzle, stage):
        self.clues = puzzle.clues
        self.cells = {(row, col) for row in range(puzzle.rows) for col in range(puzzle.cols)}
        self.sea, self.land = set(), set(self.clues)
        if stage != "none":
            self.start()
        while stage == "expansion" and self.expand():
            pass
        known = {clue: self.known_land(clue, stage) for clue in self.clues}
        self.actions = {
            clue: self.shapes(clue, known[clue])
            for clue, size in self.clues.items()
            if stage != "expansion" or len(known[clue]) != size
        }

    def start(self):
        for clue, size in self.clues.items():
            if size == 1:
                self.sea |= around({clue})
        for one, other in combinations(self.clues, 2):
            self.sea |= around({one}) & around({other})
        self.sea &= self.cells - self.land

    def expand(self):
        """Takes one step, if there is one."""
        undecided = self.cells - self.sea - self.land
        for group in groups(self.land):
            exits = around(group) & undecided
            finished = any(self.clues.get(cell) == len(group) for cell in group)
            if exits and (finished or len(exits) == 1):
                (self.sea if finished else self.land).update(exits)
                return True
        for group in groups(self.sea):
            exits = around(group) & undecided
            if len(exits) == 1 and len(group) < len(self.cells) - sum(self.clues.values()):
                self.sea |= exits
                return True
        return False

    def known_land(self, clue, stage):
        if stage != "expansion":
            return frozenset({clue})
        return next(group for group in groups(self.land) if clue in group)

    def shapes(self, clue, known):
        free = self.cells - self.sea - self.clues.keys()
        shapes = {known} if len(known) <= self.clues[clue] else set()
        for _ in range(self.clues[clue] - len(known)):
            shapes = {shape | {cell} for shape in shapes for cell in around(shape) & free}
        return shapes

    def covers(self):
        covers = [frozenset()]
        for shapes in self.actions.values():
            covers = [land | each for land in covers for each in shapes if not clash(land, each)]
        return covers

    def sizes(self):
        """Actions and me_reqs."""
        pairs = combinations(self.actions.values(), 2)
        clashes = (clash(one, other) for ones, others in pairs for one in ones for other in others)
        return sum(map(len, self.actions.values())), sum(clashes)

    def figures(self):
        """The sizes, then covers checked, 2x2 failures and split-sea failures."""
        seas = [self.cells - self.land - land for land in self.covers()]
        return (
            *self.sizes(),
            len(seas),
            sum(map(has_pool, seas)),
            sum(len(groups(sea)) > 1 for sea in seas),
        )


def clash(one, other):
    return not other.isdisjoint(one | around(one))


def has_pool(sea):
    return any({(row + 1, col), (row, col + 1), (row + 1, col + 1)} <= sea for row, col in sea)
