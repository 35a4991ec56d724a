"""In each browser engine: a game of each preset, made in that browser, is won with a hint."""

import json

import pytest
from support.local import sea_of
from support.playing import SAVE_OF
from support.site import FileHost, ReportingFiles
from support.waiting import eventually
from support.webdriver import ENGINES, Player, running, runs

from nurikabe.game.deals import PRESET_SIZES


@pytest.mark.parametrize("engine", ENGINES)
def test_a_generated_game_of_each_preset_is_won_with_a_hint(engine):
    with FileHost(handler=ReportingFiles) as host, running(engine) as driver:
        [start] = host.folder.glob("app-*/stock/start.json")
        shipped = json.loads(start.read_text())["games"]
        player = Player(driver, f"{host.url}#")
        player.open("/learn")
        player.see("a", "Lesson")  # so the engine is up
        for preset, (_, cols) in PRESET_SIZES.items():
            player.open("/menu")
            player.choose(preset.capitalize())
            save = player.run(f"return ({SAVE_OF})(arguments[0])", player.game_id)
            game = json.loads(save)["value"]["game"]
            assert game["grid"] not in [each["grid"] for each in shipped[preset]]
            player.choose("Hint")
            player.see("dialog[open] .primary").click()
            player.see(".panel", "Where to look")
            eventually(lambda: "#" in player.marks() or player.press("h"))
            marks = player.marks()
            player.drag(*runs([cell for cell in sea_of(game) if marks[cell] != "#"], cols))
            player.see(".finish", "With hints")
        player.open("/settings")
        player.see("h2", "Your data")
        driver.refresh()
        player.open("/learn")
        player.see("a", "Lesson")
        player.open(f"/game/{game['id']}/walkthrough")  # which only a stored win has
        player.see("h1", "Walk-through")
        assert host.errors == []
