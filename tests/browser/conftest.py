"""One Chromium and one server for all browser tests. A console error fails any of them, and so
does a request to a third party, which the Content-Security-Policy refuses with such an error.

With NURIKABE_BACK_END=browser, the static site takes the server's place.
"""

from pathlib import Path

import pytest
from support.browser import DESKTOP, PHONE, SERVERLESS, Chromium
from support.server import live_server
from support.site import FileHost
from support.site_pages import Site

CHROMIUM = Chromium()


def pytest_runtest_setup(item):
    if SERVERLESS and (mark := item.get_closest_marker("needs_a_server")):
        pytest.skip(f"only with a server: {mark.args[0]}")


@pytest.hookimpl(trylast=True)
def pytest_runtest_teardown(nextitem):
    """Playwright keeps an event loop running in this thread, which other tests must not meet."""
    if nextitem is None or not nextitem.path.is_relative_to(Path(__file__).parent):
        CHROMIUM.stop()


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    if SERVERLESS:
        with FileHost() as host:
            yield Site(host)
    else:
        with live_server(tmp_path_factory.mktemp("server")) as server:
            yield server


@pytest.fixture
def server(shared_server):
    shared_server.clock.set("2031-03-01T12:00:00Z")  # far from midnight, when a menu is redrawn
    return shared_server


@pytest.fixture
def expected_errors():
    """Add part of a console error's text to this list, if the test causes it on purpose."""
    return []


@pytest.fixture
def outage(expected_errors):
    """Chromium logs each request that fails."""
    expected_errors.append("net::ERR_")


@pytest.fixture
def new_device(server, expected_errors):
    """Makes a page in a browser profile of its own: a new player. Takes a context's options."""
    contexts, errors = [], []

    def make(**options):
        # Installing the service worker fetches every file, so only its own tests allow it.
        defaults = {"base_url": server.url, "service_workers": "block", "reduced_motion": "reduce"}
        options = {**defaults, "locale": "en-GB", "timezone_id": "UTC", **DESKTOP, **options}
        context = CHROMIUM.new_context(**options)
        context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        context.on("weberror", lambda thrown: errors.append(str(thrown.error.stack)))
        contexts.append(context)
        if SERVERLESS:
            server.adopt(context)
        return context.new_page()

    yield make
    for context in contexts:
        context.close()
    assert [text for text in errors if not any(part in text for part in expected_errors)] == []


@pytest.fixture
def page(new_device):
    return new_device()


@pytest.fixture
def phone(new_device):
    return new_device(**PHONE)
