"""Hints, the tutorial, lessons and looking back, in each language."""

import pytest
from playwright.sync_api import expect
from support.browser import SAMPLE, SAMPLE_SEA, BoardDriver
from support.languages import TOURED, Tour
from support.learning import frames_until

from nurikabe import explain
from nurikabe.deduce import TECHNIQUES, walkthrough
from nurikabe.deduce.ladder import DEFINITIONS

TRIAL = TECHNIQUES["short-trial"].example.puzzle


@pytest.fixture(params=TOURED)
def tour(request, new_device):
    return Tour(new_device, request.param)


def board_of(tour):
    return BoardDriver(tour.page, tour.say("Board"))


def start(tour, **request):
    game = tour.page.request.post("/api/games", data=request).json()
    tour.page.goto(f"/game/{game['id']}")
    return board_of(tour)


def import_game(tour, grid):
    return start(tour, kind="imported", text=grid.replace("/", "\n"))


def use(tour, role, message, context=None):
    tour.find(role, message, context).press("Enter")


def stop(tour, heading, name):
    """Once the heading shows. No button may be pushed out of its card."""
    expect(tour.find("heading", heading).first).to_be_visible()
    tour.stop(f"learn-{name}")
    for each in tour.page.locator(":is(.caption, .panel) .button:visible").all():
        box = each.bounding_box()
        assert box["x"] + box["width"] <= 310 or tour.language == "en-XA", name


@pytest.mark.parametrize("language", ["en", "de", "ja"])
def test_a_game_is_won_by_hints(new_device, language):
    tour = Tour(new_device, language)
    page, board = tour.page, import_game(tour, str(TRIAL))
    panel, said = page.locator(".panel"), ""
    while not page.locator(".finish").count():
        assert len(said) < 50_000
        board.press("h")
        expect(panel).to_be_visible()
        for _ in frames_until(tour.find("button", "Make the move")):
            said += panel.inner_text()
            board.press("h")
        said += panel.inner_text()
        board.press("h")
    assert tour.say("A rule breaks") in said
    assert tour.say("Finished island") in said


def test_help_during_a_game(tour):
    page, board = tour.page, import_game(tour, SAMPLE)
    board.press("h")
    stop(tour, "Where to look", "hint-where")
    board.press("h")
    stop(tour, "Between two clues", "hint-technique")
    board.press("h")
    tour.stop("learn-hint-why")
    board.press("Escape")
    board.click("D3")
    board.press("a")
    stop(tour, "Right so far", "right")
    board.click("E4", "C2")
    board.press("h")
    expect(tour.find("button", "Which mark?")).to_be_visible()
    tour.stop("learn-wrong-where")
    board.press("h")
    stop(tour, "A wrong mark", "wrong-mark")
    board.press("h")
    stop(tour, "Why it is wrong", "wrong-why")
    for _ in frames_until(tour.find("button", "Clear the mark")):
        board.press("h")
    tour.stop("learn-wrong-end")
    board.press("Escape", "a")
    stop(tour, "Not quite", "not-quite")
    use(tour, "button", "Back to my first mistake")
    stop(tour, "Your first mistake", "first-mistake")
    use(tour, "button", "Go back", "to an earlier board")
    stop(tour, "Your first mistake", "gone-back")

    board = import_game(tour, DEFINITIONS["nested-trial"].exercises[0])
    board.press("h")
    stop(tour, "Where to look", "trial-where")
    board.press("h")
    tour.stop("learn-trial-step")
    use(tour, "button", "Skip", "to the end of a reason")
    tour.stop("learn-trial-end")

    start(tour, kind="preset", preset="easy").press("h")
    expect(page.get_by_role("dialog")).to_be_visible()
    stop(tour, "Take a hint?", "cost")


def test_the_tutorial_and_the_lessons(tour):
    page = tour.page
    page.goto("/learn/tutorial")
    board = board_of(tour)
    board.click("A3")
    stop(tour, "Numbers are islands", "tutorial-0")
    for number in range(1, 7):
        use(tour, "button", "Show me")
        use(tour, "button", "Next")
        tour.stop(f"learn-tutorial-{number}")
    use(tour, "button", "Show me")
    stop(tour, "Your turn", "tutorial-shown")
    board.click("B3", "B4", "B5", "C5", "D5")
    stop(tour, "Solved", "tutorial-end")

    page.goto("/learn/no-pool")
    stop(tour, "The idea", "idea")
    board.press("Enter", "Enter")
    board_of(tour).click("D2")
    stop(tour, "Your turn", "exercise")
    use(tour, "button", "Show me")
    for cell in ("D3", "E6"):
        use(tour, "button", "Next")
        board_of(tour).click(cell, button="right")
    stop(tour, "No pools", "praised")
    use(tour, "button", "Next")
    stop(tour, "Not finished yet", "unfinished")
    use(tour, "button", "Try again", "an exercise")
    board_of(tour).click("D2", button="right")
    use(tour, "button", "Next")
    stop(tour, "Lesson finished", "finished")
    use(tour, "link", "All lessons")
    stop(tour, "Nested trial", "list")

    page.goto("/learn/walling-shapes")
    use(tour, "button", "Next")
    stop(tour, "Shapes that wall the sea off", "walls")
    page.goto("/learn/island-shapes")
    use(tour, "button", "Next")
    stop(tour, "Every shape", "shapes")
    page.goto("/learn/both-ways")
    stop(tour, "The idea", "trial-idea")
    for _ in frames_until(tour.find("button", "Show me")):
        board.press("Enter")
    tour.stop("learn-trial-exercise")


def test_looking_back_on_a_game(tour):
    page, board = tour.page, import_game(tour, SAMPLE)
    board.press("h")
    expect(tour.find("heading", "Where to look")).to_be_visible()
    board.press("Escape")
    board.click("E4")
    board.press("u")
    board.shade(SAMPLE_SEA)
    expect(tour.find("button", "Practise it")).to_be_visible()
    tour.stop("learn-offers")
    use(tour, "link", "Replay")
    for name in ("wrong", "undo"):
        use(tour, "button", "Next")
        tour.stop(f"learn-replay-{name}")
    use(tour, "link", "Walk-through")
    stop(tour, "From the start", "walk-start")
    use(tour, "button", "Next")
    stop(tour, "Between two clues", "walk-step")
    page.get_by_role("slider").press("End")
    stop(tour, "Solved", "walk-end")


def test_a_walk_through_from_disk(tour, tmp_path):
    path = tmp_path / "steps.html"
    path.write_text(walkthrough(explain(TRIAL, language=tour.language)), encoding="utf-8")
    tour.page.goto(path.as_uri())
    tour.page.get_by_role("slider").fill("8")
    for _ in frames_until(tour.find("heading", "A rule breaks")):
        use(tour, "button", "Next")
    stop(tour, "A rule breaks", "file")
