"""The example in the docstring runs as written."""

import doctest

from nurikabe.algox import cover


def test_the_docstring_s_example():
    failed, attempted = doctest.testmod(cover)
    assert (failed, attempted > 0) == (0, True)
