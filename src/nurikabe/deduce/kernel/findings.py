"""What the engine records of a step, before it is put into words."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from nurikabe.model import Cell

RULES = (
    "",
    "shaded-clue",
    "pool",
    "islands-touch",
    "island-too-big",
    "island-too-small",
    "no-clue",
    "split-sea",
    "sea-total",
)


class Finding(NamedTuple):
    """A step, or a broken rule."""

    name: str
    """Of the technique or the rule."""
    subject: Cell
    """A cell of the island, stray, piece of sea or 2x2 that it is about."""
    partner: Cell | None
    """The second clue that it is about, if any."""
    number: int
    """What the technique counted, if anything."""
    sea: list[Cell]
    land: list[Cell]
    seen_sea: list[Cell]
    """With `seen_land`, the evidence."""
    seen_land: list[Cell]
    chains: tuple[Chain, ...] = ()
    ways: Sequence[Way] = ()
    """The ways to grow that the technique goes through, if the step is to be told."""
    duties: Sequence[Cell] = ()
    """A cell of each stray that those ways must take, since no other island can."""
    wall: Sequence[Cell] = ()
    """The land that cuts the sea, or would, in no order."""

    def merged(self, later: Finding) -> Finding:
        """This step and a later one, as one."""
        known = {*self.sea, *self.land, *self.seen_sea, *self.seen_land}
        return self._replace(
            sea=self.sea + later.sea,
            land=self.land + later.land,
            seen_sea=self.seen_sea + [cell for cell in later.seen_sea if cell not in known],
            seen_land=self.seen_land + [cell for cell in later.seen_land if cell not in known],
        )


class Way(NamedTuple):
    """One way in which land could grow."""

    cells: list[Cell]
    wall: list[Cell]
    """The wall that it would close, if any, in no order."""
    spot: Cell | None
    """Where it goes wrong, if it does: the top left of a pool, or the clue that it crowds."""


class Chain(NamedTuple):
    """An assumption and what follows from it, trimmed to the steps that matter."""

    cell: Cell
    state: int
    findings: list[Finding]
    broken: Finding | None


class Proof(NamedTuple):
    """Why a trial's step holds."""

    chains: tuple[Chain, ...]
    support: list[int]
    """The kernel's numbers for the cells, decided before the trial, that its chains cite."""
    length: int


def leading_to(findings: list[Finding]) -> list[Finding]:
    """The last finding, after those of the others on which it rests."""
    kept: list[Finding] = []
    needed: set[Cell] = set()
    for finding in reversed(findings):
        if not kept or not needed.isdisjoint(finding.sea + finding.land):
            kept.append(finding)
            needed.update(finding.seen_sea, finding.seen_land)
    return kept[::-1]
