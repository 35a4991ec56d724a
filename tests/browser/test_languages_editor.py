"""The editor and the reading of a picture, toured in each language."""

import json

import pytest
from PIL import Image
from playwright.sync_api import expect
from support.boards import drawn
from support.browser import DESKTOP, SAMPLE
from support.editor import SAMPLE_TEXT, VERDICTS, drop, hand_over
from support.languages import TOURED, Tour
from support.photos import SMALL, SMALL_MARKS, board, overwritten, png
from support.waiting import PATIENCE

from nurikabe import Puzzle
from nurikabe.web.routes import editor as routes
from nurikabe.web.routes import pictures

pytestmark = pytest.mark.parametrize("language", TOURED)

FORMATS = {"puzz", "link", "Penpa", "janko", "at", "LEGUP", "CodinGame", "html", "txt"}
ALLOWED = {*FORMATS, "Atoll", "atoll", "nurikabe", "zs"}


@pytest.fixture(autouse=True)
def _time_enough(monkeypatch):
    monkeypatch.setattr(routes, "VERDICT_SECONDS", PATIENCE)


class Setter(Tour):
    def see(self, name, message, context=None, **slots):
        """Stops once this text shows, and nothing is being worked out."""
        self.wait_for(message, context, **slots)
        expect(self.page.locator(".working")).to_have_count(0)
        self.stop(f"editor-{name}", ALLOWED)

    def bring(self, text):
        self.page.goto("/editor")
        self.page.get_by_label(self.say("Link or text")).fill(text)
        self.press("Open", "a verb")

    def draft(self, grid, **fields):
        self.bring(json.dumps({"title": "Atoll", "grid": grid.split("/"), **fields}))
        expect(self.page.get_by_role("grid")).to_be_visible()


def test_making_a_puzzle(new_device, language):
    tour = Setter(new_device, language)
    page = tour.page
    page.goto("/editor")
    tour.see("start", "Make a puzzle")
    tour.press("Start")
    tour.see("empty", "An empty grid")
    page.keyboard.press("2")
    tour.see("unreached", "No solution")
    tour.press("More")
    tour.see("more", "Make a copy")
    tour.press("Name and size")
    tour.see("details", "Columns")
    tour.leave_dialog()

    tour.press("Fill in the rest")
    tour.see("fill", "Grade")
    tour.press("Fill in")
    tour.see("filled", "Use it")
    tour.press("Use it")
    tour.see("unique", "One solution")
    tour.press("Explain")
    tour.see("explain", "Walk-through")

    tour.draft("?3.../...../...../...../.....")
    tour.see("conflict", "The {clue} at {cell}", "a sentence's first subject", clue="?", cell="A1")
    tour.press("Fill in the rest")
    tour.press("Fill in")
    expect(page.get_by_text("A1").filter(visible=True).first).to_be_visible()
    tour.see("clash", "Grade")

    tour.draft(SAMPLE.replace("4", "3"))
    tour.see("several", "Several solutions")
    tour.press("Solve")
    tour.see("one-of-them", "This is one of them.", "of several solutions")
    tour.press("Make it unique")
    tour.see("repairs", "The solver has proved that each of these leaves exactly one solution.")

    page.goto("/editor")
    tour.see("drafts", "Kept in this browser")
    page.locator(".resume .icon-button").first.click()
    tour.see("discard", "Discard this draft?")


def test_sharing(new_device, language):
    tour = Setter(new_device, language)
    page = tour.page
    tour.draft(SAMPLE, marks=["#.#..", *["....."] * 4])
    tour.see("marked", "One solution")
    tour.press("Solve")
    tour.see("wrong-marks", "One solution")
    tour.press("Share")
    tour.see("share", "Link to play")
    with page.expect_download() as started:
        tour.press("Web page")
    assert f'<html lang="{language}"' in started.value.path().read_text(encoding="utf-8")
    page.get_by_label(tour.say("Code to embed"), exact=True).scroll_into_view_if_needed()
    left_out = "The {format} format cannot hold your marks."
    tour.see("downloaded", left_out, format=tour.say("Web page"))

    wide = Setter(new_device, language, **DESKTOP, is_mobile=False, has_touch=False)
    wide.draft(SAMPLE.replace("4", "3"))
    wide.see("wide", "Several solutions")


def test_opening(new_device, language, expected_errors):
    expected_errors.append("422")
    tour = Setter(new_device, language)
    page = tour.page
    record = json.dumps({"grid": SAMPLE.split("/")})
    tour.bring("\n".join([record] * 25 + ['{"grid": ["1 2", "3"]}']))
    tour.see("partly", "Open the rest")
    tour.press("Open the rest")
    tour.see("chooser", "Find by name")
    page.goto("/editor")
    tour.see("start", "Make a puzzle")
    drop(page, {"Atoll.txt": "1" * (2**20 + 1), "atoll.txt": SAMPLE_TEXT})
    tour.see("too-large", "Skip this file")
    for name, link in (("no-size", "nurikabe/7"), ("cut", "nurikabe/7/7/3i4q")):
        page.goto(f"/open?puzzle={link}")
        tour.see(name, "This link may have been changed or cut short.")
    page.goto("/editor/none")
    tour.see("gone", "This browser has no such draft. To pass a puzzle on, use its Share button.")


@pytest.mark.needs_a_server("it breaks the connection, and shortens the server's limit")
def test_no_verdict(new_device, language, outage, monkeypatch):
    tour = Setter(new_device, language)
    tour.page.route(VERDICTS, lambda route: route.abort())
    tour.bring(str(Puzzle(26, 26, {(3, 3): 220, (4, 4): 221})))
    tour.see("trouble", "No verdict")
    tour.page.unroute(VERDICTS)
    monkeypatch.setattr(routes, "VERDICT_SECONDS", 0.01)
    tour.press("Try again")
    tour.see("cut-short", "Look longer")


@pytest.mark.needs_a_server("only a server reads pictures")
def test_reading_a_picture(new_device, language, expected_errors, monkeypatch):
    expected_errors.append("422")
    tour = Setter(new_device, language)
    page = tour.page

    def show(image):
        page.goto("/editor/picture")
        tour.see("picture", "Take a photo")
        hand_over(page, "drop", png(image))

    show(Image.new("RGB", (300, 200), "pink"))
    expect(page.get_by_role("alert")).to_be_visible()
    tour.see("no-grid", "Take a photo")
    show(board(SMALL, SMALL_MARKS))
    tour.see("read", "One solution")
    tour.press("More")
    tour.see("read-more", "Open in the editor")
    show(overwritten(board(), (2, 4), "9"))
    tour.see("misread", "No solution")
    show(overwritten(board(drawn("3..../...../...../...../....4")[0]), (2, 2), "K"))
    tour.see("doubt", "What is at {cell}?", cell="C3")
    monkeypatch.setattr(pictures, "can_read_pictures", lambda: False)
    page.goto("/editor/picture")
    tour.see("not-installed", "Type the puzzle in")
