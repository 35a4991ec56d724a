"""Turns the engine's findings into steps, grouping those that a person sees as one."""

from __future__ import annotations

from collections.abc import Iterable

from nurikabe.deduce.kernel.findings import Chain, Finding
from nurikabe.deduce.ladder import DEFINITIONS
from nurikabe.deduce.steps import Branch, Contradiction, Step
from nurikabe.deduce.wording.broken_rules import broken_rule
from nurikabe.deduce.wording.chains import cases_ahead, supposition
from nurikabe.deduce.wording.landmarks import along
from nurikabe.model import SEA, Puzzle
from nurikabe.model.grid import piece_at
from nurikabe.words import paragraph

_FULL_GROUP = 12  # cells


def grouped(findings: Iterable[Finding]) -> list[Finding]:
    groups: list[Finding] = []
    for finding in findings:
        if groups and _continues(groups[-1], finding):
            groups[-1] = groups[-1].merged(finding)
            if DEFINITIONS[finding.name].grouping == "island":
                groups[-1] = groups[-1]._replace(number=-1)
        else:
            groups.append(finding)
    return groups


def tell(puzzle: Puzzle, finding: Finding) -> Step:
    plain = (
        finding.name,
        DEFINITIONS[finding.name].sentence(puzzle, finding),
        tuple(sorted(finding.sea)),
        tuple(sorted(finding.land)),
        tuple(sorted(finding.seen_sea + finding.seen_land)),
    )
    if not (finding.chains or finding.ways or finding.wall):
        return Step(*plain)
    walls = tuple(along(puzzle, way.wall) for way in finding.ways)
    return Step(
        *plain,
        tuple(_branch(puzzle, finding, chain) for chain in finding.chains),
        tuple(tuple(sorted(way.cells)) for way in finding.ways),
        next((wall for wall in walls if wall), ()) or along(puzzle, finding.wall),
        walls if any(walls) else (),
    )


def tell_broken_rule(puzzle: Puzzle, broken: Finding) -> Contradiction:
    if broken.name in ("pool", "split-sea", "sea-total"):
        cells = broken.seen_sea
    else:
        cells = piece_at(broken.subject, set(broken.seen_land))
    return Contradiction(
        broken.name,
        broken_rule(puzzle, broken),
        tuple(sorted(cells)),
        tuple(sorted(broken.seen_sea + broken.seen_land)),
        along(puzzle, broken.wall),
    )


def _continues(group: Finding, finding: Finding) -> bool:
    if finding.name != group.name or len(cells := group.sea + group.land) >= _FULL_GROUP:
        return False
    grouping = DEFINITIONS[finding.name].grouping
    if grouping == "corridor":
        corridor = set(finding.seen_sea if group.sea else finding.seen_land)
        return cells[-1] in piece_at(finding.subject, corridor)
    return grouping == "pattern" or (grouping == "island" and group.subject == finding.subject)


def _branch(puzzle: Puzzle, trial: Finding, chain: Chain) -> Branch:
    opening = cases_ahead(puzzle, trial) if chain is trial.chains[0] else ""
    return Branch(
        chain.cell,
        "sea" if chain.state == SEA else "land",
        paragraph(opening, supposition(chain)),
        tuple(tell(puzzle, finding) for finding in grouped(chain.findings)),
        chain.broken and tell_broken_rule(puzzle, chain.broken),
    )
