from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.wording.chains import refutation
from nurikabe.words import later, stored_name

DEFINITION = Definition(
    name="nested-trial",
    title=stored_name("Nested trial"),
    grade="extreme",
    rank=20,
    description=later(
        "A trial that comes to a stop, and needs further trials under its assumption before"
        " a rule breaks."
    ),
    example="..6..../......./......6/+..4.../4#.#.../.#3#3../..+...#",
    exercises=(".....##/6...#2#/...7#+#/.....##/..#.#2#/...2#+#/3...###",),
    sentence=refutation,
)
