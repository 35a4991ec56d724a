"""The manual says what the program does today."""

import doctest
import re
import runpy
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def test_the_page_of_techniques_is_current():
    page = runpy.run_path(str(DOCS / "draw_techniques.py"))["page"]()
    stored = (DOCS / "techniques.md").read_text(encoding="utf-8")
    assert stored == page, "run: python docs/draw_techniques.py"
    shown = set(re.findall(r"\(techniques/(.+?)\)", page))
    assert shown == {picture.name for picture in (DOCS / "techniques").iterdir()}


def test_the_examples_of_explaining_run():
    failed, attempted = doctest.testfile(str(DOCS / "explaining.md"), module_relative=False)
    assert (failed, attempted > 0) == (0, True)
