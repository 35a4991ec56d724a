"""The daily follows the player's own calendar."""

import re
from contextlib import suppress

import pytest
from playwright.sync_api import expect
from support.browser import BoardDriver, assert_accessible, assert_large_targets, button
from support.waiting import eventually


def daily_card(page):
    return page.get_by_role("region", name="Daily puzzle")


def win(page, server):
    board = BoardDriver(page)
    board.shade(server.solution(board.game_id))


def to_menu(page):
    page.get_by_role("link", name="Go to the menu").click()


@pytest.mark.needs_a_server("a clock beside the page's")
def test_it_turns_at_local_midnight_in_an_open_tab(new_device, server):
    server.clock.set("2031-03-09T07:00:00Z")
    tokyo, los_angeles = (new_device(timezone_id=z) for z in ["Asia/Tokyo", "America/Los_Angeles"])
    tokyo.goto("/menu")
    expect(daily_card(tokyo)).to_contain_text("9 March")
    los_angeles.clock.install()
    los_angeles.goto("/menu")
    expect(daily_card(los_angeles)).to_contain_text("8 March")

    server.clock.advance(hours=1)
    los_angeles.clock.fast_forward("01:00:01")
    expect(daily_card(los_angeles)).to_contain_text("9 March")
    short_day = re.compile(r"Next in (23 hrs 0|22 hrs \d+) min")  # the clocks go forward today
    expect(daily_card(los_angeles)).to_contain_text(short_day)

    los_angeles.get_by_role("link", name="Past dailies").click()
    today = los_angeles.locator("[aria-current=date]")
    expect(today).to_contain_text("9 March")
    server.clock.advance(hours=23)

    def turned():  # the page may not have learnt yet when midnight is, so one leap may not do
        los_angeles.clock.fast_forward("23:00:01")
        with suppress(AssertionError):  # a leap too soon would time the page's request out
            expect(today).to_contain_text("10 March", timeout=5000)
            return True
        return False

    eventually(turned)


def test_a_streak_spans_midnight_and_a_past_daily_does_not_mend_it(phone, server):
    server.clock.set("2031-03-08T23:30:00Z")
    phone.goto("/menu")
    phone.get_by_role("link", name="Play the daily").click()
    BoardDriver(phone)
    server.clock.advance(hours=1)
    win(phone, server)
    expect(phone.get_by_text("daily 2031-03-08")).to_contain_text("1-day streak")
    to_menu(phone)
    phone.get_by_role("link", name="Play the daily").click()
    win(phone, server)
    expect(phone.get_by_text("daily 2031-03-09")).to_contain_text("2-day streak")

    server.clock.advance(days=2)
    to_menu(phone)
    expect(daily_card(phone)).to_contain_text("No streak, best 2")
    phone.get_by_role("link", name="Past dailies").click()
    expect(phone.get_by_role("link", name="9 March, solved on the day")).to_be_visible()
    expect(phone.get_by_role("link", name="12 March")).to_have_count(0)
    assert_accessible(phone)
    assert_large_targets(phone)
    phone.get_by_role("link", name="10 March, not played").click()
    win(phone, server)
    expect(phone.get_by_text("A past daily does not add to a streak.")).to_be_visible()
    to_menu(phone)
    expect(daily_card(phone)).to_contain_text("No streak, best 2")


@pytest.mark.needs_a_server("a clock beside the page's")
def test_a_finished_daily_left_open_leads_to_the_next(phone, server):
    server.clock.set("2031-04-08T22:00:00Z")
    phone.clock.install()
    phone.goto("/daily")
    win(phone, server)
    expect(phone.get_by_text("Next daily in")).to_have_text(re.compile(r"(2 hrs 0|1 hr \d+) min"))
    expect(button(phone, "Share")).to_be_in_viewport(ratio=1)
    expect(button(phone, "Play another")).to_be_in_viewport(ratio=1)
    server.clock.advance(hours=2)
    phone.clock.fast_forward("02:00:01")
    phone.get_by_role("link", name="Play today's daily").click()
    expect(phone.get_by_role("heading", level=1)).to_have_text("Daily 9 April")


def test_an_address_with_no_date_in_it_is_not_found(page, expected_errors):
    expected_errors.append("422")
    page.goto("/daily/2031-02-30")
    expect(page.get_by_text("There is no daily for such a date.")).to_be_visible()


def test_an_old_dailys_card_has_the_streak_of_that_day(page, server):
    server.clock.set("2031-05-01T12:00:00Z")
    addresses = []
    for _ in range(2):
        page.goto("/daily")
        win(page, server)
        expect(page.get_by_text("-day streak")).to_be_visible()
        addresses.append(page.url)
        server.clock.advance(days=1)
    page.goto(addresses[0])
    expect(page.locator("dt:text('Streak that day') + dd")).to_have_text("1 day")
