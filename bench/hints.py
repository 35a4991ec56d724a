"""Follows hints to the end of whole games, and asks why wrong marks made on the way are wrong.

python -m bench.hints [RECORDS.jsonl...] [--games 100]
"""

from __future__ import annotations

import argparse
import random
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate

from bench.harness import cpu_time, load_records, percentile
from nurikabe.deduce import Hint, Step, explain, hint, why_wrong
from nurikabe.deduce.screens import MOST_SCREENS
from nurikabe.formats import parse
from nurikabe.game.hints import SECONDS
from nurikabe.generator import PRESETS, generate
from nurikabe.model import Cell, Marks, Solution
from nurikabe.search import solve

PLAYERS = {
    "takes the moves": (True, True),
    "only shades": (False, True),
    "only shades, nothing remembered": (False, False),
}
"""Whether each puts down a hint's dots, and whether the caller remembers them, as the game does."""


def main() -> int:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("records", nargs="*")
    parser.add_argument("--games", type=int, default=100, help="generated, for each preset")
    parser.add_argument("--every", type=int, default=1, help="take every Nth record")
    parser.add_argument("--cells", type=int, default=200, help="the most that a record may have")
    parser.add_argument("--mistakes", type=int, default=10, help="for each game")
    parser.add_argument("--only", choices=["hints", "mistakes"])
    args = parser.parse_args()
    sets = {
        preset: [generate(size, preset, seed=seed).puzzle for seed in range(args.games)]
        for preset, size in PRESETS.items()
    }
    for path in args.records:
        puzzles = [parse("\n".join(record["grid"])) for record in load_records(path)]
        sets[path] = [each for each in puzzles if len(each.values) <= args.cells][:: args.every]
    for name, puzzles in sets.items():
        results = (solve(puzzle, SECONDS) for puzzle in puzzles)
        games = [each.solution for each in results if each.solution and each.status == "unique"]
        if games:
            print(f"{name}: {len(games)} games")
            for player in PLAYERS if args.only != "mistakes" else ():
                report_hints(games, player)
            if args.only != "hints":
                report_mistakes(games, args.mistakes)
    return 0


def report_hints(games: list[Solution], player: str) -> None:
    timed = [each for game in games for each in follow_hints(game, *PLAYERS[player])]
    lengths = [screens_of_hint(found) for found, _ in timed]
    fitting = sum(length <= MOST_SCREENS for length in lengths) / len(lengths)
    revealed = sum(found.kind == "reveal" for found, _ in timed)
    print(
        f"  {player}: {len(lengths)} hints, {fitting:.2%} within {MOST_SCREENS} screens,"
        f" {revealed} revealed; screens {spread(lengths)};"
        f" ms {spread([1e3 * seconds for _, seconds in timed])}",
        flush=True,
    )


def follow_hints(game: Solution, dots: bool, remembers: bool) -> Iterator[tuple[Hint, float]]:
    marks, near = Marks(), None
    proved: set[Cell] = set()
    while True:
        ask = partial(hint, game.puzzle, marks, SECONDS, solution=game, near=near)
        found, seconds = cpu_time(partial(ask, proved=proved if remembers else None))
        if found.kind == "solved":
            return
        assert game.sea.issuperset(found.sea), found
        assert game.land.issuperset(found.land), found
        yield found, seconds
        made = found.sea + found.land * dots
        marks = Marks(marks.sea.union(found.sea), marks.land.union(found.land * dots))
        proved.update(found.land)
        near = made[-1] if made else near


def report_mistakes(games: list[Solution], each: int) -> None:
    rng = random.Random(0)
    timed = [
        cpu_time(partial(why_wrong, game.puzzle, marks, cell, SECONDS, solution=game))
        for game in games
        for marks, cell in wrong_marks(game, each, rng)
    ]
    reasons = [(*found.lead_up, found.step) for found, _ in timed if found.step]
    print(
        f"  {len(timed)} wrong marks, {len(reasons) / len(timed):.2%} with a reason;"
        f" steps {spread([len(reason) for reason in reasons])};"
        f" screens {spread([screens_of(reason) for reason in reasons])};"
        f" ms {spread([1e3 * seconds for _, seconds in timed])}",
        flush=True,
    )


def wrong_marks(game: Solution, count: int, rng: random.Random) -> Iterator[tuple[Marks, Cell]]:
    """At a random step of the explanation, any undecided cell. Half the players make no dots."""
    steps = explain(game.puzzle, SECONDS).steps
    boards = list(accumulate(steps[:-1], _after, initial=Marks()))
    for _ in range(count if steps else 0):
        board = rng.choice(boards)
        cell = rng.choice(sorted((game.sea | game.marks.land) - board.sea - board.land))
        sea, land = board.sea, rng.choice([board.land, frozenset()])
        yield (Marks(sea, land | {cell}) if cell in game.sea else Marks(sea | {cell}, land)), cell


def _after(marks: Marks, step: Step) -> Marks:
    return Marks(marks.sea.union(step.sea), marks.land.union(step.land))


def screens_of_hint(found: Hint) -> int:
    """As the game pages it, counted from the steps that it is sent."""
    if found.step is None:
        return 2
    steps = (*found.lead_up, found.step)
    why = screens_of(steps)
    return min(why + 2, max(why, MOST_SCREENS)) if steps[0].branches else why + 2


def screens_of(steps: Sequence[Step]) -> int:
    return sum(
        1
        + sum(screens_of(branch.steps) + bool(branch.contradiction) for branch in step.branches)
        + (len(step.branches) > 1)
        for step in steps
    )


def spread(values: Sequence[float]) -> str:
    """The median, the 90th and 99th percentiles, and the most."""
    return " / ".join(f"{percentile(values, share):.0f}" for share in (0.5, 0.9, 0.99, 1))


if __name__ == "__main__":
    sys.exit(main())
