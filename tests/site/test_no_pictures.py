"""Only a server reads pictures."""

import pytest
from playwright.sync_api import expect
from support.browser import button
from support.editor import hand_over
from support.photos import board, png


@pytest.mark.parametrize("kind", ["paste", "drop"])
def test_the_editor_offers_no_reading_and_says_so_to_a_picture(new_device, host, kind):
    page = new_device(service_workers="block")
    page.goto(f"{host.url}#/editor")
    expect(button(page, "Open")).to_be_visible()
    expect(page.get_by_text("picture")).to_have_count(0)
    hand_over(page, kind, png(board()))
    expect(page.get_by_role("alert")).to_contain_text("This site cannot read pictures.")
