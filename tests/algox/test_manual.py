"""The examples in the manual and the docstrings run as written."""

import doctest
from pathlib import Path

from nurikabe.algox import cover

PAGE = Path(__file__).parents[2] / "docs" / "algorithm-x.md"


def test_the_page_s_examples():
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


def test_the_docstring_s_example():
    failed, attempted = doctest.testmod(cover)
    assert (failed, attempted > 0) == (0, True)
