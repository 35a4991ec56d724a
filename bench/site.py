"""The static site's engine in Chromium, beside the native one.

    make site && python -m bench.site [--seeds 30]

Chromium can slow only a page's own thread, so the engine runs there, not in a worker. Each seed is
made on one side and then on the other. Times are the threads' CPU times.
"""

from __future__ import annotations

import argparse
import gzip
import shutil
import statistics
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import psutil
from playwright.sync_api import Browser, sync_playwright

from nurikabe import generate
from nurikabe.client.engine import engine_in
from nurikabe.game.deals import PRESET_SIZES

SITE = Path("build/site")
STARTS = 3

_FETCH = """async (folder) => {
  const load = (name) => import(`/${folder}/engine/${name}.js`);
  const [{ download }, { startPython }] = [await load("download"), await load("python")];
  const parts = await download(await (await fetch("/engine/engine.json")).json());
  window.start = async () => { window.python = await startPython(parts); };
}"""


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


class Tab:
    """In a profile of its own, with the engine's files fetched."""

    def __init__(self, browser: Browser, address: str, slowing: int = 1) -> None:
        self.page = browser.new_page()
        self.page.goto(f"{address}/NOTICE.txt")
        self.page.evaluate(_FETCH, next(SITE.glob("app-*")).name)
        self._session = self.page.context.new_cdp_session(self.page)
        self._session.send("Performance.enable")
        self._session.send("Emulation.setCPUThrottlingRate", {"rate": slowing})

    def start(self) -> None:
        self.page.evaluate("start()")
        self.run("import nurikabe.local")

    def run(self, code: str) -> None:
        self.page.evaluate("code => { python.runPython(code); }", code)

    def cpu_seconds(self) -> float:
        metrics = self._session.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))

    def heap_megabytes(self) -> float:
        return float(self.page.evaluate("python._module.HEAP8.length")) / 1e6


def renderers_megabytes() -> float:
    """What Chromium's pages have to themselves."""
    children = psutil.Process().children(recursive=True)
    renderers = [each for each in children if "--type=renderer" in " ".join(each.cmdline())]
    return sum(each.memory_full_info().uss for each in renderers) / 1e6


def report_starts(browser: Browser, address: str) -> None:
    print(f"{'CPU':>10}{'start s':>9}{'heap MB':>9}{'added to the process, MB':>26}")
    for slowing in (1, 4):
        rows = []
        for _ in range(STARTS):
            tab = Tab(browser, address, slowing)
            before, began = renderers_megabytes(), time.perf_counter()
            tab.start()
            seconds = time.perf_counter() - began
            rows.append((seconds, tab.heap_megabytes(), renderers_megabytes() - before))
            tab.page.close()
        seconds, heap, added = map(statistics.median, zip(*rows, strict=True))
        print(f"{f'1/{slowing}':>10}{seconds:9.1f}{heap:9.0f}{added:26.0f}")


def report_generation(browser: Browser, address: str, seeds: int) -> None:
    tab = Tab(browser, address)
    tab.start()
    tab.run("from nurikabe import generate; generate(grade='hard', seed=0)")
    generate(grade="hard", seed=0)
    print(f"{'mean ms':>16}{'native':>9}{'browser':>9}{'ratio':>7}")
    for preset, (rows, cols) in PRESET_SIZES.items():
        native = in_browser = 0.0
        for seed in range(1, seeds + 1):
            began = time.thread_time()
            generate(grade=preset, seed=seed)
            native += time.thread_time() - began
            began = tab.cpu_seconds()
            tab.run(f"generate(grade={preset!r}, seed={seed})")
            in_browser += tab.cpu_seconds() - began
        means = f"{1000 * native / seeds:9.1f}{1000 * in_browser / seeds:9.1f}"
        print(f"{f'{preset} {rows}x{cols}':>16}{means}{in_browser / native:7.2f}")
    print(f"The heap is then {tab.heap_megabytes():.0f} MB.")


def main() -> None:
    parser = argparse.ArgumentParser(description=str(__doc__).partition("\n")[0])
    parser.add_argument("--seeds", type=int, default=30)
    seeds = parser.parse_args().seeds
    engine_in(SITE)
    files = [path.read_bytes() for path in SITE.rglob("*") if path.is_file()]
    print(f"The site is {sum(len(gzip.compress(file, 6)) for file in files) / 1e6:.2f} MB gzipped.")
    host = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietFiles, directory=SITE))
    threading.Thread(target=host.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        address = f"http://127.0.0.1:{host.server_port}"
        report_starts(browser, address)
        report_generation(browser, address, seeds)


if __name__ == "__main__":
    main()
