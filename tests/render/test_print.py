"""Sizes on paper, measured with poppler: of a book, and of one picture for a layout."""

import re
from io import BytesIO

import pytest
from defusedxml import ElementTree
from PIL import Image, ImageChops, ImageStat
from pypdf import PdfReader
from support.boards import puzzle_of
from support.commands import UNIQUE, nurikabe
from support.poppler import Printed, need_fonts_for, poppler

from nurikabe import InputError, Puzzle, Solution
from nurikabe.publishing.teaching import lessons
from nurikabe.render import Board, BookPuzzle, to_book, to_pdf, to_png, to_svg
from nurikabe.render.book.binding import bind
from nurikabe.render.book.design import Design
from nurikabe.render.book.front_matter import EXAMPLE
from nurikabe.render.book.volume import Chapter, Volume
from nurikabe.render.lengths import MM, length, paper_size
from nurikabe.words import LANGUAGES, speaking

ONE = [BookPuzzle(EXAMPLE, "easy")]
LONG = "Wide words that go on " * 9


def crowded():
    return Volume(
        [Chapter([BookPuzzle(EXAMPLE, "extreme", LONG, LONG)] * 7, LONG, LONG * 3, 6)] * 2,
        *[LONG] * 5,
        introduction=f"{'W' * 300}\n\n{LONG * 9}",
        contents=True,
        lessons=lessons(["fork", "short-trial"]),
    )


@pytest.fixture
def printed(tmp_path):
    def read(pdf):
        (tmp_path / "a.pdf").write_bytes(pdf)
        return Printed(tmp_path / "a.pdf")

    return read


@pytest.mark.parametrize(
    "text", ["6x9in", "6 X 9 IN", '6"×9"', "6inx9in", "15,24x22,86cm", "432x648pt"]
)
def test_a_trim_size_as_people_write_it(text):
    assert paper_size(text) == pytest.approx((432, 648))


@pytest.mark.parametrize(
    "text", ["6x9", "6inx9", "6x9mm", "0x9in", "9999x9in", "-6x9in", "nan", ""]
)
def test_a_trim_size_is_never_guessed(text):
    with pytest.raises(InputError, match="the paper is"):
        paper_size(text)


def test_a_length_needs_its_unit():
    assert [length(each) for each in ("0", ".5in", "25.4 mm")] == pytest.approx([0, 36, 72])
    with pytest.raises(InputError, match="with its unit"):
        length("12")


def test_the_options_of_a_plain_book(tmp_path):
    flags = "--paper 148x210MM --margin 10mm --gutter 25mm --no-cover --bleed -o"
    assert nurikabe("book", *flags.split(), tmp_path / "a.pdf", stdin=UNIQUE).exit_code == 0
    book, (width, height) = Printed(tmp_path / "a.pdf"), paper_size("a5")
    assert "The rules" in book.texts[1]
    for page, (media, trim) in enumerate(
        zip(*map(book.boxes, ["MediaBox", "TrimBox"]), strict=True)
    ):
        left = 9 * (page % 2)
        assert media == pytest.approx((0, 0, width + 9, height + 18), abs=0.01)
        assert trim == pytest.approx((left, 9, left + width, 9 + height), abs=0.01)
    ink = book.ink(72)
    assert (ink[2].left, ink[2].right) == pytest.approx((9 + 10 * MM, 9 + width - 25 * MM), abs=1.5)
    assert (ink[3].left, ink[3].right) == pytest.approx((25 * MM, width - 10 * MM), abs=1.5)


def test_tabs_run_off_the_outer_edge_of_a_bleed_on_all_sides(printed):
    design = Design((432, 648), bleed=9, bleed_edges="all", tabs=True, cover=False)
    book = printed(bind(Volume([Chapter(ONE, "A")], rules=False), design)[0])
    assert set(book.boxes("TrimBox")) == {(9, 9, 441, 657)}
    ink = book.ink()
    assert (ink[1].right, ink[2].left) == (450, 0)


def test_the_gutter_grows_with_the_pages_and_one_too_narrow_is_noted(printed):
    def gutter(count, **options):
        pdf = to_book(ONE * count, paper="6x9in", per_page=1, answers=False, **options)
        return min(box.left for box, _ in printed(pdf).words[3])

    assert [gutter(148), gutter(149)] == [45, 54]
    notes = []
    assert gutter(1, gutter="0.25in", on_note=notes.append) == 18
    assert ["0.375in" in note for note in notes] == [True]


