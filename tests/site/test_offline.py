"""The first visit, the visits without a network, and an update."""

import gzip
import re
import shutil

from playwright.sync_api import expect
from support.browser import BoardDriver, assert_accessible, button, held_requests
from support.languages import translated
from support.playing import begin, take_a_hint, to_the_menu, win
from support.site import FileHost, ask
from support.waiting import eventually

from nurikabe.deduce import TECHNIQUES
from nurikabe.game.deals import PRESET_SIZES

NO_LONG_TIMERS = """const { setTimeout: later } = window;
window.setTimeout = (work, ms, ...rest) => (ms >= 10_000 ? 0 : later(work, ms, ...rest));"""


def install(page, host):
    page.goto(f"{host.url}#/learn")
    page.get_by_role("link", name="Settings").click()
    expect(page.get_by_text("This device has the whole game")).to_be_visible()


def test_the_first_stroke_needs_500_kilobytes_and_all_of_it_8_megabytes(new_device, host):
    page = new_device()
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.add_init_script(NO_LONG_TIMERS)  # however slow this machine is
    page.goto(host.url)
    button(page, "Start playing").click()
    board = BoardDriver(page)
    assert sum(size for _, size in host.sent) <= 500_000
    assert not [address for address in asked if f"{host.url}engine/" in address]
    page.context.route(f"{host.url}engine/*", lambda route: None)
    board.drag(0, 24)
    assert set(board.marks()) & set("#+")  # from a clue, a drag makes dots
    assert all(address.startswith(host.url) for address in asked)
    files = [path.read_bytes() for path in host.folder.rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(file, 6)) for file in files) <= 8_000_000


def test_games_are_won_before_the_engine_has_come_and_count_when_it_has(new_device, host):
    page = new_device(service_workers="block")
    with held_requests(page, "**/engine/runtime-*") as held:
        page.goto(host.url)
        page.get_by_role("link", name="Play the daily").click()
        win(BoardDriver(page))
        to_the_menu(page)
        expect(page.get_by_role("link", name="See your result")).to_be_visible()
        board = begin(page, "easy")
        board.drag(0, 24)
        marks = board.marks()
        page.reload()
        assert BoardDriver(page).marks() == marks
        held(1)
        button(page, "Check").click()
        expect(page.get_by_role("progressbar")).to_contain_text("Loading the engine: 0%")
        assert_accessible(page)
    expect(page.get_by_role("progressbar")).to_be_hidden()
    page.get_by_role("link", name="Menu", exact=True).click()
    expect(page.get_by_text("1-day streak")).to_be_visible()
    expect(page.locator(".resume li")).to_have_count(1)


def test_an_engine_that_was_cut_off_comes_when_the_network_does(new_device, host, expected_errors):
    expected_errors.append("net::ERR_")
    page = new_device(service_workers="block")
    page.route("**/engine/library-*", lambda route: route.abort())
    page.goto(host.url)
    board = begin(page, "easy")
    button(page, "Check").click()
    expect(page.get_by_text("Check needs a connection.")).to_be_visible()
    page.unroute("**/engine/library-*")
    take_a_hint(board)
    assert len([path for path, _ in host.sent if "runtime-" in path]) == 1


def test_half_of_an_engine_file_is_not_kept(new_device, host):
    page = new_device(service_workers="block")
    page.route("**/engine/game-*", lambda route: route.fulfill(body=b"\x1f\x8b"), times=1)
    page.goto(f"{host.url}#/learn")
    expect(page.get_by_text("needs a connection until it has finished loading")).to_be_visible()
    button(page, "Try again").click()
    expect(page.get_by_role("link", name=re.compile("^Lesson: ")).first).to_be_visible()


def test_a_game_discarded_before_the_engine_has_come_stays_away(new_device, host):
    page = new_device(service_workers="block")
    with held_requests(page, "**/engine/runtime-*"):
        page.goto(host.url)
        begin(page, "easy").drag(0, 24)
        page.get_by_role("link", name="Menu", exact=True).click()
        page.reload()
        page.locator(".resume button").click()
        button(page, "Discard").click()
    expect(page.locator(".resume li")).to_have_count(0)
    page.goto(f"{host.url}#/progress")
    expect(page.get_by_role("heading", level=1)).to_have_text("My progress")
    assert ask(page, "GET", "/api/menu")["resume"] == []


