"""A game by pointer and by keys, a reload, a hint and the editor."""

import pytest
from selenium.webdriver import Keys
from support.waiting import eventually
from support.webdriver import runs

from nurikabe.game.deals import PRESET_SIZES


def begin(player, server, preset):
    """Starts a game from the menu, and gives its solution's sea."""
    player.open("/menu")
    player.choose(preset.capitalize())
    return sorted(server.solution(player.game_id))


def expect_win(player):
    player.see(".finish", "personal best")
    player.choose("Go to the menu")
    player.see(".preset", "Best")


@pytest.mark.parametrize("preset", PRESET_SIZES)
def test_a_generated_game_is_won_by_pointer_across_a_reload(player, server, preset):
    sea = begin(player, server, preset)
    first, *rest = runs(sea, PRESET_SIZES[preset][1])
    player.dot(sea[-1])
    player.choose("Check")
    player.see("[role=status]", "1 mark is wrong.")
    player.drag(first)
    marks = player.marks()
    assert (marks.index("#"), marks.index("+")) == (sea[0], sea[-1])
    player.driver.refresh()
    assert player.marks() == marks
    player.drag(*rest)
    expect_win(player)


def test_a_game_is_won_by_keys_with_undo_and_a_pause(player, server):
    sea = begin(player, server, "easy")
    player.press("p")
    player.see("h2", "Paused")
    player.press("p")
    keys, last = [], 0
    for cell in sea:
        keys += [Keys.DOWN] * (cell // 5 - last // 5) + [Keys.HOME] + [Keys.RIGHT] * (cell % 5)
        keys += ["x", "u", Keys.SPACE]
        last = cell
    player.press(*keys)
    expect_win(player)


def test_a_hint_is_shown_in_stages_and_its_move_is_right(player, server):
    sea = begin(player, server, "medium")
    player.choose("Hint")
    player.see("dialog[open] .primary").click()
    player.see(".panel", "Where to look")
    player.see("[data-layer=look]")
    eventually(lambda: "#" in player.marks() or player.press("h"))
    assert {cell for cell, sign in enumerate(player.marks()) if sign == "#"} <= set(sea)


def test_the_editor_judges_a_draft_keeps_it_and_plays_it(player):
    player.open("/editor")
    player.see("textarea").send_keys("2 . .", Keys.ENTER, ". . .", Keys.ENTER, ". . 2")
    player.choose("Open")
    player.see("main", "Several solutions")
    player.drag([8])
    player.press("1")
    player.drag([6])
    player.press("1")
    player.drag([0])
    player.press("3")
    player.see("main", "One solution")
    player.driver.refresh()
    player.see("main", "One solution")
    player.press("p")
    player.see(".game-time")
    player.drag([3, 5], [7])
    player.see(".finish", "Solved")


@pytest.mark.parametrize(
    "address", ["/menu", "/learn", "/learn/tutorial", "/learn/corner", "/how-to-play"]
)
def test_every_board_and_picture_has_a_size_and_the_themes_colours(player, address):
    player.open(address)
    player.see(".paint")
    sizes = """return [...document.querySelectorAll(".paint:not([hidden] *)")]
        .map((each) => each.getBoundingClientRect())
        .map(({ width, height }) => Math.min(width, height))"""
    eventually(lambda: min(player.run(sizes)) >= 40)
    page = """document.documentElement.dataset.theme = arguments[0];
        return getComputedStyle(document.documentElement).backgroundColor"""
    assert player.run(page, "light") == "rgb(245, 241, 232)"
    assert player.run(page, "dark") == "rgb(16, 24, 30)"


def test_a_console_error_would_be_noticed(player, server):
    player.open("/how-to-play")
    player.run(
        """const script = document.createElement("script");
        document.body.append(Object.assign(script, { src: "/faulty.js" }));"""
    )
    kinds = ["logged", "404 for /static/absent.png", "could not load", "blocked inline"]
    kinds += ["Error: rejected", "Error: thrown"]
    eventually(lambda: all(kind in "\n".join(server.errors) for kind in kinds))
    player.open("/how-to-play")
    server.errors.clear()
