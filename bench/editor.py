"""The editor, against a server of the benchmark's own on loopback.

    python -m bench.editor [RECORDS] [--puzzles 15] [--hard ID] [--seconds 20]

First, in Chromium: the time from a keystroke to the frame that shows its verdict, on the puzzles
nearest 15x15 (generated ones, without RECORDS). Then the time that a player's saves take, alone and
while setters keep every worker busy with puzzles that the solver cannot settle.
"""

from __future__ import annotations

import argparse
import json
import os
import random
import shutil
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import httpx
from playwright.sync_api import Page, sync_playwright

from bench.harness import load_records, percentile
from bench.serving import server
from nurikabe.formats import parse
from nurikabe.generator import generate
from nurikabe.model import Puzzle

SIDE = 15
ALMOST_EMPTY = Puzzle(50, 50, {(3, 3): 900, (40, 40): 900})
EDITS = ("+", "-", "Delete", "Shift+ArrowRight")
HEAVY_ROUTES = ("verdict", "verdict?patient=true", "repairs", "walkthrough")
SAVES_PER_SECOND = 20
PATIENCE_SECONDS = 120

# Times run from the key's own time stamp to just after the frame that follows the change.
STOPWATCH = """() => {
    const card = document.querySelector(".verdict");
    const drawn = () => new Promise((done) =>
        requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
    const until = (met) => new Promise((done) => {
        const watcher = new MutationObserver(() => met() && (watcher.disconnect(), done(drawn())));
        watcher.observe(card, { attributes: true, subtree: true });
    });
    addEventListener("keydown", ({ timeStamp }) => {
        const moments = [
            drawn(),
            until(() => card.dataset.status !== "checking"),
            until(() => card.querySelector("[aria-busy=false]")),
        ];
        window.lap = Promise.all(moments).then((all) => all.map((moment) => moment - timeStamp));
    }, { capture: true });
}"""


def keystrokes(page: Page, puzzle: Puzzle, dice: random.Random) -> list[list[float]]:
    """For each edit and its undo: milliseconds to the clue, the status and the whole verdict."""
    page.goto("/editor")
    page.get_by_label("Link or text").fill(str(puzzle))
    page.get_by_role("button", name="Open", exact=True).click()
    page.locator(".verdict [aria-busy=false]").wait_for()
    page.evaluate(STOPWATCH)
    movable = [
        puzzle.index((row, col))
        for (row, col), clue in puzzle.clues.items()
        if col + 1 < puzzle.cols and puzzle.clues.get((row, col + 1), 0) != clue
    ]
    laps = []
    for edit in EDITS:
        page.locator("[role=gridcell]").nth(dice.choice(movable)).focus()
        for key in (edit, "u"):
            page.keyboard.press(key)
            laps.append(page.evaluate("lap"))
    return laps


def time_keystrokes(url: str, puzzles: list[Puzzle]) -> None:
    dice = random.Random(0)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(base_url=url, service_workers="block")
        page.set_default_timeout(1000 * PATIENCE_SECONDS)
        for name, group in [("typical", puzzles), ("almost empty 50x50", [ALMOST_EMPTY])]:
            laps = [lap for puzzle in group for lap in keystrokes(page, puzzle, dice)]
            sizes = Counter(f"{puzzle.rows}x{puzzle.cols}" for puzzle in group)
            print(f"{len(laps)} keystrokes, {name}: {dict(sizes)}")
            for at, what in enumerate(["the clue", "the status", "the whole verdict"]):
                report(what, [lap[at] for lap in laps])
        browser.close()


def time_saves(url: str, seconds: float) -> list[float]:
    with httpx.Client(base_url=url, timeout=PATIENCE_SECONDS, trust_env=False) as client:
        game = client.post("/api/games", json={"kind": "imported", "text": "2 .\n. ."}).json()
        times: list[float] = []
        until = time.monotonic() + seconds
        while time.monotonic() < until:
            save = {"seq": len(times), "strokes": [{"kind": "paint", "dot": [1]}]}
            start = time.perf_counter()
            client.post(f"/api/games/{game['id']}/strokes", json=save).raise_for_status()
            times.append(1000 * (time.perf_counter() - start))
            time.sleep(1 / SAVES_PER_SECOND)
        return times


def keep_busy(url: str, route: str, puzzle: Puzzle, stop: threading.Event) -> Counter[str]:
    """Asks again and again, and counts how the requests ended."""
    body = {"rows": puzzle.rows, "cols": puzzle.cols, "clues": puzzle.values}
    endings: Counter[str] = Counter()
    with httpx.Client(base_url=url, timeout=PATIENCE_SECONDS, trust_env=False) as client:
        while not stop.is_set():
            lines = client.post(f"/api/editor/{route}", json=body).text.splitlines()
            last = json.loads(lines[-1]) if lines else {"status": "no offer"}
            endings[last.get("error") or last.get("status", "offers")] += 1
    return endings


def time_saves_beside_setters(url: str, hard: list[Puzzle], seconds: float) -> None:
    chores = list(product(HEAVY_ROUTES, hard))
    print(f"Saves, beside {len(chores)} setters")
    report("alone", time_saves(url, seconds))
    stop = threading.Event()
    with ThreadPoolExecutor(len(chores)) as threads:
        setters = [threads.submit(keep_busy, url, *chore, stop) for chore in chores]
        try:
            report("beside them", time_saves(url, seconds))
        finally:
            stop.set()
    for (route, puzzle), setter in zip(chores, setters, strict=True):
        print(f"  {puzzle.rows}x{puzzle.cols} {route}: {dict(setter.result())}")


def report(what: str, times: list[float]) -> None:
    shares = {"median": 0.5, "90th": 0.9, "99th": 0.99, "slowest": 1}
    figures = "".join(f"{name:>9} {percentile(times, at):6.1f}" for name, at in shares.items())
    print(f"  {what:18}{figures} ms", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=str(__doc__).partition("\n")[0])
    parser.add_argument("records", nargs="?")
    parser.add_argument("--puzzles", type=int, default=15)
    parser.add_argument("--hard", action="append", default=[], metavar="ID", help="of a record")
    parser.add_argument("--seconds", type=float, default=20)
    given = parser.parse_args()
    records = load_records(given.records) if given.records else []
    known = {record["id"]: parse("\n".join(record["grid"])) for record in records}
    if unknown := set(given.hard) - known.keys():
        parser.error(f"no record has the id {min(unknown)}")
    nearest = sorted(known.values(), key=lambda each: abs(each.rows - SIDE) + abs(each.cols - SIDE))
    typical = nearest[: given.puzzles] or [
        generate(SIDE, "medium", seed).puzzle for seed in range(given.puzzles)
    ]
    with tempfile.TemporaryDirectory() as folder, server(f"{folder}/bench.sqlite3") as (port, _):
        url = f"http://127.0.0.1:{port}"
        time_keystrokes(url, typical)
        hard = [ALMOST_EMPTY, *(known[name] for name in given.hard)]
        time_saves_beside_setters(url, hard, given.seconds)
    print(f"Load average {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores.")


if __name__ == "__main__":
    main()
