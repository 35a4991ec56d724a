from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.wording.chains import refutation
from nurikabe.words import later, stored_name

DEFINITION = Definition(
    name="long-trial",
    title=stored_name("Long trial"),
    grade="expert",
    rank=10,
    description=later(
        "A trial that takes 6 to 12 steps to break a rule. Make its marks in another"
        " colour, so that you can take them all back."
    ),
    example=".+6../..#../...3./....#/.4.#1",
    exercises=(".....4/..2.../5..#../....2./..7.../......",),
    sentence=refutation,
)
