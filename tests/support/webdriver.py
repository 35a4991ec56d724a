"""Chromium, Firefox and WebKit, each driven through its own WebDriver."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from itertools import groupby
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from support.browser import FLAGS, SYMBOLS
from support.programs import missing
from support.waiting import eventually

_VISIBLE = """const [selector, text] = arguments;
return [...document.querySelectorAll(selector)].find((each) => each.getClientRects().length &&
  `${each.textContent} ${each.getAttribute("aria-label")}`.includes(text)) ?? null;"""


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or missing(f"{names[0]} is not on PATH")


def _chromium(_):
    options = webdriver.ChromeOptions()
    options.binary_location = _program("chromium", "chromium-browser")
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    for flag in ["--headless", *FLAGS, *quiet, *as_root]:
        options.add_argument(flag)
    return webdriver.Chrome(options, webdriver.ChromeService(_program("chromedriver")))


def _firefox(_):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def _webkit(stack):
    """WebKitGTK has no headless mode, so it gets a screen of its own."""
    driver, screen = _program("WebKitWebDriver"), _program("Xvfb")
    command = [screen, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1100x24"]
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    xvfb = stack.enter_context(subprocess.Popen(command, **quiet))
    stack.callback(xvfb.terminate)
    environment = {**os.environ, "DISPLAY": f":{xvfb.stdout.readline().strip()}"}
    options = webdriver.WebKitGTKOptions()
    browsers = Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")
    options.binary_location = _program("MiniBrowser", *map(str, browsers))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver, env=environment))


ENGINES = {"chromium": _chromium, "firefox": _firefox, "webkit": _webkit}


@contextmanager
def running(engine):
    with ExitStack() as stack:
        driver = ENGINES[engine](stack)
        stack.callback(driver.quit)
        driver.set_window_rect(0, 0, 1280, 900)
        yield driver


def runs(cells, cols):
    """The first and last of each run of cells in a row."""
    for _, run in groupby(enumerate(cells), lambda each: (each[1] - each[0], each[1] // cols)):
        run = [cell for _, cell in run]
        yield [run[0], run[-1]]


class Player:
    """Uses the game with the browser's own pointer and keyboard."""

    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def open(self, path):
        self.driver.get(self.url + path)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def showing(self, selector, text=""):
        return self.run(_VISIBLE, selector, text)

    def see(self, selector, text=""):
        return eventually(lambda: self.showing(selector, text))

    def choose(self, text):
        """Clicks a button or a link, of the open dialog if there is one."""
        scope = "dialog[open] " if self.showing("dialog[open]") else ""
        target = self.see(f"{scope}:is(button, a)", text)
        self.run("arguments[0].scrollIntoView({ block: 'center' })", target)
        self._settle()
        target.click()

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    @property
    def game_id(self):
        self.see(".game [role=grid]")
        return self.driver.current_url.rsplit("/", 1)[1]

    def cells(self):
        self.see("[role=grid]")
        return self.driver.find_elements(By.CSS_SELECTOR, "[role=gridcell]")

    def marks(self):
        """One sign for each cell, in row order."""
        self.see("[role=grid]")
        cells = "[...document.querySelectorAll('[role=gridcell]')]"
        return "".join(
            SYMBOLS[each] for each in self.run(f"return {cells}.map(c => c.dataset.state)")
        )

    def drag(self, *strokes):
        """Each stroke is the indices of the cells at which it begins, turns and ends."""
        self.see("[role=grid]")
        self._settle()
        centres = self.run(
            """return [...document.querySelectorAll("[role=gridcell]")]
                .map((cell) => cell.getBoundingClientRect())
                .map((box) => [box.x + box.width / 2, box.y + box.height / 2].map(Math.round))"""
        )
        actions = ActionBuilder(self.driver, duration=0)
        for first, *rest in strokes:
            actions.pointer_action.move_to_location(*centres[first]).pointer_down()
            for cell in rest:
                actions.pointer_action.move_to_location(*centres[cell])
            actions.pointer_action.pointer_up()
        actions.perform()

    def dot(self, cell):
        """With Ctrl held, since WebKit's driver never lets go of the right button."""
        ActionChains(self.driver).key_down(Keys.CONTROL).perform()
        self.drag([cell])
        ActionChains(self.driver).key_up(Keys.CONTROL).perform()

    def _settle(self):
        """Until nothing moves any more."""
        self.driver.execute_async_script(
            """const moving = document.getAnimations()
                .filter(({ effect }) => effect.getComputedTiming().endTime < Infinity);
            Promise.allSettled(moving.map(({ finished }) => finished))
                .then(() => requestAnimationFrame(() => requestAnimationFrame(arguments[0])));"""
        )
