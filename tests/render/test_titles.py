"""Whatever a title holds, what can be printed is, and the rest is named."""

from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image
from pypdf import PdfReader
from support.commands import UNIQUE, nurikabe, record_line
from support.pictures import page_texts
from support.programs import missing

from nurikabe.render import Board, BookPuzzle, fonts, to_book, to_pdf, to_svg
from nurikabe.render.book.front_matter import EXAMPLE
from nurikabe.render.lettering import Face

BOARD = Board(EXAMPLE.puzzle)
FAMILY = "👩\u200d👩\u200d👧"


@pytest.fixture
def no_installed_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "installed_fonts", list)


@pytest.mark.parametrize(
    ("title", "printed", "named"),
    [
        ("Atoll 🏝\ufe0f two", "Atoll two", "🏝"),
        (f"{FAMILY} Île", "Île", FAMILY),
        ("섬 1", "1", "섬"),
        ("누리카베", "Nurikabe", "누"),
        ("a\ud800b", "ab", "\ufffd"),
    ],
)
def test_what_no_font_has_is_left_out_and_named(no_installed_fonts, title, printed, named):
    with pytest.warns(UserWarning, match=named):
        assert page_texts(to_pdf(BOARD, title))[0].startswith(f"{printed}\n")
    notes = []
    cover, _, page = page_texts(
        to_book([BookPuzzle(EXAMPLE, title=title)], title, answers=False, on_note=notes.append)
    )
    assert cover.startswith(f"{printed}\n")
    assert printed in page
    assert [named in note for note in notes] == [True, True]


def test_unseen_characters_are_no_loss_and_draw_no_box(no_installed_fonts):
    title = "\ufeffA\u200dto\u00adll\u200e\ufe0f"
    assert page_texts(to_pdf(BOARD, title, on_note=pytest.fail))[0].startswith("Atoll\n")


def test_a_title_is_set_in_as_many_fonts_as_it_takes():
    notes = []
    pdf = to_pdf(BOARD, "Quần ぬりかべ جزر 🏝\ufe0f", on_note=notes.append)
    if notes:
        missing(notes[0])
    (page,) = PdfReader(BytesIO(pdf)).pages
    assert "Quần" in page.extract_text()
    assert len(page.images) >= 2


def test_words_that_run_from_the_right_keep_their_order_across_fonts():
    face = Face.for_text("אב ぬ גד", 10)
    if len(face.others) < 2:
        missing("needs a font for Hebrew and another for Japanese")
    assert [text.strip() for _, text in face.runs("אב ぬ גד") if text != " "] == ["גד", "ぬ", "אב"]


def test_an_svg_keeps_joiners_and_new_characters():
    title = f"{FAMILY} \U0001fae9"
    assert (
        ElementTree.fromstring(to_svg(BOARD, title=f"{title}\x00\uffff"))[0].text.strip() == title
    )


@pytest.mark.parametrize("command", ["render", "book"])
def test_commands_print_the_rest_and_say_so(no_installed_fonts, tmp_path, command):
    pdf = tmp_path / "a.pdf"
    result = nurikabe(command, "-o", pdf, "--title", "Atoll 섬", stdin=UNIQUE)
    assert (result.exit_code, "'섬'" in result.stderr) == (0, True)
    assert page_texts(pdf.read_bytes())[0].startswith("Atoll\n")

    result = nurikabe(command, "-o", pdf, stdin=record_line("a", UNIQUE, title="Reef " * 50))
    assert (result.exit_code, "shortened" in result.stderr) == (0, True)
    assert "Reef Reef" in "".join(page_texts(pdf.read_bytes()))


def test_a_png_carries_its_title(tmp_path):
    nurikabe("render", "-o", tmp_path / "a.png", "--title", "섬 🏝", stdin=UNIQUE)
    with Image.open(tmp_path / "a.png") as picture:
        assert picture.info["Title"] == "섬 🏝"