def test_after_one_visit_all_of_it_works_with_no_network(page, host, expected_errors):
    install(page, host)
    assert len([path for path, _ in host.sent if "runtime-" in path]) == 1
    session = page.context.new_cdp_session(page)
    faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [each["errorId"] for each in faults] in ([], ["in-incognito"])
    session.send("Network.clearBrowserCache")
    host.stop()
    page.context.set_offline(True)
    page.goto(f"{host.url}#/learn")
    page.reload()
    expect(page.get_by_role("link", name=re.compile("^Lesson: ")).first).to_be_visible()
    page.get_by_role("link", name="Play", exact=True).click()
    for preset in PRESET_SIZES:
        board = begin(page, preset)
        take_a_hint(board)
        win(board)
        expect(page.get_by_text("With hints, so it sets no time record.")).to_be_visible()
        to_the_menu(page)

    page.get_by_role("link", name="Make").click()
    page.get_by_role("textbox").first.fill("2 . .\n. . .\n. . 2")
    button(page, "Open").click()
    expect(page.get_by_text("Several solutions")).to_be_visible()
    button(page, "Make it unique").click()
    page.get_by_role("dialog").locator("li button").first.click()
    expect(page.get_by_text("One solution")).to_be_visible()


def test_one_language_is_fetched_and_the_engine_speaks_it_offline(new_device, host):
    page = new_device(locale="de-DE")
    page.goto(f"{host.url}#/learn")
    page.evaluate("navigator.serviceWorker.ready")
    fetched = {found[1] for path, _ in host.sent if (found := re.search(r"words[/-](\w+)", path))}
    assert fetched == {"de"}
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.stop()
    page.context.set_offline(True)
    page.goto(f"{host.url}#/learn/island-of-one")
    page.reload()
    expect(page.get_by_role("link", name=translated("de", "Settings"))).to_be_visible()
    description = translated("de", TECHNIQUES["island-of-one"].description)
    expect(page.get_by_text(description)).to_be_visible()


def test_a_daily_beyond_the_stock_comes_at_midnight_in_an_open_tab(new_device, host):
    page = new_device(service_workers="block", timezone_id="UTC")
    page.clock.install(time="2041-03-08T23:00:00Z")
    page.goto(host.url)
    expect(page.get_by_role("main")).to_contain_text("8 March")
    page.clock.fast_forward("01:00:01")
    expect(page.get_by_role("main")).to_contain_text("9 March")
    page.get_by_role("link", name="Play the daily").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Daily 9 March")


def test_an_update_leaves_an_open_game_its_own_files(new_device, host, tmp_path):
    page = new_device()
    install(page, host)
    page.reload()
    page.get_by_role("link", name="Play", exact=True).click()
    board = begin(page, "easy")
    board.drag(0, 24)
    marks = board.marks()

    [old] = (each.name for each in host.folder.glob("app-*"))
    host.folder = shutil.copytree(host.folder, tmp_path / "next")
    (host.folder / old).rename(host.folder / "app-next")
    for name in ("index.html", "sw.js", "manifest.webmanifest"):
        file = host.folder / name
        file.write_text(file.read_text().replace(old.removeprefix("app-"), "next"))
    words = host.folder / "app-next" / "screens" / "how-to-play.js"
    words.write_text(words.read_text().replace("The lessons", "The new lessons"))
    host.sent.clear()
    page.evaluate(
        """async () => {
          const { serviceWorker } = navigator;
          const changed = new Promise((resolve) => { serviceWorker.oncontrollerchange = resolve; });
          await (await serviceWorker.ready).update();
          await changed;
        }"""
    )
    assert not [path for path, _ in host.sent if "/puzzles/engine/" in path]

    other = page.context.new_page()
    other.goto(f"{host.url}#/how-to-play")
    expect(other.get_by_role("link", name="The new lessons")).to_be_visible()
    assert board.marks() == marks
    page.goto(f"{host.url}#/how-to-play")
    expect(page.get_by_role("link", name="The lessons")).to_be_visible()

    page.close()
    other.reload()
    eventually(lambda: not any(old[4:] in name for name in other.evaluate("caches.keys()")))
    other.get_by_role("link", name="Play", exact=True).click()
    other.locator(".resume a").click()
    assert BoardDriver(other).marks() == marks


def test_it_also_works_from_a_folder_with_any_name(page, tmp_path, host):
    shutil.copytree(host.folder, tmp_path / "my pözzles")
    with FileHost(tmp_path) as other:
        page.goto(f"{other.url}my pözzles/index.html?from=chat#/open?puzzle=nurikabe/3/3/3k1g1")
        take_a_hint(BoardDriver(page))
