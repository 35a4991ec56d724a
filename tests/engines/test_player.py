"""The one-file player, won from disk and in a frame of another site's page."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from selenium.webdriver import Keys
from support.commands import UNIQUE, UNIQUE_SEA, nurikabe, record_line
from support.waiting import eventually
from support.webdriver import Player

TITLE = '</script><img src=x onerror="document.title=1"> $title &amp; <!--'
SEA = [cell for cell, sign in enumerate("".join(UNIQUE_SEA)) if sign == "#"]
FRAME = '<iframe src="{}" {} style="width:480px;height:640px;border:0"></iframe>'
PAGE = '<!doctype html><link rel="icon" href="data:,"><body style="margin:0">'


@pytest.fixture
def pack(tmp_path):
    puzzles = record_line("a", UNIQUE, title=TITLE, grade="easy") + record_line("b", "?.\n..")
    result = nurikabe("render", "--title", TITLE, "-o", tmp_path / "pack.html", stdin=puzzles)
    assert result.exit_code == 0
    return tmp_path / "pack.html"


@pytest.fixture
def host(tmp_path):
    """A plain file server's port, and the paths that it was asked for."""
    asked = []

    class Files(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            asked.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever).start()
        yield server.server_port, asked
        server.shutdown()


def play_to_the_end(player, reopen):
    """`reopen` loads the page again, where progress is kept."""
    player.see(".board")
    player.see("h1", TITLE)
    assert player.run("return [document.title, document.images.length]") == [TITLE, 0]
    assert TITLE in player.run("return document.querySelector('option').text")
    player.drag([15, 16], [20 + 1, 20 + 2])
    player.see("[role=status]", "room for only")
    player.see("[data-layer=island-too-small]")
    player.press("u")
    player.see("[role=status]", "Islands finished: 0 of 4.")
    marks = player.marks()
    assert marks == "." * 15 + "##" + "." * 8
    if reopen:
        reopen()
        assert player.marks() == marks
        player.choose("Undo")
        assert "#" not in player.marks()
        player.choose("Redo")
    player.drag(*([cell] for cell in SEA if marks[cell] != "#"))
    player.see("[role=status]", "Solved in")
    player.see(".board[data-solved]")

    player.choose("Play the next")
    eventually(lambda: player.marks() == "....")
    player.press(Keys.HOME, Keys.PAGE_UP, Keys.DOWN, Keys.SPACE)
    player.see("[role=status]", "That was the last one!")
    if reopen:
        reopen()
        player.see("[role=status]", "That was the last one!")
        player.run("localStorage.clear()")


def test_from_disk(driver, pack):
    driver.get(pack.as_uri())
    play_to_the_end(Player(driver, ""), driver.refresh)


@pytest.mark.parametrize("place", ["disk", "same site", "sandbox"])
def test_in_a_frame(driver, pack, host, place):
    (port, asked), blog = host, pack.with_name("blog.html")
    sandbox = 'sandbox="allow-scripts"' * (place == "sandbox")
    blog.write_text(PAGE + FRAME.format(pack.name, sandbox))
    player = Player(driver, "")

    def open_blog():
        driver.switch_to.default_content()
        driver.get(blog.as_uri() if place == "disk" else f"http://127.0.0.1:{port}/blog.html")
        assert player.run("return document.activeElement.tagName") == "BODY"
        driver.switch_to.frame(0)

    open_blog()
    play_to_the_end(player, None if sandbox else open_blog)
    assert bool(player.showing("[role=alert]", "not keeping your progress")) == bool(sandbox)
    driver.switch_to.default_content()
    assert set(asked) == (set() if place == "disk" else {"/blog.html", "/pack.html"})
