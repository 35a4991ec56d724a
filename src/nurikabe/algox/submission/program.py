"""Solves CodinGame's Nurikabe as an exact cover. Written by `nurikabe algox --submission`.

Input: a line with N, then N rows of `.` and digits. Output: N rows, with `~` for sea and each
island's size in all of its cells. It needs Python 3.10 or later, and no other package.

The options are the shapes of the islands. Each island needs exactly one, as does each cell that is
known to be land, and each 2x2 block needs at least one. `Board.settle` removes the shapes that
cannot be in a cover or would cut the sea, and `solve` searches among the rest.

Every set is an int. In a set of cells, bit `row * STRIDE + col` stands for a cell, and a block goes
by its top left cell. In a set of shapes, a bit stands for a place in the island's list.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

LARGEST_SIDE = 20
STRIDE = LARGEST_SIDE + 1  # the spare column keeps a shift from wrapping into the next row
TROUBLE_KEPT = 0.9  # from one node of the search to the next
MOST_FORKS = 64  # looked at before one is chosen, below the root
# For each bit of a byte, a table that spells it as b"0" or b"1".
SPELL_BIT = [bytes(b"01"[byte >> place & 1] for byte in range(256)) for place in range(8)]


def each(members: int) -> Iterator[int]:
    """The members of a set, each as a set of one."""
    while members:
        lowest = members & -members
        yield lowest
        members ^= lowest


def beside(cells: int) -> int:
    return cells << 1 | cells >> 1 | cells << STRIDE | cells >> STRIDE


def blocks_with(cells: int) -> int:
    cells |= cells >> 1
    return cells | cells >> STRIDE


def cells_in(blocks: int) -> int:
    blocks |= blocks << 1
    return blocks | blocks << STRIDE


def flood(start: int, within: int) -> int:
    while (wider := start | beside(start) & within) != start:
        start = wider
    return start


def list_shapes(clue: int, size: int, room: int) -> list[int]:
    """Each shape once, by Redelmeier's method: a cell that has had its turn is not taken again."""
    shapes: list[int] = []

    def grow(shape: int, waiting: int, unmet: int, lacking: int) -> None:
        while waiting:
            cell = waiting & -waiting
            waiting ^= cell
            if lacking == 1:
                shapes.append(shape | cell)
            else:
                met = beside(cell) & unmet
                grow(shape | cell, waiting | met, unmet ^ met, lacking - 1)

    grow(0, clue, room & ~clue, size)
    return shapes


class Table:
    """An island's shapes, and for each cell the set of those that hold it or border it."""

    def __init__(self, shapes: list[int]) -> None:
        self.shapes = shapes
        reach = 0
        for shape in shapes:
            reach |= shape
        # Turning rows into columns as text keeps the loop over the shapes inside Python's own C.
        width = reach.bit_length() // 8 + 1
        rows = b"".join([shape.to_bytes(width, "little") for shape in reversed(shapes)])
        self.holding: dict[int, int] = {}
        for cell in each(reach):
            byte, place = divmod(cell.bit_length() - 1, 8)
            self.holding[cell] = int(rows[byte::width].translate(SPELL_BIT[place]), 2)
        self.bordering = {
            cell: self.holding_any(beside(cell) & reach) & ~self.holding.setdefault(cell, 0)
            for cell in each(reach | beside(reach))
        }

    def holding_any(self, cells: int) -> int:
        shapes = 0
        for cell in each(cells):
            shapes |= self.holding[cell]
        return shapes


class Island(NamedTuple):
    """The shapes of a table that are still `live`, and what they say of the cells."""

    table: Table
    live: int
    reach: int  # some shape holds these cells
    blocks: int  # and has a cell in these blocks
    rim: int  # some shape borders these
    land: int  # every shape holds these
    claim: int  # every shape holds or borders these, so no other island can have them


