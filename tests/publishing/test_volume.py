"""A 6x9 book of 200 puzzles in four chapters, made by one command and read back with poppler."""

import re
from itertools import pairwise

import pytest
from pypdf import PdfReader
from support.commands import nurikabe, records
from support.poppler import Printed

from nurikabe import Solution, check, grade, hint, parse
from nurikabe.model.symmetry import fingerprint

CHAPTERS = {
    "Shallows": ("5x5", "easy"),
    "Channel": ("5x6", "easy"),
    "Reef": ("6x5", "medium"),
    "Open sea": ("6x6", "medium"),
}
PLAN = """
title = "Isles <b>&amp;</b>"
author = "A. Setter"
copyright = "© A. Setter\\nFirst edition"
introduction = "One paragraph.\\n\\nAnd another."
paper = "6x9in"
hints = true
how_to_solve = true
""" + "".join(
    f'[[chapter]]\ntitle = "{title}"\ncount = 50\nsize = "{size}"\ngrade = "{level}"\n'
    for title, (size, level) in CHAPTERS.items()
)
HALF_INCH = 36


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("volume")
    (folder / "book.toml").write_text(PLAN, encoding="utf-8")
    arguments = "--plan", folder / "book.toml", "-o", folder / "book.pdf", "--json", "-j", 1
    result = nurikabe("book", *arguments)
    assert (result.exit_code, result.stderr) == (0, "")
    return Printed(folder / "book.pdf"), records(result.stdout)


def pages_headed(book, pattern):
    return [page for page, text in book.texts.items() if re.search(pattern, text.split("\n")[0])]


def test_the_book_is_what_a_printer_asks_for(made):
    book, _ = made
    count = len(book.texts)
    assert (set(book.boxes("MediaBox")), count % 2) == ({(0, 0, 432, 648)}, 0)
    assert len(book.fonts) == 3
    assert all(book.fonts.values())

    gutter = 45 if count <= 150 else 54
    inked = {page: box for page, box in book.ink().items() if box}
    for parity, (left, right) in {1: (gutter, HALF_INCH), 0: (HALF_INCH, gutter)}.items():
        boxes = [box for page, box in inked.items() if page % 2 == parity]
        assert min(box.left for box in boxes) == pytest.approx(left, abs=2)
        assert max(box.right for box in boxes) == pytest.approx(432 - right, abs=2)
        assert min(box.top for box in boxes) >= HALF_INCH
        assert max(box.bottom for box in boxes) <= 648 - HALF_INCH

    contents = b"".join(page.get_contents().get_data() for page in PdfReader(book.path).pages)
    colours = set(re.findall(rb"([\d.]+) (g|G|rg|RG|k|K|sc|scn)\n", contents))
    assert colours == {(b"0", b"g"), (b"1", b"g"), (b".54902", b"g")}
    assert not re.search(rb" (S|s|B\*?|b\*?)\n", contents), "only filled shapes are measured"
    sides = re.findall(rb"([\d.]+) ([\d.]+) re ", contents)
    assert 0.75 <= min(float(side) for pair in sides for side in pair) < 0.8


def test_each_printed_answer_solves_its_printed_puzzle_and_they_cite_each_other(made):
    book, listed = made
    puzzles = [each for page in pages_headed(book, r"Puzzles? \d") for each in book.boards(page)]
    answers = [each for page in pages_headed(book, r"Answers? \d") for each in book.boards(page)]
    assert [each.puzzle.grid for each in puzzles] == [each["grid"] for each in listed]
    assert len({fingerprint(each.puzzle) for each in puzzles}) == 200
    for number, (puzzle, answer) in enumerate(zip(puzzles, answers, strict=True), 1):
        assert (answer.puzzle, puzzle.sea) == (puzzle.puzzle, set())
        assert check(puzzle.puzzle, Solution.from_sea(puzzle.puzzle, answer.sea)) == []
        assert str(number) in puzzle.above.split()
        assert answer.above == f"{number} page {puzzle.page}"
        cited = re.fullmatch(r"Hint: page (\d+) Answer: page (\d+)", puzzle.below)
        assert int(cited[2]) == answer.page
        first_words = " ".join(hint(puzzle.puzzle).text.split()[:6])
        entry = rf"^ *{number} +{re.escape(first_words)}.* page {puzzle.page}$"
        assert re.search(entry, book.texts[int(cited[1])], re.MULTILINE)


def test_the_contents_and_the_bookmarks_lead_to_each_part(made):
    book, _ = made
    listed = re.findall(r"([A-Z][\w ]+?) +\.[ .]+(\d+)$", book.texts[3], re.MULTILINE)
    parts = ["Introduction", "The rules", "How to solve", *CHAPTERS, "Hints", "Answers"]
    assert [title for title, _ in listed] == parts
    for title, page in listed:
        assert title in map(str.strip, book.texts[int(page)].strip().splitlines()[:4])
        assert book.texts[int(page)].split()[-1] == page
        assert int(page) % 2 or title not in CHAPTERS

    reader = PdfReader(book.path)
    top = [each for each in reader.outline if not isinstance(each, list)]
    marked = [(each.title, str(reader.get_destination_page_number(each) + 1)) for each in top]
    assert marked == [("Contents", "3"), *listed]
    assert [each.title for each in reader.outline[-1]] == list(CHAPTERS)
    assert (reader.metadata.title, reader.metadata.author) == ("Isles <b>&amp;</b>", "A. Setter")
    assert book.texts[1].split()[:2] == ["Isles", "<b>&amp;</b>"]
    assert book.texts[2].split("\n")[:2] == ["© A. Setter", "First edition"]


def test_each_chapter_rises_in_difficulty(made):
    _, listed = made
    for number, (size, level) in enumerate(CHAPTERS.values(), 1):
        puzzles = [parse("\n".join(each["grid"])) for each in listed if each["chapter"] == number]
        gradings = list(map(grade, puzzles))
        assert {f"{each.rows}x{each.cols}" for each in puzzles} == {size}
        assert [each.grade for each in gradings] == [level] * 50
        assert all(a.score <= b.score for a, b in pairwise(gradings))
