from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.wording.chains import refutation

DEFINITION = Definition(
    name="short-trial",
    title="Short trial",
    grade="hard",
    rank=40,
    description="Suppose that a cell is sea, or land, and follow the easy and medium techniques. If"
    " a rule breaks within 5 steps, the cell is the opposite.",
    example="..7../3..../...../...../3....",
    exercises=("...4./...../6..+./###+#/.2.##", "2+#.../###+#3/.3#3#./....../#.4.../.....#"),
    sentence=refutation,
)
