"""The sentence of each direct technique, and of each broken rule.

They are in the present tense, so that they also read well after "Suppose C4 is sea". Each gives
the rule that it rests on before its conclusion, and names every cell that it decides.
"""

from __future__ import annotations

from collections.abc import Callable

from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.wording.phrases import (
    are,
    capital,
    clue_at,
    counted,
    listed,
    named,
    the_clue,
    the_clues,
    they_are,
)
from nurikabe.model import ANY_SIZE, Cell, Puzzle, cell_name
from nurikabe.model.grid import neighbours, piece_at, steps_between

_FEW = 4  # as many cells or clues as a reason names, before it reads as a list


def island_of_one(puzzle: Puzzle, step: Finding) -> str:
    ones = step.seen_land
    if len(ones) == 1:
        reason = f"The 1 at {named(ones)} is a whole island, so no land may touch its sides"
    else:
        reason = f"The 1s at {named(ones)} are whole islands, so no land may touch their sides"
    return f"{reason}: {are(step.sea, 'sea')}."


def between_clues(puzzle: Puzzle, step: Finding) -> str:
    if len(step.sea) == 1:
        place = f"{named(step.sea)} lies between {the_clues(puzzle, step.seen_land)}"
    else:
        place = f"{named(step.sea)} each lie between two clues"
    return (
        f"{place}. Land there would join two clues in one island, so {they_are(step.sea, 'sea')}."
    )


def diagonal_clues(puzzle: Puzzle, step: Finding) -> str:
    if len(step.seen_land) == 2:
        return (
            f"{capital(the_clues(puzzle, step.seen_land))} meet at a corner. Land at"
            f" {named(step.sea, 'or')} would join them in one island, so {are(step.sea, 'sea')}."
        )
    return (
        f"{named(step.sea)} each touch two clues that meet at a corner."
        " Land there would join two clues in one island, so they are sea."
    )


def finished_island(puzzle: Puzzle, step: Finding) -> str:
    size = len(step.seen_land)
    whole = {1: "its one cell", 2: "both its cells"}.get(size, f"all {size} of its cells")
    return (
        f"{capital(the_clue(puzzle, step.subject))} has {whole},"
        f" so the sea closes around it: {are(step.sea, 'sea')}."
    )


def between_islands(puzzle: Puzzle, step: Finding) -> str:
    clues = _clues_seen(puzzle, step)
    touch = "touches" if len(step.sea) == 1 else "each touch"
    which = f", those of {the_clues(puzzle, clues)}" if len(clues) == 2 else ""
    return (
        f"{named(step.sea)} {touch} two islands{which}."
        f" Land there would join them, so {they_are(step.sea, 'sea')}."
    )


def island_exit(puzzle: Puzzle, step: Finding) -> str:
    lacks = clue_at(puzzle, step.subject) - len(step.seen_land)
    return (
        f"{capital(the_clue(puzzle, step.subject))} needs {counted(lacks, 'more cell')},"
        f" and its only way to grow is {_path(step.land)}. So {are(step.land, 'land')}."
    )


def no_pool(puzzle: Puzzle, step: Finding) -> str:
    if len(step.land) == 1:
        threat = f"With {named(step.seen_sea)}, sea at {named(step.land)} would fill a 2x2 block"
    else:
        threat = f"Sea at {named(step.land, 'or')} would fill a 2x2 block"
    return f"{threat}. No such pool is allowed, so {are(step.land, 'land')}."


def sea_exit(puzzle: Puzzle, step: Finding) -> str:
    piece = f"the sea at {cell_name(_end_of(step.seen_sea, step.sea[0], step.subject))}"
    if step.number > 1:
        need = f"{capital(piece)} must join the rest of the sea"
    else:
        need = f"The clues leave {_sea_total(puzzle)} cells for the sea, so {piece} must spread"
    return f"{need}, and its only way out is {_path(step.sea)}. So {are(step.sea, 'sea')}."


def enclosed(puzzle: Puzzle, step: Finding) -> str:
    return (
        f"{are(step.sea, 'shut in by sea')}."
        f" Land there could never join a clue, so {they_are(step.sea, 'sea')}."
    )


def too_far(puzzle: Puzzle, step: Finding) -> str:
    return (
        f"No island has enough cells left to stretch as far as {named(step.sea, 'or')}."
        f" All land belongs to an island, so {they_are(step.sea, 'sea')}."
    )


def dot_exit(puzzle: Puzzle, step: Finding) -> str:
    return (
        f"The land at {cell_name(_end_of(step.seen_land, step.land[0], step.subject))} must join"
        f" a clue, and its only way out is {_path(step.land)}. So {are(step.land, 'land')}."
    )


