"""The main flows in each browser engine. A console error fails any of these tests."""

import pytest
from support.console import ReportingServer
from support.webdriver import ENGINES, Player, running


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with ReportingServer(str(tmp_path_factory.mktemp("engines") / "games.sqlite3")) as server:
        yield server


@pytest.fixture(scope="session", params=ENGINES)
def driver(request):
    with running(request.param) as driver:
        yield driver


@pytest.fixture
def player(driver, server):
    """A new player."""
    player = Player(driver, server.url)
    player.open("/how-to-play")
    player.see(".paint")  # leaving a page that still loads is an error in WebKit
    driver.delete_all_cookies()
    player.run("localStorage.clear()")
    server.errors.clear()
    yield player
    assert server.errors == []
