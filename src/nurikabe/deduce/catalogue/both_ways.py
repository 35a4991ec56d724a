from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.wording.chains import assumed, retold
from nurikabe.deduce.wording.phrases import outcome
from nurikabe.model import Puzzle, cell_name


def sentence(puzzle: Puzzle, trial: Finding) -> str:
    cases = (f"If it is {assumed(chain)}, {retold(chain)}." for chain in trial.chains)
    return (
        f"Try {cell_name(trial.subject)} both ways. {' '.join(cases)}"
        f" Either way, {outcome(trial.sea, trial.land)}."
    )


DEFINITION = Definition(
    name="both-ways",
    title="Both ways",
    grade="expert",
    rank=20,
    description="Follow a cell as sea, and then as land. If both cases decide another cell in the"
    " same way, within 12 steps in all, that holds whichever is true.",
    example="....3/.+.../#.+../.#6../2....",
    exercises=(
        "+#..../2#..../#3..7./#...../#+..../###...",
        "..3..../#....../.#..6../2....../##....#/5++.+#1/#######",
    ),
    sentence=sentence,
    rare=True,
)
