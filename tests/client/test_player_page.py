"""The file that `render --to html` writes. tests/engines and tests/browser play it."""

import json
import re
import subprocess
import sys

import pytest
from babel.messages.pofile import read_po
from support.commands import NONE, UNIQUE, nurikabe, record_line

from nurikabe import Puzzle, explain, parse
from nurikabe.client import STATIC
from nurikabe.client.standalone import Playable, player_page, walkthrough_page
from nurikabe.words import LANGUAGES, PSEUDO, speaking
from nurikabe.words.languages import CATALOGUES

TWELVE = Puzzle(12, 12, {divmod(cell, 12): 1 + cell % 11 for cell in range(0, 144, 7)})


def held(page, marker):
    return json.loads(re.search(f"(?s){marker}>(.*?)</script>", page)[1])


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_book_of_puzzles_fits_in_150_kb(language):
    pack = [Playable(TWELVE, f"The islands of day {day}", "expert") for day in range(365)]
    assert len(player_page(pack, language=language).encode()) < 150_000


@pytest.mark.parametrize("kind", ["player", "walkthrough"])
def test_a_page_holds_the_messages_of_its_modules(kind):
    def page(language):
        with speaking(language):
            if kind == "player":
                return player_page([Playable(TWELVE)])
            return walkthrough_page(explain(parse(UNIQUE)), "A title")

    assert held(page("en"), 'id="words"') == {}
    assert '<html lang="ja"' in page("ja")
    modules = {f"client/static/{path}" for path in held(page("en"), '"importmap"')["imports"]}
    with (CATALOGUES / "de.po").open("rb") as file:
        used = [each for each in read_po(file) if modules & {path for path, _ in each.locations}]
    keys = {
        f"{each.context}\x04" * bool(each.context) + (each.id[0] if each.pluralizable else each.id)
        for each in used
    }
    words = held(page(PSEUDO), 'id="words"').keys()
    assert keys
    assert keys <= words
    assert len(words - keys) < 10  # a literal that is no message may read as one


def test_the_key_that_progress_is_stored_under_never_changes():
    puzzle = Puzzle(2, 20, {(0, 1): 12, (0, 2): 3, (0, 3): None, (1, 19): 1})
    assert '"2x20:a12,3?zi1"' in player_page([Playable(puzzle)])


def test_no_module_has_text_that_dropping_indents_and_comments_would_change():
    """Only a template literal can span lines."""
    for file in STATIC.rglob("*.js"):
        if f'"{file.relative_to(STATIC).as_posix()}":' in player_page([Playable(TWELVE)]):
            code = re.sub(r"(?m)^\s*(//|/?\*).*", "", file.read_text("utf-8"))
            assert all(line.count("`") % 2 == 0 for line in code.splitlines()), file


def test_a_folder_gets_a_page_for_each_and_a_puzzle_that_cannot_be_won_is_named(tmp_path):
    pack = record_line("a", UNIQUE, title="<b>Skerry") + record_line("b", NONE)
    result = nurikabe("render", "--to", "html", "-o", tmp_path, stdin=pack)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["a.html", "b.html"]
    assert "<title>&lt;b&gt;Skerry</title>" in (tmp_path / "a.html").read_text("utf-8")
    assert (result.exit_code, "b: it has no solution" in result.stderr) == (0, True)


def test_the_editors_export_needs_no_picture_or_web_library():
    script = """if True:
        import sys
        sys.modules.update(dict.fromkeys(["PIL", "reportlab", "fontTools", "pydantic", "fastapi"]))
        from nurikabe import Puzzle
        from nurikabe.workbench.editor_jobs import export
        for name in "html", "svg":
            print(export(Puzzle(1, 1, {}), name, "", None, None, "a4")[0][:4].decode())"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "<!do\n<svg\n"
