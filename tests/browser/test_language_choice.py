"""Which language the page speaks, and what a change of it keeps."""

import pytest
from playwright.sync_api import expect
from support.browser import (
    SAMPLE,
    BoardDriver,
    assert_accessible,
    import_game,
    rows,
    start_game,
    stored,
)
from support.languages import translated

CATALOGUES = "**/words/*.json"


def choice(page):
    return page.get_by_role("combobox")


def expect_language(page, language):
    """In the settings."""
    expect(page.get_by_role("heading", level=1)).to_have_text(translated(language, "Settings"))
    expect(page.locator("html")).to_have_attribute("lang", language)


@pytest.mark.parametrize(
    ("liked", "language"),
    [(["de-AT"], "de"), (["fr-FR", "ja-JP", "de"], "ja"), (["fr"], "en"), (["en-US", "de"], "en")],
)
def test_the_page_follows_the_browser_and_fetches_only_that_language(page, liked, language):
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{ value: {liked} }})")
    fetched = []
    page.on("request", lambda request: fetched.append(request.url.partition("/words/")[2]))
    page.goto("/settings")
    expect_language(page, language)
    assert [*filter(None, fetched)] == ([] if language == "en" else [f"{language}.json"])


def test_a_choice_outranks_the_browser_holds_and_loses_no_game(page):
    board = import_game(page, SAMPLE)
    board.click("C1", "A2")
    board.press("u")
    address = page.url
    page.goto("/settings")
    expect(choice(page).locator("option")).to_have_text(
        ["Follow the browser", "English", "Deutsch", "日本語"]
    )
    choice(page).select_option(label="日本語")
    expect_language(page, "ja")
    expect(choice(page)).to_be_focused()
    page.reload()
    expect_language(page, "ja")
    expect(choice(page)).to_have_value("ja")
    assert_accessible(page)

    page.goto(address)
    board = BoardDriver(page, "盤面")
    assert board.marks() == rows("..#..")
    board.press("r")
    expect(board.cell("A2")).to_have_accessible_name("A2、黒マス")

    page.goto("/settings")
    choice(page).select_option("")
    expect_language(page, "en")


@pytest.mark.parametrize("failure", ["lost", "missing", "a hotspot's page"])
def test_without_its_catalogue_the_page_works_in_english(new_device, expected_errors, failure):
    expected_errors += ["net::ERR_", "404"]
    page = new_device(locale="de-DE")
    answer = {"status": 404 if failure == "missing" else 200, "body": "<h1>Log in</h1>"}
    page.route(
        CATALOGUES, lambda route: route.abort() if failure == "lost" else route.fulfill(**answer)
    )
    board = import_game(page, SAMPLE)
    board.click("C1")
    expect(board.cell("C1")).to_have_accessible_name("C1, sea")
    page.goto("/game/0123")
    expect(page.get_by_text("You have no such game.")).to_be_visible()


def test_a_language_that_cannot_be_loaded_is_not_chosen(page, outage):
    page.route(CATALOGUES, lambda route: route.abort())
    page.goto("/settings")
    choice(page).select_option("de")
    expect(page.get_by_role("alert")).to_contain_text("That language could not be loaded.")
    expect(choice(page)).to_have_value("")
    page.unroute(CATALOGUES)
    page.reload()
    expect_language(page, "en")


def test_a_choice_that_cannot_be_stored_says_so(page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    page.goto("/settings")
    choice(page).select_option("de")
    expect(page.get_by_text("This browser cannot save the choice")).to_be_visible()
    expect(choice(page)).to_have_value("")


@pytest.mark.needs_a_server("an outage")
def test_a_saved_games_title_follows_the_language_and_a_players_own_stays(page, outage):
    practice = stored(start_game(page, kind="practice", technique="corner"))
    own = stored(start_game(page, kind="imported", text="1 .", title="The corner"))
    assert practice["title"] == own["title"]  # as release 1.0 saved it too
    page.route("**/api/**", lambda route: route.abort())
    page.goto("/settings")
    choice(page).select_option("de")
    expect_language(page, "de")
    page.goto(f"/game/{practice['id']}")
    expect(page).to_have_title(f"Übung {translated('de', 'The corner')} · Nurikabe")
    page.goto(f"/game/{own['id']}")
    expect(page).to_have_title("The corner 1×2 · Nurikabe")
