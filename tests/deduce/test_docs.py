"""The manual says what the program does today."""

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
