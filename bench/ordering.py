"""How long the weekly giants take to make, and the largest custom puzzle of each character."""

import argparse
import datetime as dt
import time
from collections.abc import Callable, Iterable
from functools import partial
from math import isqrt
from statistics import median

from nurikabe.game import custom, dealing, weekly

SECONDS = 600


def report(name: str, jobs: Iterable[Callable[[], object]]) -> None:
    seconds = []
    for job in jobs:
        start = time.process_time()
        job()
        seconds.append(time.process_time() - start)
    print(f"{name:32} median {median(seconds):5.1f} s, longest {max(seconds):5.1f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weeks", type=int, default=156, help="from the first weekly giant on")
    parser.add_argument("--count", type=int, default=5, help="of each custom puzzle")
    options = parser.parse_args()
    mondays = [weekly.FIRST_WEEK + dt.timedelta(weeks=week) for week in range(options.weeks)]
    for theme in weekly.THEMES[: options.weeks]:
        own = (monday for monday in mondays if weekly.theme_of(monday) == theme)
        report(
            f"weekly {theme.character}", (partial(weekly.make_weekly, day, SECONDS) for day in own)
        )
    for name, room in custom.ROOM.items() if options.count else ():
        for grade, side in zip(("hard", "expert"), map(isqrt, room), strict=True):
            make = partial(dealing.make, "custom", SECONDS, (side, side), grade, character=name)
            jobs = (partial(make, seed=seed) for seed in range(options.count))
            report(f"{side}x{side} {grade} {name}", jobs)


if __name__ == "__main__":
    main()
