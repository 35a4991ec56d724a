"""A trial in brief. Its branches give the reasons."""

from typing import Literal

from nurikabe.deduce.kernel.findings import Chain, Finding
from nurikabe.deduce.wording.broken_rules import broken_rule
from nurikabe.deduce.wording.phrases import counted, outcome
from nurikabe.model import SEA, Puzzle, cell_name

_MOST_STEPS_RETOLD = 5


def refutation(puzzle: Puzzle, trial: Finding) -> str:
    """The sentence of every trial that ends in a broken rule."""
    [chain] = trial.chains
    assert chain.broken
    follows = f"Then {retold(chain)}. But now" if chain.findings else "Then"
    return (
        f"Suppose {cell_name(chain.cell)} is {assumed(chain)}."
        f" {follows} {broken_rule(puzzle, chain.broken)}. So {_outcome(trial)}."
    )


def retold(chain: Chain) -> str:
    if len(chain.findings) > _MOST_STEPS_RETOLD:
        steps = counted(len(chain.findings), "step")
        return f"after {steps}, {_outcome(chain.findings[-1])}"
    runs: list[Finding] = []
    for finding in chain.findings:
        if runs and (bool(runs[-1].sea), bool(runs[-1].land)) == (
            not finding.land,
            not finding.sea,
        ):
            runs[-1] = runs[-1].merged(finding)
        else:
            runs.append(finding)
    return ", so ".join(map(_outcome, runs))


def assumed(chain: Chain) -> Literal["sea", "land"]:
    return "sea" if chain.state == SEA else "land"


def _outcome(finding: Finding) -> str:
    return outcome(finding.sea, finding.land)
