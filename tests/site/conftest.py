"""The static site, as `make site` built it. A console error fails any test in Chromium."""

from contextlib import ExitStack

import pytest
from support.browser import DESKTOP, Chromium
from support.site import FileHost


@pytest.fixture
def host():
    with FileHost() as host:
        yield host


@pytest.fixture
def expected_errors():
    return []


@pytest.fixture
def new_device(expected_errors):
    """Makes a page in a browser profile of its own. Takes a context's options."""
    chromium, errors = Chromium(), []

    def make(**options):
        options = {"locale": "en-GB", "reduced_motion": "reduce", **DESKTOP, **options}
        context = contexts.enter_context(chromium.new_context(**options))
        context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        context.on("weberror", lambda thrown: errors.append(str(thrown.error.stack)))
        return context.new_page()

    with ExitStack() as contexts:
        contexts.callback(chromium.stop)
        yield make
    assert [text for text in errors if not any(part in text for part in expected_errors)] == []


@pytest.fixture
def page(new_device):
    return new_device()
