"""The menu, a game, the reading pages and the settings, toured in each language."""

import json

import pytest
from playwright.sync_api import expect
from support.browser import DESKTOP, SAMPLE, SAMPLE_SEA, BoardDriver, held_requests, stored
from support.languages import TOURED, Tour
from support.waiting import eventually

pytestmark = pytest.mark.parametrize("language", TOURED)

SITE_NAME = {"puzz", "link"}


class Player(Tour):
    def board(self):
        return BoardDriver(self.page, self.say("Board"))

    def begin(self, **request):
        game = self.page.request.post("/api/games", data=request).json()
        self.page.goto(f"/game/{game['id']}")
        return self.board()

    def bring(self, grid=SAMPLE):
        return self.begin(kind="imported", text=grid.replace("/", "\n"))

    def see(self, name, message, context=None, **slots):
        """Stops once this text shows."""
        self.wait_for(message, context, **slots)
        self.stop(name, SITE_NAME)


def test_the_menu_and_the_reading_pages(new_device, language):
    tour = Player(new_device, language)
    page = tour.page
    page.goto("/menu")
    tour.see("welcome", "Start playing")
    tour.press("Custom size")
    page.get_by_role("combobox").last.select_option("ring")
    for side in page.get_by_role("spinbutton").all():
        side.fill("30")
    expect(page.locator(".objection")).to_be_visible()
    tour.stop("custom")
    tour.leave_dialog()

    tour.begin(kind="custom", rows=7, cols=7, grade="easy", character="dense")
    tour.see("custom-game", "Many small islands")
    tour.begin(kind="practice", technique="island-exit")
    tour.see("practice-game", "An island's only exit")
    tour.bring()
    page.goto("/daily")
    tour.board().click(0)
    page.goto("/menu")
    tour.see("menu", "Resume the daily")
    page.locator(".resume button").first.press("Enter")
    tour.see("discard", "Discard this game?")

    page.goto("/daily/archive")
    tour.see("archive", "begun", "under a day in the calendar")
    page.goto("/how-to-play")
    tour.see("how-to-play", "Common questions")


def test_a_game(new_device, language):
    tour = Player(new_device, language)
    page, board = tour.page, tour.bring()
    tour.see("game", "Tap to shade the sea, again for a dot.")
    board.shade({0, 1, 5, 10, 11, 15, 16, 7})
    tour.stop("broken-rules")
    assert board.layers() >= {"pool", "island-too-small"}
    board.press("c")
    expect(page.locator("[data-layer=mistake]")).to_have_count(1)
    tour.stop("checked")
    tour.press("Restart")
    tour.see("restarted", "The board is cleared. Undo brings it back.")
    board.press("d", "t")
    board.click("A1")
    tour.see("trial", "Trying an idea")
    tour.press("Discard", "a trial's marks")
    tour.stop("trial-discarded")
    board.press("d")
    tour.press("More")
    tour.see("more", "Show the timer")
    tour.press("Share, print or edit")
    tour.see("outlets", "Link to play")
    page.evaluate("window.print = () => {}")
    tour.press("Print the puzzle")
    expect(page.locator(".print-sheet")).to_be_attached()
    tour.stop("printed", SITE_NAME)
    tour.leave_dialog()
    tour.press("Pause", "the game")
    tour.see("paused", "Paused")
    tour.press("Resume", "after a pause")
    board.shade(SAMPLE_SEA)
    tour.see("won", "Solved", "the heading of a won game")

    tour.bring("?..../...../...../...../....2")
    tour.see("terms", "A question mark is an island of any size.")


def test_with_a_mouse(new_device, language):
    tour = Player(new_device, language, **DESKTOP, has_touch=False, is_mobile=False)
    tour.page.goto("/menu")
    tour.see("wide-welcome", "Try it here. Click the cell between the two 3s.")
    tour.bring()
    tour.see("wide-game", "Drag; from a number, lays dots")


def test_a_daily_won(new_device, server, language):
    tour = Player(new_device, language)
    board = tour.begin(kind="daily", zone="UTC")
    board.shade(server.solution(board.game_id))
    expect(tour.page.locator(".finish-next time")).to_be_visible()
    tour.stop("daily-won")
    tour.page.goto("/menu")
    tour.see("menu-solved", "See your result")


