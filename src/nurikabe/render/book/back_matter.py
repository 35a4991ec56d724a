"""The pages after a book's puzzles: hints and answers."""

from __future__ import annotations

from nurikabe.render.board import Board
from nurikabe.render.book import words
from nurikabe.render.book.flow import Flow
from nurikabe.render.book.layout import Layout
from nurikabe.render.book.placing import Needs, Place, lay_out
from nurikabe.render.book.volume import Volume
from nurikabe.render.drawing import LARGEST_CLUE_SIZE
from nurikabe.render.lengths import MM
from nurikabe.words import say

ANSWERS_PER_PAGE = 12


def set_hints(layout: Layout, volume: Volume) -> None:
    hints = {number: each.hint for number, each in enumerate(volume.puzzles, 1) if each.hint}
    if not hints:
        return
    flow, size = Flow.opening(layout, "hints"), max(layout.sizes.small, 9.5)
    about = say(
        "Each hint gives the first step of its puzzle. Columns have letters and rows have numbers, "
        "so C4 is the third cell of the fourth row."
    )
    flow.paragraph(about, weight="It")
    flow.skip(2 * MM)
    indent = layout.face(size, "Semibold").width(str(max(hints))) + size
    for number, hint in hints.items():
        text = layout.printable(hint, f"the hint of puzzle {number}")
        where = words.puzzle_at(layout.page_of["puzzle", number])
        layout.page_of["hint", number] = flow.paragraph(
            text, size, label=str(number), indent=indent, aside=where
        )


def set_answers(layout: Layout, volume: Volume) -> None:
    sizes = layout.sizes
    widest_number = layout.face(sizes.text, "Semibold").width(f"{len(volume.puzzles)}  ")
    widest_page = layout.face(sizes.small).width(words.puzzle_at(len(layout.pages)))
    needs = Needs(
        cell=sizes.smallest / LARGEST_CLUE_SIZE,
        above=sizes.text + 1.6 * MM,
        below=0,
        width=max(sizes.small * 8, widest_number + widest_page),
        gap=5 * MM,
    )
    if layout.has_openings:
        _opening(layout)
    firsts = {numbers[0]: (number, chapter) for number, chapter, numbers in volume.numbered()}
    boards = [Board(each.solution.puzzle, each.solution) for each in volume.puzzles]
    for places in lay_out(boards, layout.body, ANSWERS_PER_PAGE, needs):
        first, last = places[0].board + 1, places[-1].board + 1
        page = layout.new_page(words.answers(first, last))
        if first == 1 and not layout.has_openings:
            layout.mark("answers", words.part("answers"))
        for number, place in enumerate(places, first):
            opens_chapter = layout.has_openings and number in firsts
            bookmark = layout.chapter_title(*firsts[number]) if opens_chapter else ""
            layout.mark(("answer", number), bookmark, 1)
            page.add(_caption, layout, number, place)
            page.add(layout.board, boards[place.board], place.area.x, place.area.y, place.cell)


def _opening(layout: Layout) -> None:
    """Which also keeps the first answers from facing the last puzzles."""
    layout.turn_to_right()
    flow = Flow(layout, words.part("answers"))
    layout.mark("answers", words.part("answers"))
    flow.skip(layout.body.height * 0.2)
    flow.heading(words.part("answers"), "centre")
    about = say("The sea is shaded. Above each answer are its number and the page of its puzzle.")
    flow.paragraph(about, weight="It", align="centre")


def _caption(layout: Layout, number: int, place: Place) -> None:
    (left, right), y, sizes = place.captions, place.area.y - 1.6 * MM, layout.sizes
    layout.document.text(left, y, str(number), layout.face(sizes.text, "Semibold"))
    where = words.puzzle_at(layout.page_of["puzzle", number])
    layout.document.text(right, y, where, layout.face(sizes.small), "right")
