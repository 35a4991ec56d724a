"""Turns the engine's findings into steps, grouping those that a person sees as one."""

from __future__ import annotations

from collections.abc import Iterable

from nurikabe.deduce.kernel.findings import Chain, Finding
from nurikabe.deduce.ladder import DEFINITIONS
from nurikabe.deduce.steps import Branch, Contradiction, Step
from nurikabe.deduce.wording.broken_rules import broken_rule
from nurikabe.deduce.wording.chains import assumed
from nurikabe.deduce.wording.landmarks import along
from nurikabe.deduce.wording.phrases import capital
from nurikabe.model import Puzzle, cell_name
from nurikabe.model.grid import piece_at

_FULL_GROUP = 12  # cells


def grouped(findings: Iterable[Finding]) -> list[Finding]:
    groups: list[Finding] = []
    for finding in findings:
        if groups and _continues(groups[-1], finding):
            groups[-1] = groups[-1].merged(finding)
        else:
            groups.append(finding)
    return groups


def tell(puzzle: Puzzle, finding: Finding) -> Step:
    return Step(
        finding.name,
        DEFINITIONS[finding.name].sentence(puzzle, finding),
        tuple(sorted(finding.sea)),
        tuple(sorted(finding.land)),
        tuple(sorted(finding.seen_sea + finding.seen_land)),
        tuple(_branch(puzzle, chain) for chain in finding.chains),
        tuple(sorted(tuple(sorted(shape)) for shape in finding.shapes)),
        along(puzzle, finding.wall),
    )


def tell_broken_rule(puzzle: Puzzle, broken: Finding) -> Contradiction:
    if broken.name in ("pool", "split-sea", "sea-total"):
        cells = broken.seen_sea
    else:
        cells = piece_at(broken.subject, set(broken.seen_land))
    return Contradiction(
        broken.name,
        f"{capital(broken_rule(puzzle, broken))}.",
        tuple(sorted(cells)),
        tuple(sorted(broken.seen_sea + broken.seen_land)),
        along(puzzle, broken.wall),
    )


def _continues(group: Finding, finding: Finding) -> bool:
    cells = group.sea + group.land
    if finding.name != group.name or len(cells) >= _FULL_GROUP:
        return False
    grouping = DEFINITIONS[finding.name].grouping
    if grouping == "corridor":
        corridor = set(finding.seen_sea if group.sea else finding.seen_land)
        return cells[-1] in piece_at(finding.subject, corridor)
    return grouping == "pattern"


def _branch(puzzle: Puzzle, chain: Chain) -> Branch:
    return Branch(
        chain.cell,
        assumed(chain),
        f"Suppose {cell_name(chain.cell)} is {assumed(chain)}.",
        tuple(tell(puzzle, finding) for finding in chain.findings),
        chain.broken and tell_broken_rule(puzzle, chain.broken),
    )
