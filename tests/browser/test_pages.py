"""Settings, the player's data, and what holds for every page."""

import json

import pytest
from playwright.sync_api import expect
from support.browser import (
    PHONE,
    SAMPLE,
    SERVERLESS,
    assert_accessible,
    assert_large_targets,
    button,
    expect_toast,
    import_game,
    tap,
)


@pytest.mark.needs_a_server("a recovery code")
def test_a_recovery_code_carries_progress_and_data_can_be_taken_or_deleted(
    new_device, expected_errors
):
    old = new_device(permissions=["clipboard-read", "clipboard-write"])
    game_id = import_game(old, SAMPLE).game_id
    old.goto("/settings")
    button(old, "Make a recovery code").click()
    button(old, "Copy the code").click()
    expect_toast(old, "Copied")
    code = old.evaluate("navigator.clipboard.readText()")

    new = new_device()
    new.goto("/settings")
    expected_errors.append("403")
    new.get_by_label("Recovery code").fill(code[::-1])
    button(new, "Use code").click()
    expect_toast(new, "No player has that recovery code")
    assert new.request.post("/api/games", data={"kind": "imported", "text": "1 ."}).ok
    new.get_by_label("Recovery code").fill(code)
    button(new, "Use code").click()
    warning = "leave behind 1 unfinished game. To be able to come back, cancel and make a recovery"
    expect(new.get_by_role("dialog")).to_contain_text(warning)
    button(new, "Switch").click()
    expect(new.get_by_role("link", name="Your puzzle")).to_have_attribute(
        "href", f"/game/{game_id}"
    )

    button(old, "Close").click()
    with old.expect_download() as download:
        button(old, "Export my data").click()
    assert [game["id"] for game in json.loads(download.value.path().read_text())["games"]] == [
        game_id
    ]
    button(old, "Delete my data").click()
    button(old, "Delete").click()
    expect(button(old, "Start playing")).to_be_visible()
    assert old.evaluate("Object.keys(localStorage)") == []


def test_the_theme_follows_the_system_until_one_is_chosen(new_device):
    page = new_device(color_scheme="dark")
    page.goto("/settings")
    expect(page.locator("html")).to_have_css("background-color", "rgb(16, 24, 30)")
    page.get_by_role("radio", name="Light").check()
    page.reload()
    expect(page.locator("html")).to_have_css("background-color", "rgb(245, 241, 232)")
    expect(button(page, "Export my data")).to_be_visible()
    assert_accessible(page)


def test_pages_fit_a_phone_and_pass_axe_in_the_dark(new_device):
    page = new_device(**PHONE, color_scheme="dark")
    board = import_game(page, SAMPLE)
    board.press("t", "Space")
    assert_accessible(page)
    tap(page.get_by_role("link", name="Menu"))
    landmarks = {
        "Play": "New puzzle",
        "How to play": "Common questions",
        "Leaders": "Puzzles solved",
        "Settings": "Your data",
    }
    if SERVERLESS:
        del landmarks["Leaders"]
    for link, heading in landmarks.items():
        tap(page.get_by_role("navigation").get_by_role("link", name=link, exact=True))
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert_large_targets(page)
        assert_accessible(page)
