"""All that a book says of its own accord, in the language being spoken."""

from __future__ import annotations

from collections.abc import Sequence

from nurikabe.render.book.volume import GRADES, BookPuzzle
from nurikabe.words import say, say_as, say_for


def part(key: str) -> str:
    """The heading of a part of the book."""
    return {
        "contents": say_as("a part of a book", "Contents"),
        "introduction": say_as("a part of a book", "Introduction"),
        "rules": say_as("a part of a book", "The rules"),
        "lessons": say_as("a part of a book", "How to solve"),
        "puzzles": say_as("a part of a book", "Puzzles"),
        "hints": say_as("a part of a book", "Hints"),
        "answers": say_as("a part of a book", "Answers"),
    }[key]


def chapter(number: int) -> str:
    return say_as("in a book", "Chapter {number}", number=number)


def hint_at(page: int) -> str:
    return say("Hint: page {page}", page=page)


def answer_at(page: int) -> str:
    return say("Answer: page {page}", page=page)


def puzzle_at(page: int) -> str:
    return say_as("where a puzzle is in a book", "page {page}", page=page)


def puzzles(first: int, last: int) -> str:
    if first == last:
        return say_as("in a book", "Puzzle {first}", first=first)
    return say_as("in a book", "Puzzles {first}–{last}", first=first, last=last)


def answers(first: int, last: int) -> str:
    if first == last:
        return say_as("in a book", "Answer {first}", first=first)
    return say_as("in a book", "Answers {first}–{last}", first=first, last=last)


def subtitle(held: Sequence[BookPuzzle]) -> str:
    counted = say_for(len(held), "{count} Nurikabe puzzle", "{count} Nurikabe puzzles")
    return _with_grades(counted, held)


def summary(held: Sequence[BookPuzzle], numbers: range) -> str:
    return _with_grades(puzzles(numbers[0], numbers[-1]), held)


def _with_grades(label: str, held: Sequence[BookPuzzle]) -> str:
    present = {each.grade for each in held}
    if not present <= set(GRADES):
        return label
    names = {
        "easy": say_as("a grade, after a label", "easy"),
        "medium": say_as("a grade, after a label", "medium"),
        "hard": say_as("a grade, after a label", "hard"),
        "expert": say_as("a grade, after a label", "expert"),
        "extreme": say_as("a grade, after a label", "extreme"),
    }
    easiest, *harder = (names[grade] for grade in GRADES if grade in present)
    if not harder:
        return say_as("puzzles and their grade", "{label}, {grade}", label=label, grade=easiest)
    return say("{label}, {easiest} to {hardest}", label=label, easiest=easiest, hardest=harder[-1])
