"""The pages before a book's puzzles."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator

from nurikabe.model import ANY_SIZE, Puzzle, Solution
from nurikabe.render.board import Board
from nurikabe.render.book import words
from nurikabe.render.book.flow import Flow
from nurikabe.render.book.layout import Layout
from nurikabe.render.book.volume import Volume
from nurikabe.render.document import Align, Area
from nurikabe.render.drawing import extent
from nurikabe.render.fonts import Weight
from nurikabe.render.lengths import MM
from nurikabe.render.lettering import Face
from nurikabe.render.line_breaks import splits_a_word
from nurikabe.words import grade_name, say, say_as


def _solved(*rows: str) -> Solution:
    cells = {(row, col): each for row, line in enumerate(rows) for col, each in enumerate(line)}
    clues = {cell: int(each) for cell, each in cells.items() if each.isdigit()}
    sea = [cell for cell, each in cells.items() if each == "#"]
    return Solution.from_sea(Puzzle(len(rows), len(rows[0]), clues), sea)


EXAMPLE = _solved(
    "#3#.2",
    "#.###",
    "#.#1#",
    "#####",
    "4...#",
)


def set_front_matter(layout: Layout, volume: Volume, title: str) -> None:
    if layout.design.cover:
        _cover(layout, volume, title)
    if volume.copyright.strip():
        _copyright(layout, volume.copyright)
    if volume.dedication.strip():
        layout.turn_to_right()
        flow = Flow(layout, "", numbered=False)
        flow.skip(layout.body.height * 0.25)
        for line in _lines(layout, volume.dedication, "the dedication"):
            flow.paragraph(line, weight="It", align="centre")
    if volume.contents:
        _contents(layout, volume)
    if volume.introduction.strip():
        flow = Flow.opening(layout, "introduction")
        set_paragraphs(flow, volume.introduction, "the introduction")
    if volume.rules:
        _rules(layout, volume)
    if volume.lessons:
        _lessons(layout, volume)


def set_paragraphs(flow: Flow, users_text: str, name: str, align: Align = "left") -> None:
    """An empty line parts two paragraphs."""
    for paragraph in re.split(r"\n\s*\n", users_text):
        if text := flow.layout.printable(paragraph, name):
            flow.paragraph(text, align=align)


def _lines(layout: Layout, users_text: str, name: str) -> list[str]:
    return [layout.printable(line, name) for line in users_text.strip().splitlines()]


def _cover(layout: Layout, volume: Volume, title: str) -> None:
    page, frame, document = layout.new_page(numbered=False), layout.frame, layout.document
    middle, scale = frame.width / 2, min(frame.width / (160 * MM), frame.height / (230 * MM))

    def fitted(text: str, size: float, weight: Weight, share: float) -> tuple[list[str], Face]:
        """At the largest size, up to this, at which it fills no more than a share of the page."""
        while True:
            face = document.users_face(text, size, weight)
            lines = face.wrapped(text, frame.width * 0.9, balanced=True)
            is_whole = not splits_a_word(text, frame.width * 0.9, face.width)
            fits = len(lines) * size * 1.2 <= share * frame.height
            if size < 7.8 or (fits and (is_whole or size < 20)):
                return lines, face
            size *= 0.9

    def centred(lines: list[str], face: Face, top: float) -> float:
        for line in lines:
            page.add(document.text, middle, top + face.size * 0.9, line, face, "centre")
            top += face.size * 1.2
        return top

    lines, face = fitted(title, 50 * scale, "Semibold", 0.26)
    y = centred(lines, face, frame.y + frame.height * 0.28 - len(lines) * face.size * 1.2)
    page.add(document.box, Area(middle - 12 * MM * scale, y + 5 * MM * scale, 24 * MM * scale, 1.5))
    size = max(layout.sizes.text, 17 * scale)
    subtitle = layout.printable(volume.subtitle, "the subtitle") or words.subtitle(volume.puzzles)
    centred(*fitted(subtitle, size, "Regular", 0.13), y + 12 * MM * scale)
    emblem, cell = Board(EXAMPLE.puzzle, EXAMPLE), 14 * MM * scale
    left = middle - extent(emblem)[0] * cell / 2
    page.add(layout.board, emblem, left, frame.y + frame.height * 0.48, cell)
    if author := layout.printable(volume.author, "the author's name"):
        centred(*fitted(author, size * 1.1, "Semibold", 0.12), frame.y + frame.height * 0.87)


def _copyright(layout: Layout, users_text: str) -> None:
    """At the foot of its page, with each line as it was typed."""
    flow, name = Flow(layout, "", numbered=False), "the copyright page"
    typed = _lines(layout, users_text, name)
    face = flow.face_for(" ".join(typed), layout.sizes.small)
    lines = [line for each in typed for line in face.wrapped(each, flow.width) or [""]]
    flow.skip(max(0, flow.room - len(lines) * face.size * layout.leading - 1))
    flow.lines(lines, face)


def _contents(layout: Layout, volume: Volume) -> None:
    flow, size = Flow.opening(layout, "contents"), layout.sizes.text
    document, plain, small = layout.document, layout.face(size), layout.face(layout.sizes.small)
    indent, right = plain.width(f"{len(volume.chapters)}") + size, flow.x + flow.width

    def page_number(key: Hashable, start: float, y: float) -> None:
        end = right - document.text(right, y, str(layout.page_of[key]), plain, "right")
        end = min(end, right - plain.width("000")) - size / 2
        dots = int((end - start - size / 2) / plain.width(" ."))
        document.text(end, y, " ." * dots, plain, "right")

    for key, number, title, summary in _parts(layout, volume):
        face = flow.face_for(title, size, "Semibold" if number else "Regular")
        lines = face.wrapped(title, flow.width - indent - 3 * size)
        flow.skip(size * 0.5 if number else 0)
        flow.need((len(lines) + 1) * size * layout.leading)
        if number:
            flow.page.add(document.text, flow.x, flow.y + size, number, plain)
        flow.lines(lines, face, indent=indent)
        start = flow.x + indent + face.width(lines[-1])
        flow.page.add(page_number, key, start, flow.y - size * (layout.leading - 1))
        flow.lines(small.wrapped(summary, flow.width - indent), small, indent=indent)
        flow.skip(size * (1 if number else 0.6))


def _parts(layout: Layout, volume: Volume) -> Iterator[tuple[Hashable, str, str, str]]:
    """Of each: the key of its page, its number, its title and what it holds."""
    before = {
        "introduction": volume.introduction.strip(),
        "rules": volume.rules,
        "lessons": volume.lessons,
    }
    after = {"hints": any(each.hint for each in volume.puzzles), "answers": layout.design.answers}
    yield from ((key, "", words.part(key), "") for key, present in before.items() if present)
    for number, chapter, numbers in volume.numbered():
        title = layout.chapter_title(number, chapter)
        yield ("chapter", number), str(number), title, words.summary(chapter.puzzles, numbers)
    yield from ((key, "", words.part(key), "") for key, present in after.items() if present)


def _rules(layout: Layout, volume: Volume) -> None:
    # After an introduction of one page, they face the page that follows them.
    flow = Flow.opening(layout, "rules", on_right=not volume.introduction.strip())
    aim = say(
        "Shade some of the empty cells. Shaded cells are the sea; the white cells that remain, "
        "numbers included, form islands."
    )
    rules = (
        say("Each island holds exactly one number, and has that many cells."),
        say("Cells are joined only by their sides, so two islands may touch only at a corner."),
        say("All of the sea is joined into one piece."),
        say("The sea has no pools: no 2 × 2 block is all shaded."),
    )
    flow.paragraph(aim)
    for number, rule in enumerate(rules, 1):
        flow.paragraph(rule, label=str(number), indent=1.6 * layout.sizes.text)
    if any(ANY_SIZE in each.solution.puzzle.values for each in volume.puzzles):
        flow.paragraph(say("A question mark stands for an island of any size."))

    face, gap = layout.face(layout.sizes.small), flow.width * 0.1
    side = max(min(flow.width * 0.42, layout.body.height * 0.2), 7 * layout.sizes.smallest)
    flow.skip(2 * MM)
    flow.need(face.size + 2 * MM + side)
    x, y = flow.x + (flow.width - gap) / 2 - side, flow.y + face.size
    for left, caption, marks in (
        (x, say_as("above an example", "A puzzle"), None),
        (x + side + gap, say_as("above an example", "Its answer"), EXAMPLE),
    ):
        board = Board(EXAMPLE.puzzle, marks)
        flow.page.add(layout.document.text, left, y, caption, face)
        flow.page.add(layout.board, board, left, y + 2 * MM, side / extent(board)[0])
    flow.skip(face.size + 7 * MM + side)
    flow.subheading(
        say_as("in a book", "Getting started"), followed_by=4 * layout.leading * layout.sizes.text
    )
    advice = say(
        "Every puzzle here has exactly one solution. Put a dot in a cell once you know that it is "
        "land. To begin, shade the cells around each 1, any cell that lies between two numbers, "
        "and those that no island can reach. Then look for an island, or a stretch of sea, with "
        "only one way out."
    )
    flow.paragraph(advice)


def _lessons(layout: Layout, volume: Volume) -> None:
    flow = Flow.opening(layout, "lessons", on_right=not volume.rules)
    about = say(
        "Each number is a clue. Columns have letters and rows have numbers, so C4 is the third "
        "cell of the fourth row. In each picture, a dot is land, and a heavy outline marks the "
        "cells that have just been decided."
    )
    flow.paragraph(about)
    for number, (title, text, figures, grade) in enumerate(volume.lessons):
        together = flow.height_of(text) + flow.height_of_figure(figures[0])
        if together > layout.body.height * 0.6:
            together = min(flow.height_of(text), layout.body.height / 2)
        flow.subheading(title, grade_name(grade) if grade else "", followed_by=together)
        layout.mark(("lesson", number), title, 1)
        flow.paragraph(text)
        for figure in figures:
            flow.figure(figure)
