from contextlib import ExitStack

import pytest
from support.api import Client
from support.databases import BACKENDS, empty, new_database
from support.server import Clock, LiveServer


@pytest.fixture(scope="session", params=BACKENDS)
def backend(request):
    return request.param


@pytest.fixture(scope="session")
def shared_server(backend, tmp_path_factory):
    url = new_database(backend, tmp_path_factory.mktemp("web"))
    with LiveServer(url, clock=Clock(ticking=False), rate_factor=1) as server:
        yield server


@pytest.fixture
def server(shared_server):
    """With an empty database, and a clock that stands still."""
    empty(shared_server.database)
    shared_server.clock.set("2026-03-07T12:00Z")
    return shared_server


@pytest.fixture
def visit(server):
    """Opens a browser that has no cookie."""
    with ExitStack() as clients:
        yield lambda **options: clients.enter_context(Client(server.url, **options))


@pytest.fixture
def client(visit):
    return visit()
