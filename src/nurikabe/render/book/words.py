"""All that a book says of its own accord. Each entry is whole, with named slots."""

from __future__ import annotations

from collections.abc import Iterable

from nurikabe.render.book.volume import GRADES, BookPuzzle

CONTENTS = "Contents"
INTRODUCTION = "Introduction"
THE_RULES = "The rules"
HOW_TO_SOLVE = "How to solve"
PUZZLES = "Puzzles"
HINTS = "Hints"
ANSWERS = "Answers"
CHAPTER = "Chapter {number}"

AIM = (
    "Shade some of the empty cells. Shaded cells are the sea; the white cells that remain, "
    "numbers included, form islands."
)
RULES = (
    "Each island holds exactly one number, and has that many cells.",
    "Cells are joined only by their sides, so two islands may touch only at a corner.",
    "All of the sea is joined into one piece.",
    "The sea has no pools: no 2 × 2 block is all shaded.",
)
ANY_SIZE = "A question mark stands for an island of any size."
A_PUZZLE, ITS_ANSWER = "A puzzle", "Its answer"
GETTING_STARTED = "Getting started"
ADVICE = (
    "Every puzzle here has exactly one solution. Put a dot in a cell once you know that it is "
    "land. To begin, shade the cells around each 1, any cell that lies between two numbers, and "
    "those that no island can reach. Then look for an island, or a stretch of sea, with only one "
    "way out."
)
ABOUT_LESSONS = (
    "Each number is a clue. Columns have letters and rows have numbers, so C4 is the third cell "
    "of the fourth row. In each picture, a dot is land, and a heavy outline marks the cells that "
    "have just been decided."
)
TAKE_BACK = "Rub out all that was only supposed."
WORKED_PUZZLE = "A whole puzzle, step by step"
ABOUT_WORKED_PUZZLE = (
    "Here is one small puzzle from its first mark to its last. Cover the page, and see whether "
    "you can find each step before you read it."
)
ABOUT_HINTS = (
    "Each hint gives the first step of its puzzle. Columns have letters and rows have numbers, "
    "so C4 is the third cell of the fourth row."
)
ABOUT_ANSWERS = "The sea is shaded. Above each answer are its number and the page of its puzzle."
TICK_OFF = "Tick off each puzzle as you solve it."

HINT_AT = "Hint: page {page}"
ANSWER_AT = "Answer: page {page}"
PUZZLE_AT = "page {page}"
GRADE_NAMES = dict(zip(GRADES, ("Easy", "Medium", "Hard", "Expert", "Extreme"), strict=True))
GRADES_IN_A_PHRASE = dict(zip(GRADES, GRADES, strict=True))

PUZZLE_SPAN = ("Puzzle {first}", "Puzzles {first}–{last}")
ANSWER_SPAN = ("Answer {first}", "Answers {first}–{last}")
# For one and for more, each: without grades, of one grade, and of several.
_SUBTITLES = (
    ("1 Nurikabe puzzle", "1 Nurikabe puzzle, {easiest}"),
    (
        "{count:,} Nurikabe puzzles",
        "{count:,} Nurikabe puzzles, {easiest}",
        "{count:,} Nurikabe puzzles, {easiest} to {hardest}",
    ),
)
_SUMMARIES = (
    ("Puzzle {first}", "Puzzle {first}, {easiest}"),
    (
        "Puzzles {first}–{last}",
        "Puzzles {first}–{last}, {easiest}",
        "Puzzles {first}–{last}, {easiest} to {hardest}",
    ),
)


def span(forms: tuple[str, str], first: int, last: int) -> str:
    return forms[last > first].format(first=first, last=last)


def subtitle(puzzles: list[BookPuzzle]) -> str:
    return _with_grades(_SUBTITLES[len(puzzles) > 1], puzzles, count=len(puzzles))


def summary(puzzles: Iterable[BookPuzzle], numbers: range) -> str:
    return _with_grades(_SUMMARIES[len(numbers) > 1], puzzles, first=numbers[0], last=numbers[-1])


def _with_grades(forms: tuple[str, ...], puzzles: Iterable[BookPuzzle], **slots: int) -> str:
    present = {each.grade for each in puzzles}
    if not present <= set(GRADES):
        return forms[0].format(**slots)
    grades = [GRADES_IN_A_PHRASE[grade] for grade in GRADES if grade in present]
    return forms[min(2, len(grades))].format(easiest=grades[0], hardest=grades[-1], **slots)
