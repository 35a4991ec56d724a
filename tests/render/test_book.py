import itertools
import random
import re
from io import BytesIO

import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader
from support.pictures import page_texts
from support.poppler import Printed, poppler
from support.programs import missing

from nurikabe import InputError, Puzzle, Solution, solve
from nurikabe.render import Board, BookPuzzle, fonts, to_book, to_pdf
from nurikabe.render.book.front_matter import EXAMPLE
from nurikabe.render.book.placing import Needs, lay_out
from nurikabe.render.document import Area
from nurikabe.render.lettering import Face

ONE = [BookPuzzle(EXAMPLE, "easy")]
BODY = Area(50, 75, 490, 690)
NEEDS = Needs(cell=11, above=20, below=14, width=120, gap=20)


def test_the_example_in_the_rules_is_a_proper_puzzle():
    result = solve(EXAMPLE.puzzle)
    assert (result.status, result.solution) == ("unique", EXAMPLE)


def test_the_parts_of_a_book():
    puzzles = [BookPuzzle(EXAMPLE, "easy", "Skerry"), BookPuzzle(EXAMPLE, "hard"), *ONE]
    cover, rules, first, second, answers = page_texts(to_book(puzzles, "Isles", per_page=2))
    assert cover.startswith("Isles\n3 Nurikabe puzzles, easy to hard")
    assert "no 2 × 2 block" in rules
    assert all(word in first for word in ("Skerry", "Easy", "Hard", "Isles", "Puzzles 1–2"))
    assert [page.split()[-1] for page in (rules, first, second, answers)] == ["2", "3", "4", "5"]
    assert re.findall(r"(\d)\s*page (\d)", answers) == [("1", "3"), ("2", "3"), ("3", "4")]


@pytest.mark.parametrize(("per_page", "pages"), [(1, 7), (2, 4), (3, 3), (4, 2), (5, 2), (6, 2)])
@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_pages(per_page, pages, paper, size):
    book = PdfReader(BytesIO(to_book(ONE * 7, paper=paper, per_page=per_page, answers=False)))
    sizes = [(round(page.mediabox.width), round(page.mediabox.height)) for page in book.pages]
    assert sizes == [size] * (2 + pages)


def test_every_font_is_embedded_and_the_bytes_are_repeatable():
    pdf = to_book(ONE)
    for page in PdfReader(BytesIO(pdf)).pages:
        assert all(
            "/FontFile2" in f["/FontDescriptor"] for f in page["/Resources"]["/Font"].values()
        )
    assert to_book(ONE) == pdf


@pytest.mark.parametrize("per_page", [1, 2, 3, 4, 5, 6, 12])
def test_boards_of_any_shape_stay_apart_inside_the_margins(per_page):
    rng = random.Random(per_page)
    sides = [1, 2, 5, 7, 7, 10, 10, 12, 12, 20, 45]
    boards = [Board(Puzzle(rng.choice(sides), rng.choice(sides), {})) for _ in range(300)]
    pages = lay_out(boards, BODY, per_page, NEEDS)
    assert [place.board for page in pages for place in page] == list(range(300))
    for page in pages:
        assert len(page) == 1 or min(place.cell for place in page) >= NEEDS.cell
        edges = [
            (left, y - NEEDS.above, right, y + height + NEEDS.below)
            for _, (_, y, _, height), _, (left, right) in page
        ]
        for left, top, right, bottom in edges:
            assert 49.9 < left < right < 540.1
            assert 74.9 < top < bottom < 765.1
        for a, b in itertools.combinations(edges, 2):
            assert a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1]


def test_a_large_puzzle_gets_a_page_to_itself():
    large = BookPuzzle(Solution.from_sea(Puzzle(40, 40, {(0, 0): 1600}), []))
    pages = page_texts(to_book([*ONE * 2, large, *ONE], per_page=6, answers=False))[2:]
    spans = [re.search(r"Puzzles? (\S+)", page)[1] for page in pages]
    assert spans == ["1–2", "3", "4"]


@pytest.fixture
def no_installed_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "installed_fonts", list)


@pytest.mark.parametrize("title", ["Łódź & Ærø", "Острова", "Νησιά", "Quần đảo"])
def test_accents_greek_and_cyrillic_need_no_installed_font(no_installed_fonts, title):
    assert page_texts(to_book(ONE, title))[0].startswith(title)


def test_a_title_is_tidied_to_one_line():
    assert page_texts(to_book(ONE, " Re\u0301\n\x1bx "))[0].startswith("Ré x\n")


def test_japanese_is_set_in_an_installed_font():
    pdf = to_pdf(Board(EXAMPLE.puzzle), "ぬりかべ", on_note=missing)
    assert "ぬりかべ" in page_texts(pdf)[0]


def test_text_that_must_be_shaped_is_drawn_whole():
    pdf = to_pdf(Board(EXAMPLE.puzzle), "جزر", on_note=missing)
    (line,) = PdfReader(BytesIO(pdf)).pages[0].images
    assert (line.image.mode, line.image.getextrema()) == ("L", (0, 255))


def test_a_chosen_font_is_used_and_a_false_one_refused(tmp_path):
    bold = fonts.own_font().with_name("SourceSansPro-Black.ttf")
    assert b"SourceSansPro-Black" in to_book(ONE, font=bold)
    (tmp_path / "false.ttf").write_text("no font")
    with pytest.raises(InputError, match="not a TrueType"):
        to_book(ONE, font=tmp_path / "false.ttf")


def test_a_font_with_postscript_outlines_is_embedded_and_looks_the_same(tmp_path):
    black = fonts.own_font().with_name("SourceSansPro-Black.ttf")
    pictures = []
    for font in black, black.with_suffix(".otf"):
        pdf = to_book(ONE, "Größe & Øre", font=font)
        assert to_book(ONE, "Größe & Øre", font=font) == pdf
        assert page_texts(pdf)[0].startswith("Größe & Øre\n")
        assert not PdfReader(BytesIO(pdf)).pages[0].images
        (tmp_path / "a.pdf").write_bytes(pdf)
        assert all(Printed(tmp_path / "a.pdf").fonts.values())
        cover = poppler("pdftoppm", "-gray", "-r", 144, "-l", 1, tmp_path / "a.pdf")
        pictures.append(Image.open(BytesIO(cover)).reduce(4))
    assert ImageChops.difference(*pictures).getextrema()[1] < 100


def test_long_text_is_wrapped_or_shortened():
    face = Face(fonts.own_font(), 10)
    width = face.width("aaa aaa") + 0.1
    assert face.wrapped("aaa aaa aaaaaaaa a", width) == ["aaa aaa", "aaaaaa", "aa a"]
    assert face.wrapped("aaaaaaa。", face.width("aaaaaaa")) == ["aaaaaa", "a。"]
    assert face.shortened("aaa aaa aaa", width) == "aaa a..."
