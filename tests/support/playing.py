"""Playing a game to its end in Chromium, knowing only what the page shows."""

import json

from playwright.sync_api import expect

from support.browser import BoardDriver, button
from support.local import sea_of
from support.waiting import eventually

SAVE_OF = """(id) => Object.entries(localStorage)
  .find(([key]) => key.endsWith(`:game:${id}`))?.[1]"""


def saved(board):
    return json.loads(eventually(lambda: board.page.evaluate(SAVE_OF, board.game_id)))["value"]


def begin(page, preset):
    """From the menu."""
    page.locator(".preset", has_text=preset.capitalize()).click()
    return BoardDriver(page)


def take_a_hint(board):
    button(board.page, "Hint").click()
    asking = board.page.get_by_role("dialog")
    expect(asking.or_(board.page.locator(".panel", has_text="Where to look"))).to_be_visible()
    if asking.is_visible():
        button(board.page, "Show the hint").click()
    expect(board.page.locator(".panel")).to_contain_text("Where to look")
    eventually(lambda: "#" in board.marks() or board.press("h"))


def win(board):
    """Shades what is left, so it fails if a hint has shaded land."""
    marks = board.marks().replace("/", "")
    sea = [cell for cell in sea_of(saved(board)["game"]) if marks[cell] != "#"]
    board.shade(sea)
    expect(board.page.get_by_role("heading", name="Solved")).to_be_visible()


def to_the_menu(page):
    page.get_by_role("link", name="Go to the menu").click()
