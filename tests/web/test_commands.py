import signal
import socket

import psutil
import pytest
from click.testing import CliRunner
from support.api import Client, ServerProcess
from support.deals import SMALL
from support.waiting import eventually

from nurikabe.cli import main
from nurikabe.web.server import serving


def test_play_opens_a_browser_on_its_puzzle_and_ctrl_c_ends_it_quietly(tmp_path):
    puzzle, browser, opened = (tmp_path / name for name in ("puzzle.txt", "browser", "opened"))
    puzzle.write_text(SMALL)
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o700)
    home = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path), "NURIKABE_DATABASE": ""}

    with ServerProcess("play", puzzle, BROWSER=str(browser), **home) as served:
        assert served.url.startswith("http://127.0.0.1:")
        assert eventually(lambda: opened.exists() and opened.read_text()).strip() == served.url
        with Client(served.url) as client:
            assert client.menu()["featured"]
            assert client.begin("featured")["grid"] == SMALL.splitlines()
        workers = eventually(psutil.Process(served.process.pid).children)
        served.process.send_signal(signal.SIGINT)
        assert served.process.wait() == 0
        assert served.process.stderr.read() == ""
        assert not any(worker.is_running() for worker in workers)
    assert list(tmp_path.rglob("nurikabe/nurikabe.sqlite3"))


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("serve --port {port}", "cannot listen on 127.0.0.1 port"),
        ("serve --database mysql:///games", "sqlite:// or postgresql://"),
        ("play {folder}/impossible.txt", "no solution"),
        ("play {folder}/absent.txt", "absent.txt"),
        ("moderate list", "there is no database at"),
    ],
)
def test_what_cannot_start_says_why_in_a_line(arguments, cause, taken_port, tmp_path):
    (tmp_path / "impossible.txt").write_text("1 1\n. .")
    arguments = [each.format(port=taken_port, folder=tmp_path) for each in arguments.split()]
    result = CliRunner().invoke(main, arguments, env={"NURIKABE_DATABASE": f"{tmp_path}/games.db"})
    assert (result.exit_code, result.stderr.count("\n")) == (2, 1)
    assert cause in result.stderr


def test_without_a_port_any_free_one_will_do(taken_port, monkeypatch):
    monkeypatch.setattr(serving, "DEFAULT_PORT", taken_port)
    with serving.listen("127.0.0.1", None) as listener:
        assert listener.getsockname()[1] != taken_port


@pytest.mark.skipif(not hasattr(psutil.Process, "cpu_affinity"), reason="cores cannot be chosen")
def test_the_server_keeps_to_one_core_and_its_solvers_do_not(tmp_path):
    cores = psutil.Process().cpu_affinity()
    with ServerProcess("serve", "--database", tmp_path / "games.sqlite3") as served:
        server = psutil.Process(served.process.pid)
        solver = eventually(server.children)[0]
        assert eventually(lambda: solver.cpu_affinity() == cores)
        assert len(server.cpu_affinity()) == (1 if psutil.LINUX else len(cores))
