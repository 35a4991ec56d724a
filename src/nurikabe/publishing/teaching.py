"""A book's "How to solve": techniques with their pictures, and one puzzle worked to its end."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from nurikabe.deduce import GRADES, TECHNIQUES, Step, explain
from nurikabe.model import Marks, Puzzle
from nurikabe.render import Board
from nurikabe.render.book.front_matter import EXAMPLE
from nurikabe.render.book.volume import Figure, Lesson
from nurikabe.words import paragraph, say

TEACHABLE = tuple(name for name, technique in TECHNIQUES.items() if technique.grade != "extreme")
"""The examples of the rest would take a picture for each of dozens of steps."""
_FIRST_TRIAL = "short-trial"
_MOST_EASY, _MOST_OF_A_GRADE = 12, 3


def most_needed(used: Iterable[Iterable[str]]) -> list[str]:
    """Given each puzzle's techniques: the plainest, the commonest of each later grade, and a trial.

    Every technique from the first trial on is a trial, so that one stands for them all.
    """
    counts = Counter(name for names in used for name in names)
    ladder = list(TECHNIQUES)
    first_trial = ladder.index(_FIRST_TRIAL)
    direct = [name for name in ladder[:first_trial] if counts[name]]
    chosen = {*[name for name in direct if TECHNIQUES[name].grade == "easy"][:_MOST_EASY]}
    for grade in GRADES[1:]:
        names = [name for name in direct if TECHNIQUES[name].grade == grade]
        chosen.update(sorted(names, key=lambda name: -counts[name])[:_MOST_OF_A_GRADE])
    if any(counts[name] for name in ladder[first_trial:]):
        chosen.add(_FIRST_TRIAL)
    return [name for name in ladder if name in chosen]


def lessons(names: Sequence[str]) -> list[Lesson]:
    taught = []
    for technique in (TECHNIQUES[name] for name in names):
        example = technique.example
        figures = list(_figures(example.puzzle, example.marks, example.step))
        title, text = _typeset(technique.title), _typeset(technique.description)
        taught.append(Lesson(title, text, figures, technique.grade))
    return [*taught, _worked_puzzle()]


def _worked_puzzle() -> Lesson:
    explanation = explain(EXAMPLE.puzzle)
    positions = zip([Marks(), *explanation.boards()], explanation.steps, strict=False)
    figures = [each for marks, step in positions for each in _figures(EXAMPLE.puzzle, marks, step)]
    about = say(
        "Here is one small puzzle from its first mark to its last. Cover the page, and see whether "
        "you can find each step before you read it."
    )
    return Lesson(say("A whole puzzle, step by step"), about, figures)


def _figures(puzzle: Puzzle, marks: Marks, step: Step) -> Iterator[Figure]:
    """A trial has one for what it supposes, for each step from there, and for its verdict."""
    for branch in step.branches:
        figures = [_figure(puzzle, marks, Marks(**{branch.assume: [branch.cell]}), branch.text)]
        for each in branch.steps:
            figures.append(_figure(puzzle, _marks_of(figures[-1]), each, each.text))
        if branch.contradiction:
            told = paragraph(figures[-1].caption, _typeset(branch.contradiction.text))
            figures[-1] = figures[-1]._replace(caption=told)
        yield from figures
    take_back = say("Rub out all that was only supposed.")
    ending = paragraph(take_back, step.verdict) if step.branches else step.text
    yield _figure(puzzle, marks, step, ending)


def _figure(puzzle: Puzzle, before: Marks, move: Marks | Step, caption: str) -> Figure:
    after = Marks(before.sea.union(move.sea), before.land.union(move.land))
    board = Board(puzzle, after, labels=True, conclusion=[*move.sea, *move.land])
    return Figure(board, _typeset(caption))


def _marks_of(figure: Figure) -> Marks:
    assert isinstance(figure.board.marks, Marks)
    return figure.board.marks


def _typeset(text: str) -> str:
    return text.replace("'", "’").replace("2x2", "2×2")
