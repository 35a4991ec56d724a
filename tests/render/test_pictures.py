from io import BytesIO

import pytest
from defusedxml import ElementTree
from PIL import Image, ImageColor
from support.boards import drawn
from support.pictures import page_texts

from nurikabe import InputError, Puzzle, Solution
from nurikabe.render import Board, palette, to_pdf, to_png, to_svg
from nurikabe.render.drawing import FRAME, PADDING

PUZZLE, MARKS = drawn("12 + . . / # # ? .")
BOARD = Board(PUZZLE, MARKS, evidence=[(0, 0)], conclusion=[(0, 2), (1, 1)], broken=[(0, 3)])
FILLS = {
    (0, 0): palette.EVIDENCE,
    (0, 1): palette.PAPER,
    (0, 2): palette.CONCLUSION,
    (0, 3): palette.BROKEN,
    (1, 0): palette.SEA,
    (1, 1): palette.HIGHLIGHTS["conclusion"][1],
    (1, 3): palette.PAPER,
}


def elements(svg, tag):
    return ElementTree.fromstring(svg).findall(f"{{*}}{tag}")


def point(cell, size, inset=0.15):
    return tuple(round((PADDING + FRAME + at + inset) * size) for at in reversed(cell))


def test_svg_fills_each_cell_as_it_should():
    rects = elements(to_svg(BOARD), "rect")
    boxes = [[float(each.get(key)) for key in ("x", "y", "width", "height")] for each in rects]
    for cell, fill in FILLS.items():
        across, down = point(cell, 40)
        over = [
            n for n, (x, y, w, h) in enumerate(boxes) if 0 < across - x < w and 0 < down - y < h
        ]
        assert rects[over[-1]].get("fill") == fill


def test_svg_has_clues_labels_and_a_players_dots():
    svg = to_svg(Board(PUZZLE, MARKS, labels=True))
    assert [each.text for each in elements(svg, "text")] == ["12", "?", *"ABCD12"]
    assert len(elements(svg, "circle")) == 1
    assert not elements(to_svg(Board(PUZZLE, Solution.from_sea(PUZZLE, MARKS.sea))), "circle")


def test_a_title_stays_text_in_svg():
    (title,) = elements(to_svg(BOARD, title="</title><script>ぬ&\x00\ud800\uffff"), "title")
    assert title.text == "</title><script>ぬ& \ufffd"


@pytest.mark.parametrize("size", [25, 48])
def test_png_fills_each_cell_as_it_should(size):
    image = Image.open(BytesIO(to_png(BOARD, size)))
    for cell, fill in FILLS.items():
        assert image.getpixel(point(cell, size)) == ImageColor.getrgb(fill)
    assert image.getpixel(point((0, 1), size, 0.48)) == ImageColor.getrgb(palette.INK)
    clue = image.crop(point((1, 2), size) + point((1, 2), size, 0.85))
    assert clue.convert("L").getextrema()[0] < 100


@pytest.mark.parametrize("size", [13, 20, 48, 60, 100])
def test_the_lines_of_a_png_are_all_equally_thick(size):
    image = Image.open(BytesIO(to_png(Board(Puzzle(1, 30, {})), size)))
    row = [image.getpixel((x, image.height // 2)) for x in range(image.width)]
    grid = row.count(ImageColor.getrgb(palette.GRID))
    assert grid in (29, 58, 87)


def test_a_huge_png_is_refused_with_a_size_that_would_do():
    with pytest.raises(InputError, match="1 to 49 pixels"):
        to_png(Board(Puzzle(200, 200, {})), 1000)


def test_one_puzzle_on_one_page():
    (text,) = page_texts(to_pdf(BOARD, "Île (de) <Ré>\\"))
    assert text.split() == ["Île", "(de)", "<Ré>\\", "12", "?"]
    with pytest.raises(InputError, match="a4, letter"):
        to_pdf(BOARD, paper="a0")