@lru_cache(maxsize=20_000)
def island_with(table: Table, live: int) -> Island:
    reach = rim = land = claim = 0
    for cell, bordering in table.bordering.items():
        holding = table.holding[cell] & live
        bordering &= live
        if holding:
            reach |= cell
            if holding == live:
                land |= cell
        if bordering:
            rim |= cell
        if holding | bordering == live:
            claim |= cell
    return Island(table, live, reach, blocks_with(reach), rim, land, claim)


def island_of(shapes: list[int]) -> Island:
    return island_with(Table(shapes), (1 << len(shapes)) - 1)


def compacted(island: Island) -> Island:
    """The same island, on a shorter and so faster table if most of its shapes are gone."""
    shapes = island.table.shapes
    if 4 * island.live.bit_count() > len(shapes):
        return island
    digits = reversed(f"{island.live:0{len(shapes)}b}")
    return island_of([shape for shape, digit in zip(shapes, digits, strict=True) if digit == "1"])


class Board(NamedTuple):
    cells: int
    sea_size: int  # in a solution
    islands: list[Island]  # those with a choice left
    placed: int = 0  # the cells of the others
    land: int = 0
    sea: int = 0
    assigned: int = 0  # the blocks that only one island can reach, once it has been told so

    @property
    def undecided(self) -> int:
        return self.cells & ~(self.land | self.sea)

    def settle(self, land: int = 0, sea: int = 0) -> Board | None:
        """The board with this land and sea and all that follows, or None if a rule breaks."""
        cells, islands, placed, assigned = self.cells, self.islands, self.placed, self.assigned
        blocks = cells & cells >> STRIDE + 1
        land |= self.land
        sea |= self.sea
        looked_at = self.land | self.sea
        while True:
            reach = shared = claim = reached_blocks = shared_blocks = 0
            for _, _, own_reach, own_blocks, _, own_land, own_claim in islands:
                shared |= reach & own_reach
                reach |= own_reach
                shared_blocks |= reached_blocks & own_blocks
                reached_blocks |= own_blocks
                sea |= claim & own_claim
                claim |= own_claim
                land |= own_land
            sea = (sea | ~(reach | placed)) & cells
            land |= last_of_blocks(sea, blocks)
            if land & sea:
                return None

            duties = land & ~shared
            lone_blocks = blocks & ~(shared_blocks | assigned | blocks_with(land))
            assigned |= lone_blocks
            narrowed, changed = [], False
            for island in islands:
                table, live, own_reach, own_blocks, rim, own_land, own_claim = island
                if barred := (sea | claim ^ own_claim) & own_reach:
                    live &= ~table.holding_any(barred)
                if strays := land & (rim | duties & own_reach) & ~own_land:
                    for cell in each(strays):
                        live &= (
                            table.holding[cell]
                            if cell & duties & own_reach
                            else ~table.bordering[cell]
                        )
                if own_blocks & lone_blocks:
                    for block in each(own_blocks & lone_blocks):
                        live &= table.holding_any(cells_in(block) & own_reach)
                if not live:
                    return None
                if live != island.live:
                    narrowed.append(island_with(table, live))
                    changed = True
                elif own_reach != own_land:
                    narrowed.append(island)
                else:
                    placed |= own_land
            islands = narrowed
            if changed:
                continue

            fresh, looked_at = (land | sea) ^ looked_at, land | sea
            if exits := self.only_exits(land, sea, fresh):
                sea |= exits
                continue
            cut_off = cells & ~(land | flood(sea & -sea, cells & ~land)) if sea else 0
            if not cut_off:
                return Board(cells, self.sea_size, islands, placed, land, sea, assigned)
            land |= cut_off

    def only_exits(self, land: int, sea: int, fresh: int) -> int:
        """The cells through which pieces of sea at or beside the `fresh` cells must flow."""
        found = 0
        waiting = (fresh | beside(fresh)) & sea
        while waiting:
            piece = flood(waiting & -waiting, sea)
            waiting &= ~piece
            exits = beside(piece) & self.cells & ~(land | sea)
            if exits.bit_count() == 1 and piece.bit_count() < self.sea_size:
                found |= exits
        return found