@pytest.mark.parametrize(
    ("paper", "large", "language"),
    [
        ("9x6in", False, "en"),
        ("letter", True, "en"),
        *(("a6", False, language) for language in LANGUAGES),
        *(("5x8in", True, language) for language in LANGUAGES),
    ],
)
def test_nothing_leaves_the_margins_or_overlaps_however_long_the_text(
    printed, paper, large, language
):
    need_fonts_for(language)
    design = Design(paper_size(paper), large_print=large, language=language)
    with speaking(language):
        pdf, pages = bind(crowded(), design, on_note=lambda _: None)
    book, (width, height), margin = printed(pdf), design.paper, design.outer_margin
    for page, box in book.ink().items():
        left, right = (design.gutter_for(pages), margin)[:: 1 if page % 2 else -1]
        if box:
            assert left - 2.1 <= box.left < box.right <= width - right + 2.1, page
            assert margin - 2.1 <= box.top < box.bottom <= height - margin + 2.1, page
    for page, words in book.words.items():
        for box, text in words:
            assert sum(other.holds(*box.middle) for other, _ in words) == 1, (page, text)
    if large:
        after_cover = PdfReader(book.path).pages[1:]  # whose title shrinks until it fits
        contents = b"".join(each.get_contents().get_data() for each in after_cover)
        assert min(map(float, re.findall(rb"([\d.]+) Tf [\d.]+ TL \(", contents))) >= 16


def test_a_grid_too_fine_for_its_page_keeps_its_lines_and_is_noted(printed):
    notes, huge = [], Solution.from_sea(Puzzle(70, 70, {(0, 0): 4900}), [])
    book = printed(to_book([BookPuzzle(huge)], paper="a5", on_note=notes.append))
    assert min(min(box.width, box.height) for box, _ in book.rectangles(3)) >= 0.75
    assert ["puzzle 1 fits its page only with cells of 1.7mm" in note for note in notes] == [True]


def test_a_cropped_pdf_is_the_grid_and_no_more(tmp_path):
    flags = "--crop", "--width", "3in", "--title", "Unseen", "-o", tmp_path / "a.pdf"
    assert nurikabe("render", *flags, stdin=".3..\n...2\n").exit_code == 0
    picture = Printed(tmp_path / "a.pdf")
    [(_, _, width, height)] = picture.boxes("MediaBox")
    assert (width, picture.ink(72)[1][:3]) == (216, (0, 0, 216))
    assert height == pytest.approx(216 * 2.15 / 4.15, abs=0.01)
    assert picture.texts[1].split() == ["3", "2"]


def test_outlines_look_like_the_digits_and_need_no_font(printed):
    board = Board(Puzzle(2, 3, {(0, 0): 1890, (0, 2): None, (1, 1): 2347}))

    def drawn(**options):
        book = printed(to_pdf(board, crop=True, width="3in", **options))
        return book.fonts, Image.open(BytesIO(poppler("pdftoppm", "-gray", "-r", 200, book.path)))

    (fonts, as_text), (no_fonts, as_shapes) = drawn(), drawn(outlines=True)
    assert (len(fonts), no_fonts) == (1, {})
    differing = ImageChops.difference(as_text, as_shapes).point(lambda grey: grey > 200)
    assert ImageStat.Stat(differing).sum[0] < 300  # of some 5,000; poppler nudges glyphs
    svg = to_svg(board, outlines=True)
    assert ("font" in svg, "<text" in svg, svg.count("<path")) == (False, False, 3)


def test_a_width_holds_in_svg_png_and_on_a_page(printed):
    board = Board(puzzle_of("/".join(["2" + "." * 19] * 10)))
    svg = ElementTree.fromstring(to_svg(board, width="2in", crop=True))
    points = 144 / float(svg.get("viewBox").split()[2])
    sides = [
        float(rect.get(side)) for rect in svg.findall("{*}rect") for side in ("width", "height")
    ]
    assert (svg.get("width"), min(sides) * points >= 0.75) == ("50.8mm", True)
    for dpi, pixels in (None, 600), (600, 1200):
        image = Image.open(BytesIO(to_png(board, width="2in", dpi=dpi)))
        assert (image.width, round(image.info["dpi"][0]), image.mode) == (pixels, pixels / 2, "L")
    assert printed(to_pdf(board, paper="letter", width="2in")).rectangles(1)[0][
        0
    ].width == pytest.approx(144, abs=0.01)


def test_a_resolution_alone_keeps_the_size_on_paper(tmp_path):
    def inches(*flags):
        nurikabe("render", *flags, "-o", tmp_path / "a.png", stdin=UNIQUE)
        with Image.open(tmp_path / "a.png") as image:
            return image.width / image.info.get("dpi", [96])[0]

    assert inches("--dpi", 300) == pytest.approx(inches(), abs=0.01)
    assert inches("--dpi", 192, "--cell-size", 48) == pytest.approx(inches() / 2, abs=0.01)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--width 85 -o a.svg", "with its unit"),
        ("--width 1mm -o a.svg", "at least 6mm"),
        ("--width 85mm --cell-size 9 -o a.svg", "cannot be used together"),
        ("--width 30in -o a.pdf", "has room for a width of"),
        ("--width 30in --dpi 1200 -o a.png", "at most 333 dpi"),
        ("--dpi 300 -o a.pdf", "--dpi is for PNG"),
        ("--solution -o a.html", "not for a page to play"),
        ("-o {n}-{nmae}.svg", "has no {nmae}"),
    ],
)
def test_what_cannot_be_drawn_is_refused(tmp_path, monkeypatch, flags, cause):
    monkeypatch.chdir(tmp_path)
    result = nurikabe("render", *flags.split(), stdin=UNIQUE)
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert cause in result.stderr