def corner(puzzle: Puzzle, step: Finding) -> str:
    shore = {beside for cell in step.seen_land for beside in neighbours(cell)}
    options = shore.intersection(neighbours(step.sea[0])).difference(step.seen_sea)
    return (
        f"{capital(the_clue(puzzle, step.subject))} needs one more cell: {named(options, 'or')}."
        f" Either way the finished island will touch {named(step.sea)}, so {are(step.sea, 'sea')}."
    )


def landlocked(puzzle: Puzzle, step: Finding) -> str:
    return (
        f"{are(step.land, 'cut off from the sea')} by the land at"
        f" {_along(step.seen_land, step.subject)}."
        f" The sea is all one piece, so {they_are(step.land, 'land')}."
    )


def sea_bridge(puzzle: Puzzle, step: Finding) -> str:
    one, other = map(cell_name, sorted(step.seen_sea))
    gap = named(step.sea)
    on_edges = sum(
        row in (0, puzzle.rows - 1) or col in (0, puzzle.cols - 1)
        for row, col in step.seen_land + step.sea
    )
    wall = "a ring" if step.seen_land and on_edges < 2 else "a wall from edge to edge"
    others = f" with {_along(step.seen_land, step.sea[0])}" if step.seen_land else ""
    return (
        f"Land at {gap} would form {wall}{others}, and cut the sea at {one} off from the sea at"
        f" {other}. The sea is one piece and cannot pass between corners, so {gap} is sea."
    )


def out_of_reach(puzzle: Puzzle, step: Finding) -> str:
    near = _islands_near(puzzle, step, step.sea)
    if not near:
        return too_far(puzzle, step)
    who = the_clues(puzzle, near) if len(near) < _FEW else "several"
    strays = _strays(puzzle, step)
    touched = [strays.intersection(neighbours(cell)) for cell in step.sea]
    if all(touched):
        return (
            f"Land at {named(step.sea, 'or')} would join the land at"
            f" {named({min(cells) for cells in touched}, 'or')}, and no island can both get there"
            f" and take all that in, not even {the_clues(puzzle, near[: _FEW - 1], 'or')}."
            f" So {are(step.sea, 'sea')}."
        )
    return (
        f"No island can reach {named(step.sea, 'or')}. {capital(who)} may look near enough, but"
        f" every way there is blocked or too long. So {are(step.sea, 'sea')}."
    )


def room_to_grow(puzzle: Puzzle, step: Finding) -> str:
    clue = the_clue(puzzle, step.subject)
    if step.number == clue_at(puzzle, step.subject):
        return (
            f"{capital(clue)} has room for exactly {step.number} cells,"
            f" and needs them all: {are(step.land, 'land')}."
        )
    return (
        f"Without {named(step.land)}, {clue} would have room for only"
        f" {counted(step.number, 'cell')}. So {are(step.land, 'land')}."
    )


def dot_path(puzzle: Puzzle, step: Finding) -> str:
    dot = f"The land at {cell_name(step.subject)} must join a clue"
    if step.partner:
        ways = f"{dot}, and only {the_clue(puzzle, step.partner)} can reach it. Every way"
    else:
        ways = f"{dot}. Whichever island takes it, every way"
    return (
        f"{ways} that is short enough passes through {named(step.land)},"
        f" so {they_are(step.land, 'land')}."
    )


def sea_total(puzzle: Puzzle, step: Finding) -> str:
    total = _sea_total(puzzle)
    count = (
        f"The islands take {len(puzzle.values) - total} of the {len(puzzle.values)} cells,"
        f" which leaves {total} for the sea."
    )
    if not step.number:
        return f"{count} None is missing, so {are(step.land, 'land')}."
    return (
        f"{count} With only {step.number} still to find, the sea cannot flow as far as"
        f" {named(step.land, 'or')}, so {they_are(step.land, 'land')}."
    )


def pool_breaker(puzzle: Puzzle, step: Finding) -> str:
    assert step.partner
    row, col = step.subject
    return (
        f"The 2x2 block from {cell_name(step.subject)} to {cell_name((row + 1, col + 1))} cannot"
        f" be all sea, and only {the_clue(puzzle, step.partner)} can reach it. Every way there"
        f" that is short enough uses {named(step.land)}, so {they_are(step.land, 'land')}."
    )


