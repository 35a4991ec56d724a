"""How puzzles, games and strokes are written in rows. Changing any of it needs a migration."""

from __future__ import annotations

import json
from functools import lru_cache
from typing import Any

from sqlalchemy import RowMapping

from nurikabe.game.deals import Deal
from nurikabe.game.play import Game
from nurikabe.game.strokes import Stroke
from nurikabe.model import ANY_SIZE, BLANK, Puzzle
from nurikabe.model.marks import from_signs, to_signs
from nurikabe.model.symmetry import fingerprint

_DEAL_COLUMNS = ("kind", "grade", "title", "technique", "date", "on_time")
_PROGRESS_COLUMNS = (
    *("seq", "painted", "elapsed_ms", "mistakes", "pause_turns", "hinted", "previous_best_ms"),
    *("started_at", "updated_at", "finished_at"),
)
_CELL_LISTS = ("sea", "dot", "empty")
_SIGNS = {".": BLANK, "?": ANY_SIZE}


def puzzle_columns(deal: Deal) -> dict[str, Any]:
    solution = None if deal.solution is None else to_signs(deal.solution)
    return {"grid": str(deal.puzzle), "solution": solution}


def read_puzzle(row: RowMapping) -> tuple[Puzzle, bytes | None]:
    solution = row["solution"]
    return _read_grid(row["grid"]), None if solution is None else from_signs(solution)


@lru_cache(maxsize=512)  # each save reads its game's grid again
def _read_grid(grid: str) -> Puzzle:
    values = [_SIGNS[cell] if cell in _SIGNS else int(cell) for cell in grid.split()]
    rows = grid.count("\n") + 1
    return Puzzle.from_values(rows, len(values) // rows, values)


def game_columns(game: Game) -> dict[str, Any]:
    return {
        "id": game.id,
        "fingerprint": fingerprint(game.deal.puzzle),
        **puzzle_columns(game.deal),
        **{name: getattr(game.deal, name) for name in _DEAL_COLUMNS},
        **progress_columns(game),
    }


def progress_columns(game: Game) -> dict[str, Any]:
    return {
        "marks": to_signs(game.marks),
        "counted": json.dumps(sorted(game.counted)) if game.counted else None,
        "techniques_hinted": json.dumps(game.techniques_hinted),
        **{name: getattr(game, name) for name in _PROGRESS_COLUMNS},
    }


def read_game(row: RowMapping) -> Game:
    puzzle, solution = read_puzzle(row)
    return Game(
        row["id"],
        Deal(puzzle=puzzle, solution=solution, **{name: row[name] for name in _DEAL_COLUMNS}),
        from_signs(row["marks"]),
        counted=frozenset(json.loads(row["counted"]) if row["counted"] else ()),
        techniques_hinted=tuple(json.loads(row["techniques_hinted"])),
        **{name: row[name] for name in _PROGRESS_COLUMNS},
    )


def write_stroke(stroke: Stroke) -> str:
    return json.dumps(stroke.to_json(), separators=(",", ":"))


def read_stroke(text: str) -> Stroke:
    fields = json.loads(text)
    cells = (tuple(fields.get(name, ())) for name in _CELL_LISTS)
    return Stroke(fields["kind"], fields["ms"], *cells)