def last_of_blocks(sea: int, blocks: int) -> int:
    """The cells whose three fellows in some block are sea."""
    top = sea & sea >> 1
    bottom = top >> STRIDE & blocks
    top &= blocks
    return (
        bottom & sea >> 1
        | (bottom & sea) << 1
        | (top & sea >> STRIDE + 1) << STRIDE
        | (top & sea >> STRIDE) << STRIDE + 1
    )


def look_ahead(board: Board, trouble: dict[int, float]) -> list[Board]:
    """The boards to search in place of this one: itself if it is solved, none if it is a dead end.

    Each cell is tried both ways, and where one breaks a rule the other is taken at once. Of the
    true forks, the best decides much both ways, and lies where dead ends were met of late.
    """
    for cell in trouble:
        trouble[cell] *= TROUBLE_KEPT
    cells = sorted(each(board.undecided), key=lambda cell: -trouble.get(cell, 0))
    forks: list[tuple[float, int, Board, Board]] = []
    turn, end = 0, len(cells)
    while turn < end and len(forks) < MOST_FORKS:
        cell = cells[turn % len(cells)]
        turn += 1
        if not cell & board.undecided:
            continue
        as_land, as_sea = board.settle(land=cell), board.settle(sea=cell)
        if as_land and as_sea:
            worth = trouble.get(cell, 0) + 0.1
            for way in (as_land, as_sea):
                if not way.undecided:
                    return [way]
                worth *= (board.undecided ^ way.undecided).bit_count()
            forks.append((worth, cell, as_land, as_sea))
            continue
        trouble[cell] = trouble.get(cell, 0) + 1
        if not (forced := as_land or as_sea):
            return []
        board = forced._replace(islands=[*map(compacted, forced.islands)])
        forks.clear()
        end = turn + len(cells)
    if not forks:
        return [board]
    return sorted(max(forks)[2:], key=lambda way: way.undecided.bit_count())


def solve(side: int, clues: dict[int, int]) -> int | None:
    """The land of a solution, if there is one. `clues` maps a cell to its number."""
    cells = sum((1 << side) - 1 << row * STRIDE for row in range(side))
    islands = []
    for clue, size in clues.items():
        others = sum(clues) - clue
        shapes = list_shapes(clue, size, cells & ~(others | beside(others)))
        if not shapes:
            return None
        islands.append(island_of(shapes))
    start = Board(cells, side * side - sum(clues.values()), islands).settle()
    waiting = [start] if start else []
    trouble: dict[int, float] = {}  # how often and how lately a cell was a dead end
    while waiting:
        board = waiting.pop()
        if not board.undecided:
            return board.land
        waiting += look_ahead(board._replace(islands=[*map(compacted, board.islands)]), trouble)
    return None


def read_puzzle() -> tuple[int, dict[int, int]]:
    """Reads no further than the last row, as the judge may leave the input open."""
    first = sys.stdin.readline().strip()
    if first not in map(str, range(1, LARGEST_SIDE + 1)):
        sys.exit(f"line 1: expected the grid's size, from 1 to {LARGEST_SIDE}, not {first!r}")
    side, clues = int(first), {}
    for row in range(side):
        line = sys.stdin.readline().strip()
        if len(line) != side or line.strip(".123456789"):
            sys.exit(f"line {row + 2}: expected {side} of . and 1 to 9, not {line!r}")
        for col, sign in enumerate(line):
            if sign != ".":
                clues[1 << row * STRIDE + col] = int(sign)
    return side, clues


def main() -> None:
    side, clues = read_puzzle()
    land = solve(side, clues)
    if land is None:
        sys.exit("the puzzle has no solution")
    signs = {cell: str(size) for clue, size in clues.items() for cell in each(flood(clue, land))}
    for row in range(side):
        print("".join(signs.get(1 << row * STRIDE + col, "~") for col in range(side)))


if __name__ == "__main__":
    main()
