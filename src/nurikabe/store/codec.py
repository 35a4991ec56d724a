"""How puzzles, games and strokes are written in rows. Changing any of it needs a migration."""

from __future__ import annotations

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from nurikabe.game.deals import Deal, Rival
from nurikabe.game.play import Game
from nurikabe.game.strokes import Stroke
from nurikabe.model import Puzzle
from nurikabe.model.grid import in_rows
from nurikabe.model.marks import from_signs, to_signs
from nurikabe.model.puzzle import read_grid
from nurikabe.model.symmetry import fingerprint

Row = Mapping[Any, Any]

_DEAL_COLUMNS = ("kind", "grade", "title", "technique", "date", "on_time", "source")
_PROGRESS_COLUMNS = (
    *("seq", "painted", "elapsed_ms", "mistakes", "pause_turns", "hinted", "previous_best_ms"),
    *("assisted", "started_at", "updated_at", "finished_at"),
)


def puzzle_columns(deal: Deal) -> dict[str, Any]:
    solution = None if deal.solution is None else to_signs(deal.solution)
    return {"grid": str(deal.puzzle), "solution": solution}


def read_puzzle(row: Row) -> tuple[Puzzle, bytes | None]:
    grid, solution = row["grid"], row["solution"]
    read = _read_small_grid if len(grid) <= _SMALL_GRID else _read_large_grid
    return read(grid), None if solution is None else from_signs(solution)


# Each save reads its game's grid again. The two caches hold some 20 MB each at most.
_SMALL_GRID = 1000  # characters
_read_small_grid = lru_cache(maxsize=4096)(read_grid)
_read_large_grid = lru_cache(maxsize=32)(read_grid)


def game_columns(game: Game) -> dict[str, Any]:
    return {
        "id": game.id,
        "fingerprint": fingerprint(game.deal.puzzle),
        **puzzle_columns(game.deal),
        **{name: getattr(game.deal, name) for name in _DEAL_COLUMNS},
        "witnessed": game.witnessed,
        "rival": game.deal.rival and json.dumps(game.deal.rival.to_json()),
        **progress_columns(game),
    }


def progress_columns(game: Game) -> dict[str, Any]:
    return {
        "marks": to_signs(game.marks),
        "counted": json.dumps(sorted(game.counted)) if game.counted else None,
        "techniques_hinted": json.dumps(game.techniques_hinted),
        **{name: getattr(game, name) for name in _PROGRESS_COLUMNS},
    }


def read_game(row: Row) -> Game:
    puzzle, solution = read_puzzle(row)
    rival = Rival.read(json.loads(row["rival"])) if row["rival"] else None
    dealt = {name: row[name] for name in _DEAL_COLUMNS}
    return Game(
        row["id"],
        Deal(puzzle=puzzle, solution=solution, rival=rival, **dealt),
        from_signs(row["marks"]),
        counted=frozenset(json.loads(row["counted"]) if row["counted"] else ()),
        techniques_hinted=tuple(json.loads(row["techniques_hinted"])),
        witnessed=row["witnessed"],
        **{name: row[name] for name in _PROGRESS_COLUMNS},
    )


def read_summary(row: Row) -> dict[str, Any]:
    """What `Game.to_json` gives, without the cost of parsing a grid only to spell it again."""
    grid = row["grid"].split("\n")
    cols = len(row["marks"]) // len(grid)
    board = {"rows": len(grid), "cols": cols, "grid": grid, "marks": in_rows(row["marks"], cols)}
    solution = row["solution"] and "."
    return read_game({**row, "grid": ".", "marks": ".", "solution": solution}).to_json() | board


def write_stroke(stroke: Stroke) -> str:
    """As the API gives it, so that a log is sent as it is stored."""
    return json.dumps(stroke.to_json(), separators=(",", ":"))
