"""My progress, the history of games, a game's longest pauses, and the daily's percentile."""

import re

import pytest
from playwright.sync_api import expect
from support.api import Client, ok, paint
from support.browser import (
    PHONE,
    BoardDriver,
    assert_accessible,
    assert_large_targets,
    button,
    expect_toast,
    held_requests,
    import_game,
    tap,
)
from support.local import sea_of

from bench.careers import career, export_of, solving, some_deals, steps_of, won

NOW = 1_930_132_800_000  # the server's clock


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def bring(page, played):
    assert page.request.post("/api/player/import", data=export_of(played)).ok


def open_a_year(page):
    bring(page, career(some_deals(), 80, 365, NOW))
    page.goto("/progress")
    expect(page.get_by_text("From the moves of your last 50 games.", exact=True)).to_be_visible()
    return page.request.get("/api/progress").json()


def uses(deal, technique):
    return sum(step.technique == technique for step in steps_of(deal.puzzle))


def assert_fits(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_newcomer_sees_no_way_in_until_a_win_and_an_empty_page_says_what_it_is_for(page):
    page.goto("/menu")
    expect(page.get_by_role("heading", name="New puzzle")).to_be_visible()
    expect(link(page, "My progress")).to_have_count(0)
    for address, words in [("/progress", "Solve a puzzle"), ("/progress/history", "not won a")]:
        page.goto(address)
        expect(page.get_by_text(words)).to_be_visible()
        assert_accessible(page)

    import_game(page, "3../.../1.1").shade([3, 4, 5, 7])
    link(page, "My progress").click()
    expect(page.locator(".progress-figures dd").first).to_have_text("1")
    assert_accessible(page)
    page.locator(".won-games a").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Replay")


@pytest.mark.parametrize(
    "device", [{}, {**PHONE, "viewport": {"width": 320, "height": 568}, "color_scheme": "dark"}]
)
def test_a_year_of_games_is_accessible_and_fits(new_device, device):
    page = new_device(**device)
    shown = open_a_year(page)
    expect(page.locator(".progress-figures dd").first).to_have_text("80")
    expect(page.locator(".small-month")).to_have_count(12)
    solid = page.locator(".small-days [data-look=solid]")
    expect(solid).to_have_count(len(shown["calendar"]["on_time"]))
    for summary in page.locator("summary").all():
        summary.click()
    for address in (None, "/progress/history"):
        if address:
            page.goto(address)
            expect(page.locator(".won-games li")).to_have_count(24)
        assert_accessible(page)
        assert_large_targets(page)
        assert_fits(page)
    page.goto("/menu")
    link(page, "My progress").click()
    page.get_by_role("link", name=re.compile(r"February 2031: \d+ solved on the day")).click()
    expect(page.get_by_role("heading", name="February 2031")).to_be_visible()


def test_a_chart_is_read_by_keys_by_pointer_and_as_a_table(page):
    open_a_year(page)
    recent = page.request.get("/api/progress/times?size=10x10-hard").json()["recent"]
    clocks = [f"{ms // 60_000}:{ms // 1000 % 60:02}" for ms in (g["elapsed_ms"] for g in recent)]
    page.get_by_label("Size and grade").first.select_option("10×10 hard")
    chart = page.get_by_role("slider", name="Times of the latest games")
    expect(chart).to_have_attribute("aria-valuemax", str(len(recent)))
    for key, at in [("Home", 0), ("ArrowRight", 1), ("End", -1), ("ArrowLeft", -2)]:
        chart.press(key)
        expect(chart).to_have_attribute("aria-valuetext", re.compile(f": {clocks[at]}, "))
    chart.click(position={"x": 1, "y": 50})
    expect(link(page, "Replay")).to_have_attribute("href", re.compile(recent[0]["id"]))
    page.get_by_text("Show as a table").first.press("Enter")
    table = page.get_by_role("table", name="Times of the latest games")
    expect(table.locator("td:nth-child(2)")).to_have_text(clocks[::-1])
    page.get_by_role("combobox", name="Show").select_option("By month")
    by_month = page.get_by_role("slider", name="Average time by month")
    expect(by_month).to_have_attribute("aria-valuetext", re.compile(r"^\w+ 2031: "))


def test_a_size_that_cannot_be_fetched_leaves_the_chart_as_it_was(page, outage):
    open_a_year(page)
    page.context.set_offline(True)
    size = page.get_by_role("combobox", name="Size and grade")
    size.select_option("5×5 easy")
    expect_toast(page, "cannot be reached")
    expect(size).to_have_value("7x7-medium")


@pytest.mark.needs_a_server("it answers a request in the server's place")
def test_games_that_are_counted_late_leave_the_other_cards_as_they_are(page):
    shown = open_a_year(page)
    early = {**shown, "skills": {**shown["skills"], "unstudied": 7}}
    with held_requests(page, "**/api/progress?*") as wait_for:
        page.route("**/api/progress?*", lambda route: route.fulfill(json=early), times=1)
        page.reload()
        expect(page.get_by_text("7 games are not counted yet.")).to_be_visible()
        span = page.get_by_role("combobox", name="Show")
        span.press("End")
        wait_for(1)
    expect(page.get_by_text("not counted yet")).to_have_count(0)
    expect(span).to_have_value("months")
    expect(span).to_be_focused()


def test_one_button_practises_the_weakest_technique(page):
    title = open_a_year(page)["skills"]["techniques"][0]["title"]
    expect(page.get_by_text(f"“{title}” holds you up most.")).to_be_visible()
    button(page, "Practise it").click()
    BoardDriver(page)
    expect(page.get_by_role("heading", level=1)).to_have_text(f"Practice {title}")


def test_the_history_turns_its_pages_goes_to_a_day_and_keeps_its_place(page):
    open_a_year(page)
    link(page, "All games").click()
    entries = page.locator(".won-games a")
    link(page, "Earlier games").click()
    expect(link(page, "Latest games")).to_be_visible()
    second_page = entries.first.get_attribute("href")
    entries.first.click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Replay")
    page.go_back()
    expect(entries.first).to_have_attribute("href", second_page)
    for day, words in [("2030-06-30", "Jun 2030"), ("1066-10-14", "You had won no game by then.")]:
        page.get_by_label("Go back to a day").fill(day)
        button(page, "Go").click()
        expect(page.get_by_text(words).first).to_be_visible()


def test_the_longest_pauses_follow_a_game_and_each_shows_its_step(new_device):
    page = new_device(**{**PHONE, "viewport": {"width": 390, "height": 844}})
    deal = next(deal for deal in some_deals() if uses(deal, "finished-island") >= 4)
    log = solving(deal, slow_at={"finished-island"})
    bring(page, [(won(deal, log, NOW, "paused"), log)])
    with held_requests(page, "**/pauses") as wait_for:
        page.goto("/game/paused")
        wait_for(1)
        place = link(page, "Replay").bounding_box()
    pauses = page.locator(".pauses a")
    expect(pauses).to_have_text(["0:40 Finished island"] * 3)
    assert link(page, "Replay").bounding_box() == place
    assert_accessible(page)
    assert_large_targets(page)

    tap(pauses.nth(1))
    caption = page.locator(".caption")
    expect(caption).to_contain_text("You thought for 0:40Pause 2 of 3")
    board = BoardDriver(page)
    before = board.marks()
    assert "conclusion" not in board.layers()
    page.keyboard.press("ArrowRight")
    expect(caption.get_by_role("heading")).to_have_text("Finished island")
    assert "conclusion" in board.layers()
    assert_accessible(page)
    page.reload()
    expect(caption.get_by_role("heading")).to_have_text("Finished island")
    page.keyboard.press("End")
    expect(caption).to_contain_text("What you did nextPause 3 of 3Shaded")
    assert board.marks().count("#") > before.count("#")
    page.get_by_role("link", name="Take the lesson").click()
    expect(page).to_have_url(re.compile("/learn/finished-island$"))


@pytest.mark.needs_a_server("other players")
def test_the_dailys_cards_give_the_percentile(page, server):
    def win(post, seconds):
        game = post("/api/games", {"kind": "daily"})
        server.clock.advance(seconds=seconds)
        strokes = [paint(seconds * 1000, sea=sea_of(game))]
        post(f"/api/games/{game['id']}/strokes", {"seq": 0, "strokes": strokes})

    server.clock.set("2031-05-05T12:00:00Z")  # a daily that no other test plays
    win(lambda route, body: page.request.post(route, data=body).json(), 45)
    for seconds in range(20, 120, 10):
        with Client(server.url) as other:
            win(lambda route, body: ok(other.post(route, json=body)), seconds)
    page.goto("/menu")
    line = page.get_by_text("You were faster than 70% of 10 other solvers.")
    expect(line).to_be_visible()
    assert_accessible(page)
    link(page, "See your result").click()
    expect(page.get_by_role("region", name="Result").locator(line)).to_be_visible()
