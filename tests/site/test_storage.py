"""The records: in two tabs, in a storage that is full or refused, and on the move."""

import json

import pytest
from playwright.sync_api import expect
from support.browser import BoardDriver, assert_accessible, button
from support.playing import begin, saved, to_the_menu, win
from support.server import live_server
from support.site import ASK, ask
from support.waiting import eventually

FORESEE = """import(new URL("engine/site.js", document.querySelector("script").src))
  .then(({ foresee }) => foresee())"""


def export(page):
    page.get_by_role("link", name="Settings").click()
    with page.expect_download() as download:
        button(page, "Export my data").click()
    return download.value.path()


@pytest.fixture
def page(new_device, host):
    page = new_device(service_workers="block")
    page.goto(host.url)
    return page


def test_two_tabs_that_write_at_once_lose_nothing(page, host):
    tabs = [page, page.context.new_page()]
    tabs[1].goto(host.url)
    win_many = f"""(first) => {{ window.done = Promise.all([...Array(12).keys()].map((at) => {{
      const size = first + at, text = `${{size}}${{" .".repeat(size)}}`;
      const game = {{ id: `g${{size}}`, kind: "custom", grid: [text] }};
      const strokes = [{{ kind: "paint", ms: 1, sea: [size] }}];
      const file = {{ format: 1, games: [{{ ...game, strokes }}] }};
      return ({ASK})(["POST", "/api/player/import", file]);
    }})); }}"""
    for tab in tabs:
        ask(tab, "GET", "/api/practice")
    for first, tab in zip((1, 20), tabs, strict=True):
        tab.evaluate(win_many, first)
    for tab in tabs:
        tab.evaluate("done")
    assert ask(page, "GET", "/api/menu")["player"]["solved"] == 24


def test_a_long_job_holds_up_no_save_and_is_cancelled(page):
    ask(page, "GET", "/api/practice")
    board = begin(page, "easy")
    ended = []
    page.evaluate(
        """async () => {
          const { api } = await import(new URL("lib/api.js", document.querySelector("script").src));
          window.job = new AbortController();
          const wish = { rows: 50, cols: 50, clues: Array(2500).fill(0), grade: "expert" };
          for (const corner of [0, 49, 2450, 2499]) wish.clues[corner] = 400; // never found in time
          api("POST", "/api/editor/fill", wish, { signal: job.signal, quiet: true })
            .catch(Boolean).then(() => { window.ended = true; });
        }"""
    )
    board.drag(0, 24)
    eventually(lambda: saved(board)["sent"] == 1)
    assert not page.evaluate("window.ended")
    for worker in page.workers:
        worker.on("close", lambda worker: ended.append(worker))
    page.evaluate("job.abort()")
    eventually(lambda: page.title() and ended)
    assert ask(page, "GET", f"/api/games/{board.game_id}")["seq"] == 1


def test_a_full_storage_is_told_and_nothing_is_lost(page):
    ask(page, "GET", "/api/practice")
    board = begin(page, "easy")
    session, origin = page.context.new_cdp_session(page), page.evaluate("location.origin")
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    rename = f"() => ({ASK})(['PUT', '/api/player/name', {{ name: 'Mo' }}]).then(() => 0, Boolean)"
    # Chromium remembers for a while that there was room.
    eventually(lambda: page.evaluate(rename) or page.wait_for_timeout(1000))
    win(board)
    expect(page.locator(".finish")).to_contain_text("storage is full, so nothing new can be saved")
    assert_accessible(page)
    address, strokes = page.url, saved(board)["game"]["strokes"]
    to_the_menu(page)
    [game] = json.loads(export(page).read_text())["games"]
    assert game["strokes"] == strokes
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    page.goto(address)
    page.reload()
    expect(page.get_by_text("Your first personal best!")).to_be_visible()


@pytest.mark.parametrize("refused", [["indexedDB", "localStorage", "caches"], ["indexedDB"]])
def test_a_browser_that_refuses_storage_says_so_and_plays(new_device, host, refused):
    page = new_device(service_workers="block")
    page.add_init_script(
        f"""for (const name of {refused}) {{
          const get = () => {{ throw new DOMException("", "SecurityError"); }};
          Object.defineProperty(window, name, {{ get }});
        }}"""
    )
    page.goto(f"{host.url}#/learn")
    page.evaluate(FORESEE)
    page.goto("about:blank")
    page.goto(f"{host.url}#/open?puzzle=nurikabe/3/3/3k1g1")
    expect(page.get_by_text("This browser does not let the game save.")).to_be_visible()
    BoardDriver(page).shade([3, 4, 5, 7])
    expect(page.get_by_role("link", name="Replay")).to_be_visible()
    assert_accessible(page)


def test_records_of_a_newer_version_are_left_alone(page):
    ask(page, "GET", "/api/practice")
    eventually(lambda: "foreseen" in page.evaluate("Object.keys(localStorage).join()"))
    page.evaluate(
        """() => new Promise((resolve) => {
          indexedDB.open(`nurikabe:${location.pathname}`, 2).onsuccess = resolve;
        })"""
    )
    page.reload()
    expect(page.get_by_text("saved by a newer version of the game")).to_be_visible()


def test_a_player_moves_to_a_server_and_back(page, new_device, tmp_path):
    def bring(page, file, report):
        page.get_by_role("link", name="Settings").click()
        page.locator("input[type=file]").set_input_files(file)
        expect(page.get_by_text(report)).to_be_visible()
        assert_accessible(page)
        page.get_by_role("link", name="Play", exact=True).click()

    win(begin(page, "easy"))
    to_the_menu(page)
    begin(page, "medium")
    page.go_back()
    with live_server(tmp_path) as server:
        served = new_device(service_workers="block")
        served.goto(server.url)
        bring(served, export(page), "2 games were imported.")
        expect(served.locator(".preset", has_text="Easy")).to_contain_text("Best")
        served.locator(".resume a").click()
        win(BoardDriver(served))
        to_the_menu(served)
        file = export(served)
    assert len(json.loads(file.read_text())["games"]) == 2
    bring(page, file, "1 game was imported. 1 game was here already.")
    expect(page.locator(".preset", has_text="Medium")).to_contain_text("Best")
    (cut := tmp_path / "cut.json").write_text(file.read_text()[:-20])
    bring(page, cut, "This is not a whole file")
    page.get_by_role("link", name="Settings").click()
    button(page, "Delete my data").click()
    button(page, "Delete").click()
    expect(button(page, "Start playing")).to_be_visible()
    assert ask(page, "GET", "/api/player/export")["games"] == []


def test_what_needs_a_server_is_absent(page):
    page.get_by_role("link", name="Settings").click()
    expect(page.get_by_role("heading", name="Your data")).to_be_visible()
    assert "recovery" not in page.inner_text("body").lower()
    assert "leader" not in page.inner_text("body").lower()
    page.get_by_role("link", name="Make").click()
    page.get_by_role("textbox").first.fill("3 . .\n. . .\n1 . 1")
    button(page, "Open").click()
    button(page, "Share").click()
    page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    button(page, "Print").click()
    expect(button(page, "PDF")).to_have_count(0)
    assert page.evaluate("printed && document.querySelector('.print-sheet').textContent")