def island_shapes(puzzle: Puzzle, step: Finding) -> str:
    ways = counted(step.number, "way")
    each = {1: "That shape", 2: "Both shapes"}.get(step.number, "All those shapes")
    s = "s" * (step.number == 1)
    facts = []
    if step.land:
        facts.append(f"include{s} {named(step.land)}, so {they_are(step.land, 'land')}")
    if step.sea:
        facts.append(f"border{s} {named(step.sea)}, so {they_are(step.sea, 'sea')}")
    return (
        f"{capital(the_clue(puzzle, step.subject))} can be finished in only {ways}"
        f"{_without_stranding(puzzle, step)}. {each} {', and '.join(facts)}."
    )


def broken_rule(puzzle: Puzzle, broken: Finding) -> str:
    """A clause, without a capital or a full stop."""
    subject, size = broken.subject, len(broken.seen_land)
    match broken.name:
        case "shaded-clue":
            return f"{the_clue(puzzle, subject)} is shaded, though a clue is always land"
        case "pool":
            return f"{named(broken.seen_sea)} form a 2x2 pool of sea, which is not allowed"
        case "islands-touch":
            assert broken.partner
            return f"{the_clues(puzzle, [subject, broken.partner])} are joined in one island"
        case "island-too-big":
            return f"{the_clue(puzzle, subject)} has {size} cells, which is too many"
        case "island-too-small" if broken.number < 0:
            ending = _without_stranding(puzzle, broken)
            return f"{the_clue(puzzle, subject)} cannot be finished in any shape{ending}"
        case "island-too-small":
            return f"{the_clue(puzzle, subject)} has room for only {counted(broken.number, 'cell')}"
        case "no-clue":
            return f"no island can reach the land at {cell_name(subject)}"
        case "split-sea":
            one, other = map(cell_name, sorted(broken.seen_sea))
            return f"the sea at {one} is cut off from the sea at {other}"
        case "sea-total" if broken.number:
            return f"the sea has {broken.number} cells, and the clues leave it {_sea_total(puzzle)}"
        case _:
            return f"the clues add up to more than the grid's {counted(len(puzzle.values), 'cell')}"


def _clues_seen(puzzle: Puzzle, step: Finding) -> list[Cell]:
    return [cell for cell in step.seen_land if clue_at(puzzle, cell)]


def _islands_near(puzzle: Puzzle, step: Finding, cells: list[Cell]) -> list[Cell]:
    """The clues of the islands that could get to one of the cells if nothing were in the way."""
    near, land = [], set(step.seen_land)
    for clue in _clues_seen(puzzle, step):
        island = piece_at(clue, land)
        gap = min(steps_between(own, cell) for own in island for cell in cells)
        if clue_at(puzzle, clue) == ANY_SIZE or gap + len(island) <= clue_at(puzzle, clue):
            near.append(clue)
    return near


def _strays(puzzle: Puzzle, step: Finding) -> set[Cell]:
    strays = set(step.seen_land)
    for clue in _clues_seen(puzzle, step):
        strays.difference_update(piece_at(clue, strays))
    return strays


def _without_stranding(puzzle: Puzzle, step: Finding) -> str:
    return ", as it must take any dot that only it can reach" * bool(_strays(puzzle, step))


def _along(wall: list[Cell], start: Cell) -> str:
    """The wall's cells in the order of a walk from `start`, so that a reader can trace it."""
    left, walk = set(wall), [start]
    while left and len(walk) <= 2 * _FEW:
        row, col = walk[-1]
        walk.append(min(left, key=lambda cell: ((cell[0] - row) ** 2 + (cell[1] - col) ** 2, cell)))
        left.remove(walk[-1])
    return listed([*map(cell_name, walk[1:]), *[f"{len(left)} more"] * bool(left)])


def _end_of(group: list[Cell], way_out: Cell, otherwise: Cell) -> Cell:
    """The cell by which a reader finds a group: the one beside its way out."""
    return next((cell for cell in neighbours(way_out) if cell in group), otherwise)


def _path(cells: list[Cell]) -> str:
    first, *rest = map(cell_name, cells)
    return f"{first}, then {listed(rest)}" if rest else first


def _sea_total(puzzle: Puzzle) -> int:
    return len(puzzle.values) - sum(puzzle.values)


SENTENCES: dict[str, Callable[[Puzzle, Finding], str]] = {
    sentence.__name__.replace("_", "-"): sentence
    for sentence in (
        island_of_one,
        between_clues,
        diagonal_clues,
        finished_island,
        between_islands,
        island_exit,
        no_pool,
        sea_exit,
        enclosed,
        too_far,
        dot_exit,
        corner,
        landlocked,
        sea_bridge,
        out_of_reach,
        room_to_grow,
        dot_path,
        sea_total,
        pool_breaker,
        island_shapes,
    )
}
