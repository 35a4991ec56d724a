"""The file that `render --to html` writes. tests/engines and tests/browser play it."""

import re
import subprocess
import sys

from support.commands import NONE, UNIQUE, nurikabe, record_line

from nurikabe import Puzzle
from nurikabe.client import STATIC
from nurikabe.client.standalone import Playable, player_page

TWELVE = Puzzle(12, 12, {divmod(cell, 12): 1 + cell % 11 for cell in range(0, 144, 7)})


def test_a_book_of_puzzles_fits_in_150_kb():
    pack = [Playable(TWELVE, f"The islands of day {day}", "expert") for day in range(365)]
    assert len(player_page(pack).encode()) < 150_000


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
