"""Turns the engine's findings into steps, grouping those that a person sees as one."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from nurikabe.deduce.kernel.findings import Chain, Finding
from nurikabe.deduce.steps import Branch, Contradiction, Step
from nurikabe.deduce.wording.phrases import capital, counted, outcome
from nurikabe.deduce.wording.sentences import SENTENCES, broken_rule
from nurikabe.model import SEA, Puzzle, cell_name
from nurikabe.model.grid import piece_at

# A run of one of these is seen at a glance; a run of one of those follows a single corridor.
_PATTERNS = {"island-of-one", "between-clues", "diagonal-clues", "between-islands", "no-pool"}
_CORRIDORS = {"island-exit", "sea-exit", "dot-exit"}
_FULL_GROUP = 12  # cells
_MOST_STEPS_RETOLD = 5


def grouped(findings: Iterable[Finding]) -> list[Finding]:
    groups: list[Finding] = []
    for finding in findings:
        if groups and _continues(groups[-1], finding):
            groups[-1] = _merged(groups[-1], finding)
        else:
            groups.append(finding)
    return groups


def tell(puzzle: Puzzle, finding: Finding) -> Step:
    if finding.chains:
        text = _trial_text(puzzle, finding)
    else:
        text = SENTENCES[finding.name](puzzle, finding)
    return Step(
        finding.name,
        text,
        tuple(sorted(finding.sea)),
        tuple(sorted(finding.land)),
        tuple(sorted(finding.seen_sea + finding.seen_land)),
        tuple(_branch(puzzle, chain) for chain in finding.chains),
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
    )


def _continues(group: Finding, finding: Finding) -> bool:
    cells = group.sea + group.land
    if finding.name != group.name or len(cells) >= _FULL_GROUP:
        return False
    if finding.name in _CORRIDORS:
        corridor = set(finding.seen_sea if group.sea else finding.seen_land)
        return cells[-1] in piece_at(finding.subject, corridor)
    return finding.name in _PATTERNS


def _merged(group: Finding, finding: Finding) -> Finding:
    known = {*group.sea, *group.land, *group.seen_sea, *group.seen_land}
    return group._replace(
        sea=group.sea + finding.sea,
        land=group.land + finding.land,
        seen_sea=group.seen_sea + [cell for cell in finding.seen_sea if cell not in known],
        seen_land=group.seen_land + [cell for cell in finding.seen_land if cell not in known],
    )


def _branch(puzzle: Puzzle, chain: Chain) -> Branch:
    return Branch(
        chain.cell,
        _assumed(chain),
        f"Suppose {cell_name(chain.cell)} is {_assumed(chain)}.",
        tuple(tell(puzzle, finding) for finding in chain.findings),
        chain.broken and tell_broken_rule(puzzle, chain.broken),
    )


def _trial_text(puzzle: Puzzle, trial: Finding) -> str:
    """The whole trial in brief. Its branches give the reasons."""
    first = trial.chains[0]
    cell = cell_name(first.cell)
    if not first.broken:
        cases = (f"If it is {_assumed(chain)}, {_retold(chain)}." for chain in trial.chains)
        return f"Try {cell} both ways. {' '.join(cases)} Either way, {_outcome(trial)}."
    follows = f"Then {_retold(first)}. But now" if first.findings else "Then"
    return (
        f"Suppose {cell} is {_assumed(first)}. {follows} {broken_rule(puzzle, first.broken)}."
        f" So {_outcome(trial)}."
    )


def _retold(chain: Chain) -> str:
    if len(chain.findings) > _MOST_STEPS_RETOLD:
        steps = counted(len(chain.findings), "step")
        return f"after {steps}, {_outcome(chain.findings[-1])}"
    runs: list[Finding] = []
    for finding in chain.findings:
        if runs and (bool(runs[-1].sea), bool(runs[-1].land)) == (
            not finding.land,
            not finding.sea,
        ):
            runs[-1] = _merged(runs[-1], finding)
        else:
            runs.append(finding)
    return ", so ".join(map(_outcome, runs))


def _outcome(finding: Finding) -> str:
    return outcome(finding.sea, finding.land)


def _assumed(chain: Chain) -> Literal["sea", "land"]:
    return "sea" if chain.state == SEA else "land"
