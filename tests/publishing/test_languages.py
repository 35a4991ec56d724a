"""Books and pictures in German, in Japanese and in the pseudo-language."""

import re
from io import BytesIO

import pytest
from defusedxml import ElementTree
from PIL import Image
from pypdf import PdfReader
from support.commands import UNIQUE, nurikabe, record_line
from support.languages import english_in, translated
from support.pictures import page_texts
from support.poppler import Printed, need_fonts_for

from nurikabe import InputError, hint, parse
from nurikabe.publishing import plan
from nurikabe.publishing.teaching import TEACHABLE
from nurikabe.render import Board, BookPuzzle, fonts, to_book, to_pdf, to_png, to_svg
from nurikabe.render.book.front_matter import EXAMPLE
from nurikabe.render.japanese import japanese_fonts
from nurikabe.words import PSEUDO, speaking

PLAN = """
language = "{language}"
paper = "6x9in"
introduction = "123"
hints = true
how_to_solve = {techniques}
[[chapter]]
files = "pack.jsonl"
[[chapter]]
title = "456"
count = 1
size = "5x5"
grade = "easy"
"""
ONE = [BookPuzzle(EXAMPLE, "easy")]


@pytest.fixture
def book(tmp_path):
    def make(language, *flags):
        pack = record_line("a", UNIQUE) + record_line("b", "?.1", grade="hard")
        (tmp_path / "pack.jsonl").write_text(pack)
        (tmp_path / "a.toml").write_text(PLAN.format(language=language, techniques=[*TEACHABLE]))
        result = nurikabe("book", "--plan", tmp_path / "a.toml", "-o", tmp_path / "a.pdf", *flags)
        assert result.exit_code == 0, result.stderr
        return Printed(tmp_path / "a.pdf"), result.stderr

    return make


def bookmarks(outline):
    for each in outline:
        yield from bookmarks(each) if isinstance(each, list) else [each.title]


def test_no_english_is_left_in_a_book(book):
    printed, _ = book(PSEUDO, "-j", 1)
    reader = PdfReader(printed.path)
    lines = [line for page in reader.pages for line in page.extract_text().splitlines()]
    unseen = [*bookmarks(reader.outline), reader.metadata.title, reader.metadata.subject]
    assert len(lines) > 500
    assert english_in([*lines, *unseen]) == []


@pytest.mark.parametrize("language", ["de", "ja"])
def test_a_whole_book_is_embedded_text_in_its_language(book, language):
    need_fonts_for(language)
    printed, notes = book("en", "--language", language, "-j", 2)
    reader, text = PdfReader(printed.path), "".join(printed.texts.values())
    assert (reader.trailer["/Root"]["/Lang"], notes) == (language, "")
    assert all(printed.fonts.values())
    assert not any(page.images for page in reader.pages)
    assert not any("\0" in page.extract_text() for page in reader.pages), "a missing glyph"
    with speaking(language):
        first_step = hint(parse(UNIQUE)).text
    assert first_step != hint(parse(UNIQUE)).text
    chapter = translated(language, "Chapter {number}", "in a book").format(number=1)
    for words in (first_step[:20], chapter, translated(language, "Hard")):
        assert re.sub(r"\s", "", words) in re.sub(r"\s", "", text)
    if language == "ja":
        assert not re.search(r"(?m)^ *[、。）」ーっゃゅょ]|[（「]$", text)


def test_without_a_japanese_font_a_book_says_which_to_install_or_name(tmp_path, monkeypatch):
    need_fonts_for("ja")
    font = next(japanese_fonts())
    monkeypatch.setattr(fonts, "installed_fonts", list)
    command = "book", "--language", "ja", "-o", tmp_path / "a.pdf"
    refused = nurikabe(*command, "--count", 10_000)
    assert (refused.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert all(word in refused.stderr for word in ("fonts-noto-cjk", "--font"))
    with pytest.raises(InputError, match="lacks Japanese"):
        to_book(ONE, language="ja", font=fonts.own_font())

    named = nurikabe(*command, "--font", font, "--hints", stdin=UNIQUE)
    assert (named.exit_code, named.stderr) == (0, "")
    assert page_texts((tmp_path / "a.pdf").read_bytes())[0].startswith("ぬりかべ")
    assert page_texts(to_pdf(Board(EXAMPLE.puzzle), language="ja"))[0].startswith("Nurikabe")


def test_a_plan_names_the_languages_that_there_are(tmp_path):
    (tmp_path / "a.toml").write_text('language = "jp"\n[[chapter]]\ncount = 1')
    with pytest.raises(InputError, match="choose from en, de, ja"):
        plan.read_plan(tmp_path / "a.toml")


def test_pictures_take_a_language_and_a_commands_notes_stay_english(tmp_path):
    board = Board(EXAMPLE.puzzle)
    svg = ElementTree.fromstring(nurikabe("render", "--language", "de", stdin=UNIQUE).stdout)
    assert (svg.get("lang"), svg[0].text) == ("de", "Nurikabe, 5 mal 5")
    assert "<title>Nurikabe, 5 by 5</title>" in to_svg(board)
    assert Image.open(BytesIO(to_png(board, title="島", language="ja"))).info["Title"].lang == "ja"
    for command in "render", "book":
        flags = "--language", "de", "--title", "A \U0010fffd", "-o", tmp_path / f"{command}.pdf"
        assert "no installed font has" in nurikabe(command, *flags, stdin=UNIQUE).stderr
        assert PdfReader(flags[-1]).trailer["/Root"]["/Lang"] == "de"
    page = nurikabe("render", "--to", "html", "--language", "ja", stdin=UNIQUE).stdout
    assert '<html lang="ja"' in page


@pytest.mark.parametrize("draw", [to_svg, to_png, to_pdf])
def test_an_unknown_language_is_refused(draw):
    with pytest.raises(InputError, match="no language 'xx'"):
        draw(Board(EXAMPLE.puzzle), language="xx")
