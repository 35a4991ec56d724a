from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.wording.chains import refutation
from nurikabe.words import later, stored_name

DEFINITION = Definition(
    name="deep-trial",
    title=stored_name("Deep trial"),
    grade="extreme",
    rank=10,
    description=later(
        "A trial that takes more than 12 steps to break a rule, or that needs the hard"
        " techniques on the way."
    ),
    example="+....#/3#4.../.##.../.7+.../.#..../2.#...",
    exercises=("+3..../.##.+./#..#../#++#../##4#7./+2##..",),
    sentence=refutation,
)
