"""From a picture to a game: choosing, pasting or dropping it, and correcting its reading."""

import random

import pytest
from PIL import Image
from playwright.sync_api import expect
from support.boards import drawn
from support.browser import (
    SAMPLE,
    BoardDriver,
    assert_accessible,
    assert_large_targets,
    button,
    import_game,
    tap,
)
from support.editor import Editor, hand_over
from support.photos import SMALL, SMALL_MARKS, board, opened, overwritten, png

from bench.pictures import scenes
from nurikabe import read_picture
from nurikabe.web.routes import pictures
from nurikabe.web.settings import MAX_BODY_BYTES

pytestmark = pytest.mark.needs_a_server("only a server reads pictures")

READ = "**/api/pictures/read"
MARKED = "..#+./..###/...../...../....."


@pytest.fixture(scope="module")
def marked():
    return png(board(SMALL, SMALL_MARKS))


def choose(page, data):
    with page.expect_file_chooser() as chooser:
        button(page, "Choose a picture").click()
    chooser.value.set_files({"name": "picture", "mimeType": "image/png", "buffer": data})


def review_of(page, data):
    page.goto("/editor/picture")
    choose(page, data)
    return Editor(page)


def test_a_phones_large_photo_becomes_a_game_with_its_marks_and_a_hint(phone):
    photo = opened(scenes.photo(board(SMALL, SMALL_MARKS), random.Random(3)))
    large = photo.resize((photo.width * 9, photo.height * 9), Image.Resampling.BICUBIC)
    data = scenes.saved(large, "JPEG", quality=100, subsampling=0, exif=photo.getexif())
    assert len(data) > MAX_BODY_BYTES
    phone.goto("/editor")
    tap(phone.get_by_role("link", name="Read a picture"))
    expect(button(phone, "Take a photo")).to_be_visible()
    assert_accessible(phone)
    assert_large_targets(phone)
    with phone.expect_file_chooser() as chooser:
        tap(button(phone, "Take a photo"))
    assert chooser.value.element.get_attribute("capture") == "environment"
    chooser.value.set_files({"name": "IMG_1.jpg", "mimeType": "image/jpeg", "buffer": data})

    review = Editor(phone)
    review.expect_verdict("One solution")
    assert review.clues() == SAMPLE
    for part in (phone.get_by_role("img", name="Your picture"), review.grid, button(phone, "Hint")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert_accessible(phone)
    tap(button(phone, "Hint"))
    expect(phone.locator(".panel")).to_be_visible()
    assert "/game/" in phone.url
    assert BoardDriver(phone).marks() == MARKED


@pytest.mark.parametrize("kind", ["paste", "drop"])
def test_a_picture_is_pasted_or_dropped_on_the_editor(page, marked, kind):
    page.goto("/editor")
    expect(button(page, "Open")).to_be_visible()
    hand_over(page, kind, marked)
    expect(page.get_by_role("heading", level=1)).to_contain_text("Check the reading")
    assert Editor(page).clues() == SAMPLE


def test_doubtful_cells_are_marked_and_asked_about_until_answered_even_after_a_reload(page):
    loose = board(drawn("3..../...../...../...../....4")[0])
    review = review_of(page, png(overwritten(overwritten(loose, (2, 2), "K"), (0, 4), "M")))
    review.expect_verdict("What is at E1?")
    assert review.cells_called("hard to read") == ["E1", "C3"]
    assert_accessible(page)
    button(page, "None: no clue at E1").click()
    review.expect_verdict("What is at C3?")

    page.reload()
    review = Editor(page)
    review.expect_verdict("What is at C3?")
    expect(page.get_by_role("img", name="Your picture")).to_be_visible()
    page.keyboard.press("5")
    review.expect_verdict("Several solutions")
    assert review.cells_called("hard to read") == []
    assert review.clues() == "3..../...../..5../...../....4"
    button(page, "Undo").click()
    review.expect_verdict("What is at C3?")


def test_a_clue_and_the_marks_are_corrected_and_played(page):
    review = review_of(page, png(overwritten(board(SMALL, SMALL_MARKS), (2, 4), "9")))
    review.expect_verdict("No solution")
    expect(button(page, "Play")).to_have_attribute("aria-disabled", "true")
    picture = page.get_by_role("img", name="Your picture").locator("image")
    box = picture.bounding_box()
    page.mouse.click(box["x"] + box["width"] * 0.9, box["y"] + box["height"] * 0.5)
    button(page, "3").click()
    review.expect_verdict("One solution")
    page.keyboard.press("ArrowDown")
    button(page, "Dot").click()
    review.grid.get_by_role("gridcell").nth(2).click()
    button(page, "Sea").click()
    button(page, "Play").click()
    page.wait_for_url("**/game/*")
    assert BoardDriver(page).marks() == "...+./..###/...../....+/....."
    expect(page.locator(".panel")).to_have_count(0)


def test_each_failure_is_told_and_a_lost_connection_is_tried_again(page, marked, expected_errors):
    expected_errors += ["net::ERR_", "422"]
    page.goto("/editor/picture")
    choose(page, b"no picture")
    expect(page.get_by_role("alert")).to_contain_text("cannot open that file as a picture")
    choose(page, png(Image.new("RGB", (300, 200), "pink")))
    expect(page.get_by_role("alert")).to_contain_text("No grid was found")
    page.route(READ, lambda route: route.abort())
    choose(page, marked)
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.unroute(READ)
    button(page, "Try again").click()
    assert Editor(page).clues() == SAMPLE


def test_a_reading_can_be_called_off(page, marked):
    page.route(READ, lambda route: None)
    page.goto("/editor/picture")
    choose(page, marked)
    button(page, "Cancel").click()
    expect(button(page, "Choose a picture")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_tab_without_the_picture_gets_the_draft(page, marked):
    review_of(page, marked)
    other = page.context.new_page()
    other.goto(page.url)
    assert Editor(other).clues() == SAMPLE
    assert other.url == page.url.removesuffix("/picture")


def test_a_server_without_the_extra_says_what_to_install(page, monkeypatch):
    monkeypatch.setattr(pictures, "can_read_pictures", lambda: False)
    page.goto("/editor/picture")
    expect(page.get_by_text("pip install '.[pictures]'")).to_be_visible()
    expect(button(page, "Choose a picture")).to_have_count(0)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_screenshot_of_our_own_game_is_read_with_its_marks(new_device, theme):
    page = new_device(color_scheme=theme)
    for marks in ("..#+2/.4###/..3.3/...../.....", "++#+2/+4###/##3#3/#++.+/###.+"):
        import_game(page, marks)
        reading = read_picture(page.screenshot())
        assert (reading.puzzle, reading.marks) == drawn(marks)
