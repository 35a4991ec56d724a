"""A trial in brief. Its branches give the reasons."""

from nurikabe.deduce.kernel.findings import Chain, Finding
from nurikabe.deduce.wording.broken_rules import broken_rule
from nurikabe.deduce.wording.conclusions import concluded, then
from nurikabe.deduce.wording.phrases import island_slots, name_of
from nurikabe.model import SEA, Puzzle
from nurikabe.words import paragraph, say, say_for

_MOST_STEPS_RETOLD = 5


def refutation(puzzle: Puzzle, trial: Finding) -> str:
    """The text of every trial whose cases each end in a broken rule."""
    sentences = [cases_ahead(puzzle, trial)]
    for chain in trial.chains:
        assert chain.broken
        sentences += retold(chain), say("That breaks a rule."), broken_rule(puzzle, chain.broken)
    return concluded(trial, *sentences)


def cases_ahead(puzzle: Puzzle, trial: Finding) -> str:
    """What a trial opens with, if it rules out several cases about one island."""
    if not trial.partner:
        return ""
    island = island_slots(puzzle, trial.partner)
    return say_for(
        len(trial.chains),
        "The {clue} at {at} has one case to rule out.",
        "The {clue} at {at} has {count} cases to rule out.",
        **island,
    )


def supposition(chain: Chain) -> str:
    if chain.state == SEA:
        return say("Suppose {cell} is sea.", cell=name_of(chain.cell))
    return say("Suppose {cell} is land.", cell=name_of(chain.cell))


def retold(chain: Chain) -> str:
    """The assumption, and the cells that follow from it."""
    if len(chain.findings) > _MOST_STEPS_RETOLD:
        *first, last = chain.findings
        skipped = say_for(len(first), "Follow that for one step.", "Follow that for {count} steps.")
        return paragraph(supposition(chain), skipped, then(last.sea, last.land))
    runs: list[Finding] = []
    for finding in chain.findings:
        if runs and not (runs[-1].sea + finding.sea and runs[-1].land + finding.land):
            runs[-1] = runs[-1].merged(finding)
        else:
            runs.append(finding)
    return paragraph(supposition(chain), *(then(run.sea, run.land) for run in runs))
