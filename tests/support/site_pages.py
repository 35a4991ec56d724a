"""Lets the tests that were written for the server drive the static site.

A test that reaches for something that only a server has is skipped, and says what that was.
"""

import json
from types import SimpleNamespace
from urllib.parse import urlencode

import pytest

from support.local import sea_of
from support.server import Clock
from support.site import SUB_PATH, FileHost

_ASK = """async ([method, path, body]) => {
  const folder = document.querySelector("script[type=module]").src;
  const { fetchFromEngine } = await import(new URL("engine/site.js", folder));
  const response = await fetchFromEngine(path, { method, body });
  return [response.status, await response.text()];
}"""
_SHIFT_CLOCK = """(shift) => {
  window.clockShift = shift;
  if (Date.isShifted) return;
  window.Date = class extends Date {
    static isShifted = true;
    static now() { return super.now() + window.clockShift; }
    constructor(...given) { super(...(given.length ? given : [new.target.now()])); }
  };
}"""


def needs_a_server(what):
    def skip(*_, **__):
        pytest.skip(f"only with a server: {what}")

    return skip


class Site:
    """In the place of a `LiveServer`."""

    def __init__(self, host: FileHost):
        self.url = f"{host.url}#"
        self.clock = _BrowsersClock()
        self._host = host

    def __getattr__(self, name):
        needs_a_server(f"its {name}")()

    def solution(self, game_id):
        pages = [page for context in self.clock.contexts for page in context.pages]
        answers = (page.request.get(f"/api/games/{game_id}") for page in pages)
        return set(sea_of(next(each for each in answers if each.ok).json()))

    def adopt(self, context):
        self.clock.follow(context)
        context.on("close", lambda _: self.clock.contexts.remove(context))
        context.on("page", self._adopt_page)
        context.cookies = context.clear_cookies = needs_a_server("a cookie")
        context.set_offline = needs_a_server("an outage")

    def _adopt_page(self, page):
        goto, route, evaluate = page.goto, page.route, page.evaluate
        app = f"{self._host.url}{next(self._host.folder.glob('app-*')).name}/"

        def go(address, **options):
            address = self.url + address if address.startswith("/") else address
            return page.reload(**options) if address == page.url else goto(address, **options)

        def ask(method, path, data=None, params=None, **_):
            if not page.url.startswith(self._host.url):
                go("/how-to-play")
            path += f"?{urlencode(params)}" if params else ""
            status, text = page.evaluate(_ASK, [method, path, data and json.dumps(data)])
            answer = {"text": lambda: text, "json": lambda: json.loads(text)}
            return SimpleNamespace(ok=status < 400, status=status, **answer)

        def route_files(pattern, *arguments, **options):
            if "words" not in str(pattern):
                needs_a_server("requests on the network")()
            return route(pattern, *arguments, **options)

        def evaluate_here(script, *given):
            """With the site's own addresses of modules, and keys in the storage."""
            keys = "nurikabe:", f"nurikabe@{SUB_PATH}:"
            given = json.loads(json.dumps(given).replace(*keys))
            return evaluate(script.replace("/static/", app).replace(*keys), *given)

        requests = {
            method: lambda *given, method=method, **options: ask(method.upper(), *given, **options)
            for method in ("get", "post", "put", "delete")
        }
        page.goto, page.route = go, route_files
        page.evaluate = evaluate_here
        page.expect_response = page.expect_request = needs_a_server("requests on the network")
        page.__class__ = type("SitePage", (type(page),), {"request": SimpleNamespace(**requests)})


class _BrowsersClock(Clock):
    """The site has no clock but the browser's."""

    def __init__(self):
        super().__init__()
        self.contexts = []

    def follow(self, context):
        self.contexts.append(context)
        self._apply([context])

    def set(self, instant):
        super().set(instant)
        self._apply(self.contexts)

    def advance(self, **duration):
        super().advance(**duration)
        self._apply(self.contexts)

    def _apply(self, contexts):
        for context in contexts:
            context.add_init_script(f"({_SHIFT_CLOCK})({self._shift})")
            for page in context.pages:
                page.evaluate(_SHIFT_CLOCK, self._shift)
