"""Writes techniques.md and its pictures from the catalogue: `python docs/draw_techniques.py`."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from pathlib import Path

from nurikabe.deduce import GRADES, TECHNIQUES, Branch, Step, Technique
from nurikabe.model import Marks
from nurikabe.render import Board, to_svg

DOCS = Path(__file__).parent
MOST_SHAPES = 3
INTRODUCTION = """\
# Techniques

These are all the techniques of [`explain`, `hint` and `grade`](explaining.md), easiest first.
`generate --technique` takes those up to expert.

In each picture the technique is the easiest step on the board. Its evidence is yellow, and its
conclusion is green with a ring. A trial's first picture shows the board under its assumption, with
the broken rule in red. Where a step goes through ways to grow, those come first, in yellow, with
any wall that one would close in red. The quoted sentences are the program's own.

<!-- Made by docs/draw_techniques.py from src/nurikabe/deduce/catalogue/: edit those. -->
"""


def page() -> str:
    parts = [INTRODUCTION, "| Grade | Techniques |\n|---|---|"]
    for grade in GRADES:
        links = (f"[`{each.name}`](#{anchor(each)})" for each in of_grade(grade))
        parts.append(f"| {grade} | {', '.join(links)} |")
    for grade in GRADES:
        parts.append(f"\n## {grade.capitalize()}")
        parts += map(section, of_grade(grade))
    return "\n".join(parts) + "\n"


def section(technique: Technique) -> str:
    images = " ".join(
        f"![{caption}](techniques/{name}.svg)" for name, caption, _ in pictures(technique)
    )
    description = textwrap.fill(
        f"`{technique.name}`: {technique.description}", 100, break_on_hyphens=False
    )
    quoted = "\n".join(f"> {line}".rstrip() for line in told(technique.example.step))
    return f"\n### {technique.title}\n\n{description}\n\n{images}\n\n{quoted}"


def told(step: Step) -> list[str]:
    lines = []
    for branch in step.branches:
        lines += [branch.text, ""]
        lines += (f"{number}. {each.text}" for number, each in enumerate(branch.steps, 1))
        lines += ["", branch.contradiction.text] if branch.contradiction else [""]
    return [*lines, step.verdict if lines else step.text]


def pictures(technique: Technique) -> Iterator[tuple[str, str, Board]]:
    """Each picture's file name, caption and board."""
    puzzle, marks, step = technique.example.puzzle, technique.example.marks, technique.example.step
    for branch in step.branches:
        broken = branch.contradiction.cells if branch.contradiction else ()
        board = Board(puzzle, supposing(marks, branch), True, [branch.cell], broken=broken)
        yield f"{technique.name}-as-{branch.assume}", branch.text, board
    for number, shape in enumerate(step.shapes[:MOST_SHAPES], 1):
        wall = step.walls[number - 1] if step.walls else ()
        drawn = after(marks, Marks(land=set(shape).difference(puzzle.clues)))
        caption = f"Way {number} of {len(step.shapes)}"
        yield f"{technique.name}-{number}", caption, Board(puzzle, drawn, True, shape, broken=wall)
    evidence = () if step.branches else step.evidence
    board = Board(puzzle, after(marks, step), True, evidence, step.sea + step.land)
    yield technique.name, technique.title, board


def supposing(marks: Marks, branch: Branch) -> Marks:
    marks = after(marks, Marks(**{branch.assume: [branch.cell]}))
    for step in branch.steps:
        marks = after(marks, step)
    return marks


def after(marks: Marks, more: Marks | Step) -> Marks:
    return Marks(marks.sea.union(more.sea), marks.land.union(more.land))


def of_grade(grade: str) -> list[Technique]:
    return [technique for technique in TECHNIQUES.values() if technique.grade == grade]


def anchor(technique: Technique) -> str:
    return technique.title.lower().replace("'", "").replace(" ", "-")


if __name__ == "__main__":
    (DOCS / "techniques.md").write_text(page(), encoding="utf-8")
    (DOCS / "techniques").mkdir(exist_ok=True)
    for stale in (DOCS / "techniques").iterdir():
        stale.unlink()
    for technique in TECHNIQUES.values():
        for name, caption, board in pictures(technique):
            picture = to_svg(board, title=caption)
            (DOCS / "techniques" / f"{name}.svg").write_text(picture, encoding="utf-8")
