"""The walk-through, in Chromium."""

import pytest
from playwright.sync_api import expect
from support.browser import PHONE, Chromium, assert_accessible

from nurikabe import explain
from nurikabe.deduce import TECHNIQUES, walkthrough

TITLE = "</script><img src=x> $title & co"


@pytest.fixture
def page():
    chromium = Chromium()
    yield chromium.new_context(**PHONE).new_page()
    chromium.stop()


def test_it_steps_through_a_trial_with_nothing_but_itself(page, tmp_path):
    explanation = explain(TECHNIQUES["short-trial"].example.puzzle)
    trial = explanation.steps[0]
    file = tmp_path / "steps.html"
    file.write_text(walkthrough(explanation, TITLE), encoding="utf-8")
    requests, errors = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(file.as_uri())
    text, cells = page.locator("#text"), page.locator("#board .cell")

    def showing(kind):
        found = cells.evaluate_all("(all, kind) => all.map((c) => c.matches(kind))", kind)
        return tuple(divmod(index, 5) for index, matches in enumerate(found) if matches)

    expect(page.locator("h1")).to_have_text(TITLE)
    page.get_by_role("button", name="Next").click()
    expect(text).to_have_text("Suppose B1 is land.")
    assert showing(".dot.supposed") == ((0, 1),)
    for step in trial.branches[0].steps:
        page.keyboard.press("ArrowRight")
        expect(text).to_have_text(step.text)
        assert (showing(".conclusion"), showing(".evidence")) == (step.sea, step.evidence)
    page.keyboard.press("ArrowRight")
    assert showing(".broken") == trial.branches[0].contradiction.cells
    assert_accessible(page)
    page.keyboard.press("ArrowRight")
    assert (showing(".supposed"), showing(".sea")) == ((), trial.sea)

    page.locator("#steps button").nth(2).click()
    expect(page.locator("#heading")).to_contain_text("Step 3 of")
    page.keyboard.press("End")
    expect(text).to_have_text(explanation.summary)
    assert set(showing(".sea")) == explanation.marks.sea
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert (requests, errors) == ([file.as_uri()], [])
