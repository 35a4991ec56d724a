"""How an explanation ends."""

from nurikabe.search import Status
from nurikabe.words import paragraph, say, say_for


def solved_in(steps: int, grade: str) -> str:
    graded = {
        "easy": say("The grade is easy."),
        "medium": say("The grade is medium."),
        "hard": say("The grade is hard."),
        "expert": say("The grade is expert."),
        "extreme": say("The grade is extreme."),
    }
    return paragraph(
        say_for(steps, "Solved in one step.", "Solved in {count} steps."), graded[grade]
    )


def broken_after(steps: int) -> str:
    if not steps:
        return say("The puzzle has no solution. Its clues break a rule.")
    return say_for(
        steps,
        "The puzzle has no solution. After one step, a rule is broken.",
        "The puzzle has no solution. After {count} steps, a rule is broken.",
    )


def unfinished(status: Status, steps: int, undecided: int) -> str:
    why = {
        "none": say("The puzzle has no solution, though these techniques cannot show why."),
        "multiple": say("The puzzle has several solutions, so no reasoning can finish it."),
        "unique": say("The puzzle has one solution, but these techniques go no further."),
        "timeout": say("Time ran out."),
    }
    if undecided == 1:
        left = say_for(
            steps,
            "One cell is left undecided after one step.",
            "One cell is left undecided after {count} steps.",
        )
    else:
        left = say_for(
            steps,
            "{undecided} cells are left undecided after one step.",
            "{undecided} cells are left undecided after {count} steps.",
            undecided=undecided,
        )
    return paragraph(why[status], left)