def test_the_settings_and_the_players_data(new_device, language, tmp_path, expected_errors):
    expected_errors.append("404")
    tour = Player(new_device, language)
    page = tour.page
    tour.bring()
    page.goto("/settings")
    tour.see("settings", "Export my data")
    with page.expect_download() as download:
        tour.press("Export my data")
    exported = json.loads(download.value.path().read_text())
    exported["games"].append({})
    file = tmp_path / "player.json"
    file.write_text(json.dumps(exported))
    page.locator("[type=file]").set_input_files(file)
    expect(page.get_by_role("status").last).to_contain_text("strokes")
    tour.stop("imported", {"strokes"})
    page.reload()
    tour.press("Delete my data")
    tour.see("delete", "Delete your data?")
    tour.press("Delete")
    tour.see("deleted", "Your data has been deleted.")
    page.goto("/game/0123")
    tour.see("no-game", "You have no such game.")


@pytest.mark.needs_a_server("ranks and recovery codes")
def test_ranks_and_other_devices(new_device, server, language, expected_errors):
    expected_errors += ["403", "404", "422"]
    tour = Player(new_device, language)
    page, board = tour.page, tour.begin(kind="preset", preset="hard")
    tour.stop("ranked")
    server.clock.advance(minutes=12)
    stroke = {"kind": "paint", "sea": sorted(server.solution(board.game_id)), "ms": 700_000}
    page.request.post(f"/api/games/{board.game_id}/strokes", data={"seq": 0, "strokes": [stroke]})
    page.reload()
    tour.see("ranked-won", "Your first personal best!")
    page.goto("/leaderboards")
    tour.see("leaderboards", "Anonymous")

    page.goto("/settings")
    tour.find("textbox", "Display name").fill("\N{BRAILLE PATTERN BLANK}")
    tour.press("Save name")
    tour.see("bad-name", "A name needs a character that can be seen.")
    tour.press("Make a recovery code")
    tour.see("recovery-code", "Your recovery code")
    code = page.locator(".recovery-code").inner_text()
    tour.leave_dialog()
    tour.press("Make a recovery code")
    tour.see("replace-code", "Replace your code?")

    other = Player(new_device, language)
    board = other.bring()
    other.page.request.delete(f"/api/games/{board.game_id}")
    board.click("A1")
    other.see("gone", "This game is gone")
    other.bring()
    other.page.goto("/settings")
    other.find("textbox", "Recovery code").fill("0000")
    other.press("Use code")
    other.see("bad-code", "No player has that recovery code. Check it for typos.")
    other.find("textbox", "Recovery code").fill(code)
    other.press("Use code")
    other.see("switch", "Switch to that player?")
    other.page.goto("/daily/2040-01-01")
    other.see("not-yet", "This page could not open")
    other.page.goto("/nowhere")
    other.see("no-page", "There is no such page.")


@pytest.mark.needs_a_server("outages")
def test_outages(new_device, language, outage, expected_errors):
    expected_errors += ["409", "500"]
    tour = Player(new_device, language)
    page = tour.page
    page.goto("/menu")
    with held_requests(page, "**/api/games"):
        tour.press("Start playing")
        tour.see("getting-ready", "Charting the islands…")
    tour.board()

    board = tour.bring()
    page.context.set_offline(True)
    board.click("A1")
    board.press("c")
    tour.see("offline-game", "Check needs a connection.")
    page.context.set_offline(False)
    eventually(lambda: stored(board)["seq"])
    page.route("**/api/**", lambda route: route.fulfill(status=500))
    elsewhere = {"seq": 1, "strokes": [{"kind": "paint", "sea": [2]}]}
    page.request.post(f"/api/games/{board.game_id}/strokes", data=elsewhere)
    board.click("B1")
    tour.see("faulty-game", "The server is in trouble. Play on: your game is saved on this device.")
    page.unroute("**/api/**")
    tour.see("conflict", "Add my marks")

    page.route("**/api/**", lambda route: route.abort())
    board.click("A1")
    board.shade(SAMPLE_SEA - {2})
    tour.see("offline-won", "Solved", "the heading of a won game")
    page.goto("/menu")
    tour.see("offline-menu", "You are offline")
    page.goto("/leaderboards")
    tour.see("offline-leaderboards", "This page will fill as soon as it can.")
    page.goto("/settings")
    tour.see("offline-settings", "Your name and your data need a connection.")
