"""Two servers on one host, whose cookies a browser does not keep apart."""

import socket

import pytest
from click.testing import CliRunner
from support.api import Client, ok
from support.deals import SMALL
from support.server import LiveServer

from nurikabe.cli import main
from nurikabe.web.server import serving

COOKIE_OF_1_0 = "nurikabe_player"


@pytest.fixture
def servers(tmp_path):
    with LiveServer(f"{tmp_path}/one.db") as one, LiveServer(f"{tmp_path}/other.db") as other:
        yield one, other


def name_at(browser, server, name=None):
    if name:
        ok(browser.put(f"{server.url}/api/player/name", json={"name": name}))
    return ok(browser.get(f"{server.url}/api/menu"))["player"]["name"]


@pytest.mark.parametrize("from_1_0", [False, True])
def test_each_server_keeps_its_own_player(servers, from_1_0):
    one, other = servers
    with Client(one.url) as browser:
        name_at(browser, one, "One")
        if from_1_0:
            for name in set(browser.cookies) - {COOKIE_OF_1_0}:
                del browser.cookies[name]
        name_at(browser, other, "Other")
        assert [name_at(browser, server) for server in servers] == ["One", "Other"]
        browser.delete(f"{other.url}/api/player")
        assert [name_at(browser, server) for server in servers] == ["One", None]


def test_a_script_that_knows_only_the_cookie_of_1_0_follows_its_player(servers):
    def send(token, method, route, **body):
        with Client(servers[0].url, cookies={COOKIE_OF_1_0: token} if token else {}) as script:
            return script.request(method, route, json=body or None)

    first, second = (
        send(None, "PUT", "/api/player/name", name=name).cookies[COOKIE_OF_1_0] for name in "AB"
    )
    code = ok(send(first, "POST", "/api/player/recovery-code"))["code"]
    recovered = send(second, "POST", "/api/player/recover", code=code).cookies[COOKIE_OF_1_0]
    assert ok(send(recovered, "GET", "/api/menu"))["player"]["name"] == "A"


def play(monkeypatch, usual_port, *arguments):
    """Runs the command up to where it would serve. Gives its result, and whether it got there."""
    served = []
    monkeypatch.setattr(serving, "DEFAULT_PORT", usual_port)
    monkeypatch.setattr(serving, "serve", lambda *_: served.append(True))
    result = CliRunner().invoke(main, ["play", "--no-browser", *map(str, arguments)])
    assert result.exit_code == 0, result.output
    return result, bool(served)


def port_of(server):
    return int(server.url.rpartition(":")[2])


def test_play_reuses_a_running_game_of_the_same_database(servers, monkeypatch, tmp_path):
    one, _ = servers
    result, served = play(monkeypatch, port_of(one), "--database", one.settings.database)
    assert (result.stdout, served) == (f"Nurikabe is already running, at {one.url}/menu\n", False)

    (tmp_path / "atoll.txt").write_text(SMALL.replace(". . .", "# . ."))
    arguments = [tmp_path / "atoll.txt", "--database", one.settings.database]
    result, served = play(monkeypatch, port_of(one), *arguments)
    assert not served
    with Client(one.url) as browser:
        link = browser.get(result.stdout.split()[-1]).url
        game = browser.begin(text=link.params["puzzle"], title=link.params["title"])
    assert (link.path, game["title"], game["marks"][1]) == ("/open", "atoll", "#..")


def test_play_says_what_another_port_means(servers, monkeypatch):
    one, other = servers
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setattr(serving, "_ASKING_SECONDS", 0.2, raising=False)
        for port in (port_of(other), silent.getsockname()[1]):
            result, served = play(monkeypatch, port, "--database", one.settings.database)
            assert served
            assert f"port {port} is taken, so the game has another address" in result.stderr
