from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.wording.chains import refutation
from nurikabe.words import later, stored_name

DEFINITION = Definition(
    name="short-trial",
    title=stored_name("Short trial"),
    grade="hard",
    rank=100,
    description=later(
        "Suppose that a cell is sea, or land, and follow what that forces. If"
        " a rule breaks within 5 steps, the cell is the opposite."
    ),
    example="....../..2#4./5#..../+....2/##..../7++...",
    exercises=(
        ".5.../...../...#2/#.5../1#...",
        "#..2../.2..../#...5./#...../#...../.2..6.",
    ),
    sentence=refutation,
)
