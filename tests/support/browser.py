"""Real Chromium, driven as a player would drive it."""

import os
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from support.programs import missing
from support.waiting import eventually

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
SERVERLESS = os.environ.get("NURIKABE_BACK_END") == "browser"
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
PATIENCE_MS = 60_000
# Chromium draws parts of its own window as web pages, for over a second of CPU time in each new
# profile. This list takes the place of Playwright's, so it repeats those of that list that matter.
UNWANTED_FEATURES = [
    *["InitialWebUI", "PreloadTopChromeWebUI", "WebUIReloadButton"],
    *["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"],
    *["HttpsUpgrades", "MediaRouter", "OptimizationHints", "PaintHolding", "Translate"],
    "SpareRendererForSitePerProcess",
]
FLAGS = [
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
    *["--disable-gpu", "--in-process-gpu", "--animation-duration-scale=0"],
    "--enable-features=NetworkServiceInProcess2",
]
SYMBOLS = {"empty": ".", "sea": "#", "dot": "+"}
SAMPLE = "....2/.4.../..3.3/...../....."
SAMPLE_SEA = {at for at, sign in enumerate("..#.2.4#####3#3#..#.####.") if sign == "#"}
# A toast passes, and a tap's click comes late, so each page keeps a record of both for the tests.
WITNESS = """window.witnessed = { clicks: 0, toasts: [] };
addEventListener("pointerup", (event) => { witnessed.lift = event; }, true);
addEventListener("click", () => witnessed.clicks++, true);
new MutationObserver((changes) => {
  for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
    if (node.matches?.(".toast")) witnessed.toasts.push(node.textContent);
  }
}).observe(document, { childList: true, subtree: true });"""

# A tap that comes at once where the last one fell is, to the app, half of a double tap.
NO_DOUBLE_TAP = """(target) => new Promise((resolve) => {
  const [box, last] = [target.getBoundingClientRect(), witnessed.lift];
  const near = last && Math.abs(box.y + box.height / 2 - last.y) < 44;
  setTimeout(resolve, near ? last.timeStamp + 520 - performance.now() : 0);
})"""

expect.set_options(timeout=PATIENCE_MS)


class Chromium:
    """One browser for many tests, started when it is first needed."""

    def __init__(self):
        self._playwright = self._browser = None

    def new_context(self, **options):
        if self._browser is None:
            program = next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None)
            if program is None:
                missing("Chromium is not on PATH")
            self._playwright = sync_playwright().start()
            self._browser = self._playwright.chromium.launch(executable_path=program, args=FLAGS)
        context = self._browser.new_context(**options)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(WITNESS)
        return context

    def stop(self):
        if self._browser is not None:
            self._browser.close()
            self._playwright.stop()
            self._playwright = self._browser = None


def assert_accessible(page):
    """No axe violation on the page as it stands."""
    if not AXE.exists():
        missing("axe-core is not installed: run `npm ci`")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    violations = page.evaluate(
        """async () => (await axe.run({ resultTypes: ["violations"], preload: false })).violations
            .map(({ id, nodes }) => [id, nodes.map((n) => `${n.html}: ${n.failureSummary}`)])"""
    )
    assert not violations, violations


def assert_large_targets(page):
    """Every button, and every link outside a sentence, is at least 44 px each way."""
    small = page.evaluate(
        """[...document.querySelectorAll("button, select, a:not(p a), label")]
            .map((target) => [target.outerHTML, target.getBoundingClientRect()])
            .filter(([, box]) => box.width && Math.min(box.width, box.height) < 43.9)"""
    )
    assert not small, small


def rows(*first):
    """The marks of a 5x5 board that is empty below these rows."""
    return "/".join([*first, *["....."] * (5 - len(first))])


def seconds_shown(page):
    minutes, seconds = page.get_by_role("timer").inner_text().split(":")
    return 60 * int(minutes) + int(seconds)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap(target):
    """Returns once the page has had the click, which the browser makes after the finger lifts."""
    target.evaluate(NO_DOUBLE_TAP)
    clicks = target.page.evaluate("witnessed.clicks")
    target.tap()
    eventually(lambda: target.page.evaluate("witnessed.clicks") > clicks)


