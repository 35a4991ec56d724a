import pytest
from support.databases import BACKENDS, empty, new_database

from nurikabe.store.database import Database


@pytest.fixture(scope="session", params=BACKENDS)
def backend(request):
    return request.param


@pytest.fixture(scope="session")
def shared_url(backend, tmp_path_factory):
    return new_database(backend, tmp_path_factory.mktemp("store"))


@pytest.fixture(scope="session")
def shared_database(shared_url):
    with Database(shared_url) as database:
        yield database


@pytest.fixture
def database(shared_database):
    empty(shared_database)
    return shared_database


@pytest.fixture
def connection(database):
    with database.transaction() as connection:
        yield connection
