"""“Beat my time”, from one player's win to a friend's."""

import re

import pytest
from playwright.sync_api import expect
from support.browser import (
    PHONE,
    SAMPLE,
    SAMPLE_SEA,
    BoardDriver,
    assert_accessible,
    assert_large_targets,
    button,
    double_tap,
    import_game,
)

from nurikabe.game.challenges import PACE_READINGS, Challenge
from nurikabe.game.deals import Rival
from nurikabe.model.puzzle import read_grid

NAME = "<img src=x onerror=a()>"


def link_to_beat(seconds):
    puzzle = read_grid("\n".join(" ".join(row) for row in SAMPLE.split("/")))
    rival = Rival(NAME, 1000 * seconds, 2, True, (50,) * PACE_READINGS)
    return f"/challenge?c={Challenge(puzzle, 'easy', rival).code()}"


def bars(page):
    return page.locator(".race").get_by_role("progressbar")


def test_a_win_becomes_a_link_that_opens_the_same_puzzle(phone, new_device):
    board = import_game(phone, SAMPLE)
    board.shade(SAMPLE_SEA)
    button(phone, "Challenge a friend").click()
    phone.get_by_label("Your name").fill(NAME)
    assert_accessible(phone)
    double_tap(button(phone, "Make the link"))
    time, link = re.search(
        r"in (\S+)\..* (http\S+)", phone.locator(".challenge-message").inner_text()
    ).groups()
    assert_accessible(phone)

    friend = new_device()
    friend.goto(link)
    expect(friend.get_by_role("heading", level=1)).to_have_text(f"{NAME} challenges you")
    expect(friend.get_by_role("definition").first).to_have_text(time)
    assert friend.get_by_role("grid").count() == 0
    button(friend, "Start the clock").click()
    assert BoardDriver(friend).grid.inner_text() == board.grid.inner_text()

    BoardDriver(friend).shade(SAMPLE_SEA)
    button(friend, "Send your time back").click()
    button(friend, "Make the link").press("Enter")
    phone.goto(friend.locator(".challenge-message > span").inner_text())
    expect(phone.get_by_text("You have solved this puzzle already.")).to_be_visible()
    results = phone.get_by_role("table", name="Both results").get_by_role("row")
    expect(results.nth(1)).to_have_text(f"You{time}0No")
    expect(results.nth(2)).to_contain_text("Your friend")
    assert_accessible(phone)
    assert_large_targets(phone)


def test_a_friend_races_the_bar_and_sees_both_results(new_device):
    friend = new_device(**PHONE, color_scheme="dark")
    friend.goto(link_to_beat(3600))
    expect(friend.get_by_text("That time was set with help")).to_be_visible()
    assert_accessible(friend)
    assert_large_targets(friend)
    double_tap(button(friend, "Start the clock"))
    board = BoardDriver(friend)
    expect(friend.get_by_text("Time to beat: 1:00:00")).to_be_visible()
    expect(bars(friend).last).to_have_attribute("aria-valuenow", "50")
    for cell in ("A1", "C1"):  # wrong or right, the bar cannot tell
        board.click(cell)
        expect(bars(friend).first).to_have_attribute("aria-valuenow", "7")
        board.press("u")
    assert_accessible(friend)

    friend.goto(link_to_beat(3600))
    friend.get_by_role("link", name="Resume your game").click()
    BoardDriver(friend).shade(SAMPLE_SEA)
    expect(friend.get_by_text(re.compile("You were faster by (59:|1:00:00)"))).to_be_visible()
    results = friend.get_by_role("table", name="Both results").get_by_role("row")
    expect(results.nth(1)).to_have_text(re.compile(r"You0:\d\d0No"))
    expect(results.nth(2)).to_have_text(f"{NAME}1:00:002Yes")
    expect(button(friend, "Send your time back")).to_be_visible()
    assert friend.locator("main img").count() == 0
    assert_accessible(friend)
    friend.goto(link_to_beat(3600))
    expect(friend.get_by_role("link", name="See both results")).to_be_visible()


def test_the_race_can_be_left_out_and_lost(page):
    page.goto(link_to_beat(0))
    page.get_by_label("Race their progress").uncheck()
    button(page, "Start the clock").click()
    board = BoardDriver(page)
    expect(page.get_by_role("timer")).not_to_have_text("0:00")
    assert bars(page).count() == 0
    button(page, "More").click()
    button(page, "Show the race").press("Enter")
    expect(bars(page).last).to_have_attribute("aria-valuenow", "100")
    board.shade(SAMPLE_SEA)
    expect(page.get_by_text("was faster by")).to_contain_text(NAME)


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda link: link[:-20], "cut short"),
        (lambda link: "/challenge", "cut short"),
        (lambda link: link[:30] + link[30:40].swapcase() + link[40:], "has been changed"),
    ],
)
def test_a_damaged_link_says_what_is_wrong(page, expected_errors, damage, words):
    expected_errors.append("422")
    page.goto(damage(link_to_beat(60)))
    expect(page.get_by_text("This challenge link")).to_contain_text(words)
    assert_accessible(page)