def double_tap(target, *, at=None):
    """Two taps at its middle, 150 ms apart by their stamps, however slow this machine is."""
    target.evaluate(NO_DOUBLE_TAP)
    page, box = target.page, target.bounding_box()
    x, y = at or (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    session, start = page.context.new_cdp_session(page), time.time()
    for moment in (start, start + 0.15):
        clicks = page.evaluate("witnessed.clicks")
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": moment}
            session.send("Input.dispatchTouchEvent", event)
        if moment == start:
            eventually(lambda clicks=clicks: page.evaluate("witnessed.clicks") > clicks)
    page.wait_for_timeout(200)  # for a click that must not come


def expect_toast(page, words):
    eventually(lambda: any(words in toast for toast in page.evaluate("witnessed.toasts")))


@contextmanager
def held_requests(page, pattern):
    """Keeps these requests from the server until the block ends. Gives a wait for the first n."""
    held, holding = [], True

    def wait_for(count):
        page.title()  # routes are handled only during a call
        return len(held) >= count

    page.route(pattern, lambda route: held.append(route) if holding else route.continue_())
    try:
        yield lambda count: eventually(lambda: wait_for(count))
    finally:
        holding = False
        for route in held:
            route.continue_()


def stored(board):
    """The board's game, as the server has it."""
    return board.page.request.get(f"/api/games/{board.game_id}").json()


def wait_until_stored(board):
    marks = board.marks()
    eventually(lambda: "/".join(stored(board)["marks"]) == marks)


def open_elsewhere(new_device, board):
    """The same player's game, on a device that shares only the cookies."""
    page = new_device()
    page.context.add_cookies(board.page.context.cookies())
    page.goto(board.page.url)
    return BoardDriver(page)


def start_game(page, **request):
    """Starts a game through the API, with the page's cookie, and opens it."""
    response = page.request.post("/api/games", data=request, timeout=2 * PATIENCE_MS)
    assert response.ok, response.text()
    page.goto(f"/game/{response.json()['id']}")
    return BoardDriver(page)


def import_game(page, grid):
    """Opens a game of a puzzle given as rows split by `/`."""
    return start_game(page, kind="imported", text=grid.replace("/", "\n"))


class BoardDriver:
    """The board on a page, once it shows. A cell is a name such as "C4", or a row-order index."""

    def __init__(self, page, label="Board"):
        self.page = page
        self.grid = page.get_by_role("grid", name=label, exact=True)
        expect(self.grid).to_be_visible()
        self.cols = self.grid.evaluate("grid => grid.firstChild.childElementCount")
        self._touch = None

    @property
    def game_id(self):
        return self.page.url.rsplit("/", 1)[1]

    def index(self, cell):
        if isinstance(cell, int):
            return cell
        return (int(cell[1:]) - 1) * self.cols + ord(cell[0]) - ord("A")

    def cell(self, cell):
        return self.grid.locator("[role=gridcell]").nth(self.index(cell))

    def box(self):
        """Where the board is, once it has fitted itself to its room, which takes it a frame."""
        return self.grid.evaluate(
            """grid => new Promise((resolve) => new ResizeObserver((_, observer) => {
                observer.disconnect();
                resolve(grid.getBoundingClientRect().toJSON());
            }).observe(document.body))"""
        )

    def centres(self, *cells):
        box = self.box()
        side = box["width"] / self.cols
        places = [divmod(self.index(cell), self.cols) for cell in cells]
        return [(box["x"] + (c + 0.5) * side, box["y"] + (r + 0.5) * side) for r, c in places]

    def marks(self):
        """Rows split by `/`: `#` sea, `+` a dot, `.` empty or a clue."""
        rows = self.grid.evaluate(
            "grid => [...grid.children].map(row => [...row.children].map(c => c.dataset.state))"
        )
        return "/".join("".join(SYMBOLS[state] for state in row) for row in rows)

    def layers(self):
        """The names of the highlights and broken rules that are drawn."""
        drawn = self.grid.locator("..").locator("[data-layer]")
        return set(drawn.evaluate_all("paths => paths.map(path => path.dataset.layer)"))

    def click(self, *cells, button="left"):
        for x, y in self.centres(*cells):
            self.page.mouse.click(x, y, button=button)

    def drag(self, *cells, button="left"):
        """Jumps from cell to cell with no events between, as the fastest drag would."""
        first, *rest = self.centres(*cells)
        self.page.mouse.move(*first)
        self.page.mouse.down(button=button)
        for point in rest:
            self.page.mouse.move(*point)
        self.page.mouse.up(button=button)

    def tap(self, *cells):
        self.cell(cells[0]).evaluate(NO_DOUBLE_TAP)
        for point in self.centres(*cells):
            self.page.touchscreen.tap(*point)

    def touch(self, *moments):
        """Each moment lists the points that fingers are on, a frame apart. Then they all lift."""
        self._touch = self._touch or self.page.context.new_cdp_session(self.page)
        fingers, start = 0, time.time()
        for frame, points in enumerate([*moments, []]):
            kind = "End" if not points else "Start" if len(points) > fingers else "Move"
            touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
            event = {
                "type": f"touch{kind}",
                "touchPoints": touches,
                "timestamp": start + frame / 60,
            }
            self._touch.send("Input.dispatchTouchEvent", event)
            fingers = len(points)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def shade(self, cells):
        """Shades these indices, with one drag for each run of them in a row."""
        runs = []
        for cell in sorted(cells):
            if runs and runs[-1][1] == cell - 1 and cell % self.cols:
                runs[-1][1] = cell
            else:
                runs.append([cell, cell])
        for first, last in runs:
            self.drag(first, last)
