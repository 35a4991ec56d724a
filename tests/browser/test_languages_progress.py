"""Progress, assists, challenges, the weekly giant and packs, in each language."""

from dataclasses import replace
from secrets import token_hex

import pytest
from playwright.sync_api import expect
from support.browser import SAMPLE, SAMPLE_SEA, BoardDriver
from support.languages import TOURED, Tour

from bench.careers import career, export_of, solving, some_deals, won
from nurikabe.game.challenges import PACE_READINGS, Challenge
from nurikabe.game.deals import Rival
from nurikabe.model.puzzle import read_grid

NOW = 1_930_132_800_000  # the server's clock
PUZZLE = read_grid("\n".join(" ".join(row) for row in SAMPLE.split("/")))
NAME = ["Maximiliane"]


@pytest.fixture(params=TOURED)
def tour(request, new_device):
    return Tour(new_device, request.param)


def stop(tour, name, selector, allowed=()):
    expect(tour.page.locator(selector).first).to_be_visible()
    tour.stop(name, allowed)


def bring(page, played):
    assert page.request.post("/api/player/import", data=export_of(played)).ok


def link_from(name, seconds):
    rival = Rival(name, 1000 * seconds, 2, True, (50,) * PACE_READINGS)
    return f"/challenge?c={Challenge(PUZZLE, 'easy', rival).code()}"


def test_progress(tour):
    page = tour.page
    page.goto("/progress")
    stop(tour, "progress-empty", ".lede")
    page.goto("/progress/history")
    stop(tour, "history-empty", ".vacant")

    bring(page, career(some_deals(), 30, 365, NOW))
    page.goto("/progress")
    studied = tour.say("From the moves of your one game.", count=30)
    if tour.language != TOURED[0]:
        expect(page.get_by_text(studied, exact=True)).to_be_visible()
    stop(tour, "progress", ".practice-offer")
    page.locator("select").last.select_option("months")
    page.locator("details").evaluate_all("all => all.forEach((each) => { each.open = true; })")
    tour.stop("progress-tables")
    page.goto("/progress/history")
    stop(tour, "history", ".won-games")

    deal = some_deals()[3]
    log = solving(deal, slow_at={"finished-island"}, wrong_at={"finished-island"})
    game = won(replace(deal, kind="custom", title="A little harder"), log, NOW, token_hex(8))
    bring(page, [(game, log)])
    page.goto(f"/game/{game.id}")
    page.locator(".pauses a").last.scroll_into_view_if_needed()
    tour.stop("pauses-card")
    page.locator(".pauses a").first.click()
    stop(tour, "pause", ".caption input")
    for key in ("ArrowRight", "End"):
        page.keyboard.press(key)
        tour.stop(f"pause-{key}")


def test_challenges_and_assists(tour, expected_errors):
    page = tour.page
    expected_errors.append("422")
    page.goto(link_from(None, 60)[:-9])
    stop(tour, "challenge-cut", "main h1")
    page.goto(link_from(*NAME, 3600))
    stop(tour, "challenge", ".challenge-card", NAME)
    tour.find("button", "Start the clock").click()
    board = BoardDriver(page, tour.say("Board"))

    tour.find("button", "More").press("Enter")
    tour.find("button", "Assists").press("Enter")
    stop(tour, "assists", "dialog .toggle", NAME)
    for switch in reversed(page.locator("dialog").get_by_role("switch").all()):
        switch.press("Space")
    expect(tour.find("button", "Turn it on")).to_be_visible()
    tour.stop("assists-cost", NAME)
    tour.find("button", "Turn it on").press("Enter")
    expect(page.locator("dialog")).to_have_count(1)
    page.keyboard.press("Escape")
    board.click("C1", "A5", "B2")
    stop(tour, "race", "[data-layer=reach]", NAME)

    board.shade(SAMPLE_SEA - {2, 20})
    stop(tour, "challenge-results", ".challenge-results", NAME)
    tour.find("button", "Send your time back").press("Enter")
    stop(tour, "challenge-offer", "dialog form", NAME)
    tour.find("button", "Make the link").press("Enter")
    stop(tour, "challenge-link", ".challenge-message", NAME)
    page.goto(link_from(None, 0))
    stop(tour, "challenge-known", ".challenge-results")


def test_the_weekly_giant_and_packs(tour):
    page = tour.page
    grids = [[f"{size}{' .' * size}"] for size in range(1, 51)]
    pack = page.request.post("/api/packs", data={"puzzles": [{"grid": each} for each in grids]})
    page.goto(f"/pack/{pack.json()['id']}")
    tour.find("button", "Play the first").click()
    BoardDriver(page, tour.say("Board")).shade({1})
    stop(tour, "pack-won", ".finish")
    tour.find("button", "Next in the pack").press("Enter")
    expect(page.get_by_role("gridcell")).to_have_count(3)
    tour.find("link", "Back to the pack").press("Enter")
    stop(tour, "pack", ".pack-header")
    tour.find("button", "Remove the pack").press("Enter")
    stop(tour, "pack-removal", "dialog")
    page.goto("/more")
    page.locator("summary").click()
    stop(tour, "more", ".tiles")
