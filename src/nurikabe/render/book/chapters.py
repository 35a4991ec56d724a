"""A book's puzzles, each chapter behind the page that opens it."""

from __future__ import annotations

from nurikabe.render import palette
from nurikabe.render.board import Board
from nurikabe.render.book import words
from nurikabe.render.book.flow import Flow
from nurikabe.render.book.front_matter import set_paragraphs
from nurikabe.render.book.layout import Layout
from nurikabe.render.book.placing import Needs, Place, lay_out
from nurikabe.render.book.volume import GRADES, BookPuzzle, Chapter, Volume
from nurikabe.render.document import Align, Area
from nurikabe.render.drawing import CLUE_SIZE, LABEL_MARGIN, THINNEST_LINE, Box, border
from nurikabe.render.lengths import MM
from nurikabe.render.titles import MAX_TITLE, one_line
from nurikabe.words import grade_name, say

SMALLEST_CELL = 4 * MM  # that a pencil can shade
_SHORT_INTRODUCTION = 7.5  # its height, in the size of its type: four or five lines
_LINE = THINNEST_LINE + 0.01


def set_chapters(layout: Layout, volume: Volume) -> None:
    needs = _needs(layout, any(each.hint for each in volume.puzzles))
    for number, chapter, numbers in volume.numbered():
        first_page = len(layout.pages) + len(layout.pages) % 2
        if has_opening := chapter.title is not None:
            _opening(layout, number, chapter, numbers)
        boards = [Board(each.solution.puzzle, labels=bool(each.hint)) for each in chapter.puzzles]
        per_page = chapter.per_page or layout.design.puzzles_per_page
        for places in lay_out(boards, layout.body, per_page, needs):
            first, last = numbers[places[0].board], numbers[places[-1].board]
            page = layout.new_page(words.puzzles(first, last))
            if first == 1 and not has_opening:
                layout.mark(("chapter", number), words.part("puzzles"))
            for place in places:
                index = place.board
                layout.mark(("puzzle", numbers[index]))
                layout.cells[numbers[index]] = place.cell
                page.add(_puzzle, layout, needs, numbers[index], chapter.puzzles[index], place)
                page.add(layout.board, boards[index], place.area.x, place.area.y, place.cell)
        for page in layout.pages[first_page:] if has_opening else ():
            page.tab = number, len(volume.chapters)


def _needs(layout: Layout, has_hints: bool) -> Needs:
    sizes, small = layout.sizes, layout.face(layout.sizes.small)
    references = small.width(f"{words.hint_at(999)}   " * has_hints + words.answer_at(999))
    return Needs(
        cell=max(SMALLEST_CELL, sizes.smallest / CLUE_SIZE),
        above=sizes.number + 2 * MM,
        below=(sizes.small * 1.3 + 1.2 * MM) * (has_hints or layout.design.answers),
        width=max(sizes.small * (16 if has_hints else 13), references),
        gap=7 * MM,
    )


def _opening(layout: Layout, number: int, chapter: Chapter, numbers: range) -> None:
    layout.turn_to_right()
    eyebrow, title = words.chapter(number), layout.chapter_title(number, chapter)
    flow = Flow(layout, eyebrow)
    layout.mark(("chapter", number), title)
    flow.skip(layout.body.height * 0.14)
    if title != eyebrow:
        flow.paragraph(eyebrow, align="centre")
    flow.heading(title, "centre")
    flow.paragraph(words.summary(chapter.puzzles, numbers), weight="It", align="centre")
    flow.skip(6 * MM)
    is_short = (
        flow.height_of(one_line(chapter.introduction)) < _SHORT_INTRODUCTION * flow.sizes.text
    )
    align: Align = "centre" if is_short else "left"
    set_paragraphs(flow, chapter.introduction, f"the introduction of chapter {number}", align)
    _tick_list(flow, numbers)


def _tick_list(flow: Flow, numbers: range) -> None:
    """A box for each puzzle at the foot of the page, if there is room."""
    layout, size = flow.layout, flow.sizes.small
    face, pitch, columns = layout.face(size), size * 3.3, 10
    while columns * pitch > flow.width:
        columns -= 1
    columns, rows = min(columns, len(numbers)), -(-len(numbers) // columns)
    caption = face.wrapped(say("Tick off each puzzle as you solve it."), flow.width, balanced=True)
    spare = flow.room - rows * pitch - (len(caption) * layout.leading + 1) * size
    if spare < 4 * MM or len(numbers) == 1:
        return
    flow.skip(max(4 * MM, spare - 10 * MM))
    flow.lines(caption, face, align="centre")
    side = pitch * 0.82
    left, top = flow.x + (flow.width - columns * pitch + pitch - side) / 2, flow.y + size
    for index, number in enumerate(numbers):
        x, y = left + index % columns * pitch, top + index // columns * pitch
        for strip in border(Box(x, y, side, side, palette.BLACK), _LINE):
            flow.page.add(layout.document.box, Area(*strip[:4]))
        middle = x + side / 2, y + side / 2 + size / 3
        flow.page.add(layout.document.text, *middle, str(number), face, "centre")


def _puzzle(layout: Layout, needs: Needs, number: int, puzzle: BookPuzzle, place: Place) -> None:
    """Above its board go its number, title and grade; below, where to turn for help."""
    document, sizes, area = layout.document, layout.sizes, place.area
    labels = LABEL_MARGIN * place.cell * bool(puzzle.hint)
    left, right = place.captions
    left = max(left, min(area.x + labels, right - needs.width))
    small, y = layout.face(sizes.small), area.y + area.height + 1.2 * MM + sizes.small
    if puzzle.hint:
        document.text(left, y, words.hint_at(layout.page_of["hint", number]), small)
    if layout.design.answers:
        where = words.answer_at(layout.page_of["answer", number])
        document.text(right, y, where, small, "right")

    y = area.y - (0.8 if puzzle.hint else 2) * MM
    left += document.text(left, y, str(number), layout.face(sizes.number, "Semibold"))
    if puzzle.grade in GRADES:
        right -= _grade(layout, right, y, puzzle.grade)
    name = f"the title of puzzle {number}"
    if title := document.printable(one_line(puzzle.title)[:MAX_TITLE], name):
        face = document.users_face(title, max(sizes.small, 10.5))
        shown = face.shortened(title, right - left - 5 * MM)
        if shown != title:
            document.note(f"{name} is shortened to fit above its board")
        document.text(left + 2.5 * MM, y, shown, face)


def _grade(layout: Layout, right: float, y: float, grade: str) -> float:
    """In a word and in pips. Returns the width of both."""
    size, document = layout.sizes.small, layout.document
    radius, pitch = size * 0.26, size * 0.7
    for level in range(len(GRADES)):
        centre = right - radius - (len(GRADES) - 1 - level) * pitch, y - size * 0.32
        document.dot(*centre, radius)
        if level > GRADES.index(grade):
            document.dot(*centre, radius - _LINE, palette.PAPER)
    pips = len(GRADES) * pitch + size * 0.3
    name = grade_name(grade)
    return pips + document.text(right - pips, y, name, layout.face(size), "right")
