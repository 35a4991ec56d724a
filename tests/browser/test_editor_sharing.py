"""What goes into the editor and out of it, and what a slow server does to that."""

import json
import re

import pytest
from playwright.sync_api import expect
from support.browser import (
    SAMPLE,
    SERVERLESS,
    BoardDriver,
    assert_accessible,
    button,
    held_requests,
)
from support.editor import SAMPLE_TEXT, VERDICTS, Editor, open_text
from support.waiting import PATIENCE

from nurikabe import parse, read
from nurikabe.formats import WRITE_FORMATS
from nurikabe.web.routes import editor as routes

SMALL_PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}


@pytest.fixture(autouse=True)
def _time_enough(monkeypatch):
    monkeypatch.setattr(routes, "VERDICT_SECONDS", PATIENCE)


def download(page, label):
    with page.expect_download() as started:
        button(page, label).click()
    return started.value


def rename(page, title):
    button(page, "Name and size").click()
    page.get_by_role("textbox", name="Name").fill(title)
    button(page, "Save").click()


def test_share_offers_every_format_and_says_what_each_leaves_out(page):
    record = {
        "title": "Atoll \U0010fffd",
        "grid": SAMPLE.split("/"),
        "marks": ["..#.."] + ["....."] * 4,
    }
    open_text(page, json.dumps(record))
    button(page, "Share").click()
    dialog = page.get_by_role("dialog")
    others = ["SVG", "Web page", *(["Print"] if SERVERLESS else ["PNG", "PDF"])]
    expect(dialog.locator(".downloads > button")).to_have_count(len(others) + len(WRITE_FORMATS))
    assert_accessible(page)
    legup = download(page, "LEGUP")
    assert legup.suggested_filename.endswith(".xml")
    assert read(legup.path().read_text())[0].marks.sea == {(0, 2)}
    assert parse(download(page, "janko.at").path().read_text()) == parse(SAMPLE_TEXT)
    expect(dialog).to_contain_text("cannot hold your marks")
    if not SERVERLESS:
        assert download(page, "PDF").path().read_bytes().startswith(b"%PDF")
        expect(dialog).to_contain_text("The title is printed without")
    page.get_by_label("With my marks").uncheck()
    assert not read(download(page, "pzprv3").path().read_text())[0].marks


def test_the_web_page_plays_in_the_snippet_that_share_gives(page, tmp_path):
    title = 'Île "><img src=x> & co'
    open_text(page, json.dumps({"title": title, "grid": SAMPLE.split("/")}))
    button(page, "Share").click()
    page.get_by_label("With the solution").check()
    file = download(page, "Web page")
    expect(page.get_by_role("dialog")).to_contain_text("cannot hold the solution")
    file.save_as(tmp_path / file.suggested_filename)
    snippet = page.get_by_role("textbox", name="Code to embed").input_value()
    (tmp_path / "blog.html").write_text(f"<meta charset=utf-8>{snippet}", encoding="utf-8")
    page.goto((tmp_path / "blog.html").as_uri())
    expect(page.locator("iframe")).to_have_attribute("title", title)
    expect(page.frame_locator("iframe").get_by_role("heading")).to_have_text(title)
    expect(page.frame_locator("iframe").get_by_role("gridcell")).to_have_count(25)


def test_share_follows_the_verdict_and_holds_still(phone):
    with held_requests(phone, re.compile("/api/editor/(verdict|link)")) as wait_for:
        open_text(phone, SAMPLE_TEXT.replace("4", "3"))
        button(phone, "Share").click()
        wait_for(2)
        place = button(phone, "PDF").bounding_box()
    expect(phone.get_by_role("dialog")).to_contain_text("several solutions")
    expect(phone.get_by_label("With the solution")).to_be_enabled()
    expect(button(phone, "Copy Link to play")).to_be_visible()
    assert button(phone, "PDF").bounding_box() == place


