"""The example in the docstring runs as written."""

import doctest

from nurikabe.algox.cover import problem


def test_the_docstring_s_example():
    failed, attempted = doctest.testmod(problem)
    assert (failed, attempted > 0) == (0, True)
