"""The one-file player in other languages. It speaks that of its file, not the browser's."""

import pytest
from playwright.sync_api import expect
from support.browser import BoardDriver
from support.commands import UNIQUE, UNIQUE_SEA
from support.languages import TOURED, Tour

from nurikabe import parse
from nurikabe.client.standalone import Playable, player_page

SEA = [cell for cell, sign in enumerate("".join(UNIQUE_SEA)) if sign == "#"]
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })"
STATUS_FITS = """() => {
  const status = document.querySelector(".player-status");
  return status.firstChild.offsetHeight <= status.offsetHeight;
}"""


@pytest.mark.parametrize("language", TOURED)
def test_the_player(new_device, tmp_path, language):
    tour = Tour(new_device, language, locale="en-GB", offline=True)
    page, file = tour.page, tmp_path / "pack.html"
    pack = [Playable(parse(UNIQUE), grade="hard"), Playable(parse("?.1"))]
    file.write_text(player_page(pack, language=language), encoding="utf-8")
    page.goto(file.as_uri())
    board = BoardDriver(page, tour.say("Board"))

    def stop(name):
        tour.stop(f"player-{name}")
        assert page.evaluate(STATUS_FITS)

    expect(tour.find("button", "Undo", "a tool")).to_be_visible()
    stop("start")
    board.tap(15)
    stop("begun")
    board.tap(16, 17, 22)
    expect(page.get_by_role("status")).to_have_attribute("data-tone", "bad")
    stop("broken")
    board.tap(22, 22, *(cell for cell in SEA if cell not in (15, 16, 17)))
    stop("solved")
    tour.find("button", "Play the next").tap()
    tour.find("button", "How to play").tap()
    stop("rules")
    page.keyboard.press("Escape")
    BoardDriver(page, tour.say("Board")).tap(1)
    expect(tour.find("button", "Play again")).to_be_visible()
    stop("last")
    page.add_init_script(NO_STORAGE)
    page.reload()
    expect(page.locator(".notice")).to_be_visible()
    stop("not-kept")