@pytest.mark.needs_a_server("an answer that the test streams")
def test_offers_hold_still_as_more_arrive(phone):
    phone.add_init_script(
        """const send = fetch;
        window.fetch = (path, request) => !path.endsWith("repairs") ? send(path, request)
          : Promise.resolve(new Response(new ReadableStream({ start(stream) {
              window.offer = (line) => stream.enqueue(new TextEncoder().encode(line));
            } })));"""
    )
    open_text(phone, SAMPLE_TEXT.replace("4", "3"))
    button(phone, "Make it unique").click()
    offer = {
        "text": "Change B2.",
        "changes": 1,
        "grade": "easy",
        "clues": parse(SAMPLE_TEXT).values,
    }
    places = []
    for count in (1, 2, 3):
        phone.evaluate("line => offer(line)", f"{json.dumps(offer)}\n")
        expect(button(phone, "Apply")).to_have_count(count)
        places.append(button(phone, "Apply").first.bounding_box())
    assert places == places[:1] * 3


def test_a_title_comes_with_a_link_and_is_never_an_old_one(page, server):
    open_text(page, f"{server.url}/open?title=Atoll&puzzle=nurikabe/5/5/j2g4k3g3p")
    heading = page.get_by_role("heading", level=1)
    expect(heading).to_contain_text("Atoll")
    button(page, "Play").click()
    page.wait_for_url("**/game/*")
    game = page.url
    page.go_back()
    rename(page, "Reef")
    button(page, "Play").click()
    page.wait_for_url(game)
    expect(heading).to_contain_text("Reef")
    page.goto(f"/open?title={'a' * 79}🏝🏝&puzzle=nurikabe/5/5/j2g4k3g3p")
    expect(heading).to_contain_text("a🏝 ")


def test_a_test_play_leads_back_to_its_draft(page):
    open_text(page, "1 .\n. .")
    draft = page.url
    button(page, "Play").click()
    page.wait_for_url("**/game/*")
    page.reload()
    back = page.get_by_role("link", name="Back to the draft")
    expect(back).to_have_count(1)
    BoardDriver(page).shade({1, 2, 3})
    page.get_by_role("region", name="Result").locator(back).click()
    page.wait_for_url(draft)
    assert Editor(page).clues() == "1./.."


def test_the_keypad_fits_the_smallest_phone(new_device):
    page = new_device(**SMALL_PHONE)
    open_text(page, SAMPLE_TEXT)
    card = page.get_by_role("region", name="Verdict").bounding_box()
    for key in page.locator(".keypad > button").all():
        box = key.bounding_box()
        assert 0 <= box["x"] <= box["x"] + box["width"] <= card["x"] + card["width"] + 0.5
    assert page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.parametrize("cut", ["nurikabe/7/7/3i4q2i3n6o3h1k", "nurikabe/7"])
def test_a_link_that_ends_early_starts_no_game(page, expected_errors, cut):
    expected_errors.append("422")
    page.goto(f"/open?puzzle={cut}")
    expect(page.get_by_role("main")).to_contain_text("ends early")


def test_a_stalled_request_is_given_up_and_can_be_tried_again(page):
    page.clock.install()
    with held_requests(page, VERDICTS) as wait_for:
        editor = open_text(page, SAMPLE_TEXT)
        wait_for(1)
        page.clock.fast_forward(30_000)
        expect(editor.card).to_contain_text("taking too long")
    button(page, "Try again").click()
    editor.expect_verdict("One solution Medium")
    for name, route, outcome in [
        ("Share", "link", "Copy Link to play"),
        ("Explain", "walkthrough", "Next"),
    ]:
        with held_requests(page, f"**/api/editor/{route}") as wait_for:
            button(page, name).click()
            wait_for(1)
            page.clock.fast_forward(30_000)
            expect(page.get_by_text("taking too long").first).to_be_visible()
        button(page, "Try again").first.click()
        expect(button(page, outcome)).to_be_visible()
        page.keyboard.press("Escape")


def test_the_list_of_drafts_follows_another_tab(page):
    page.goto("/editor")
    expect(page.get_by_role("heading", name="Editor")).to_be_visible()
    other = page.context.new_page()
    open_text(other, SAMPLE_TEXT)
    rename(other, "Reef")
    expect(page.get_by_role("link", name="Reef")).to_be_visible()
