"""The dearest request that is known for each route, with the data that it needs."""

from __future__ import annotations

import datetime as dt
import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from sqlalchemy import Connection

from nurikabe import Puzzle, solve
from nurikabe.formats import write
from nurikabe.game.daily import FIRST_DAILY
from nurikabe.game.deals import Deal
from nurikabe.game.play import MAX_PAINTED, MAX_STROKES, Game
from nurikabe.game.records import MAX_OPEN_GAMES
from nurikabe.game.saving import Save
from nurikabe.game.strokes import Stroke
from nurikabe.model import SEA
from nurikabe.store import games, identity, players
from nurikabe.store.players import Player
from nurikabe.web.server.cookies import COOKIE
from nurikabe.web.settings import MAX_BATCH, wall_clock

Needs = Literal["nothing", "a long log", "long logs", "a vast board", "vast boards", "a vast win"]

CONNECTIONS = 4
"""Each has a game of its own, or its job would only replace another's."""
LONG = MAX_STROKES - 1000
STUBBORN = Puzzle(30, 30, {divmod(cell, 30): 200 for cell in (31, 448, 868)})
VAST = Puzzle(200, 200, {(row, col): None for row in range(1, 200, 4) for col in range(1, 200, 4)})
DENSE = Puzzle(199, 199, {(row, col): 1 for row in range(0, 199, 2) for col in range(0, 199, 2)})
"""Logic solves it, in ten thousand steps."""
LOOSE = Puzzle(30, 30, {(3, 3): 300, (25, 25): 300})
BLANKS = [cell for cell, value in enumerate(VAST.values) if not value]
TURNS = 1000
"""Of a loop, before a request that changes with the turn repeats itself."""


@dataclass(frozen=True)
class Worst:
    name: str
    method: str
    path: str
    """`{}` stands for the id of one of the visitor's games."""
    body: object = b""
    """JSON, bytes, or a function of the loop's turn."""
    needs: Needs = "nothing"

    def sender(self, game_ids: list[str]) -> Callable[[int], tuple[str, str, bytes]]:
        fixed = None if callable(self.body) else _encoded(self.body)

        def request(turn: int) -> tuple[str, str, bytes]:
            path = self.path.format(game_ids[turn % len(game_ids)]) if game_ids else self.path
            body = self.body(turn % TURNS) if callable(self.body) else None
            return self.method, path, _encoded(body) if fixed is None else fixed

        return request


def _encoded(body: object) -> bytes:
    return body if isinstance(body, bytes) else json.dumps(body, separators=(",", ":")).encode()


def _draft(puzzle: Puzzle, **fields: object) -> dict[str, object]:
    return {"rows": puzzle.rows, "cols": puzzle.cols, "clues": puzzle.values, **fields}


def _undo(turn: int) -> object:
    return {"seq": LONG + turn // CONNECTIONS, "strokes": [{"kind": "undo"}]}


def _old_daily(turn: int) -> object:
    return {"kind": "daily", "date": str(FIRST_DAILY + dt.timedelta(days=turn))}


def worst_requests() -> list[Worst]:
    def new(name: str, **wish: object) -> Worst:
        return Worst(f"new game: {name}", "POST", "/api/games", wish)

    def in_game(name: str, route: str, body: object, needs: Needs) -> Worst:
        return Worst(name, "POST", f"/api/games/{{}}/{route}", body, needs)

    def editor(route: str, name: str, body: object) -> Worst:
        return Worst(f"editor {route}: {name}", "POST", f"/api/editor/{route}", body)

    def get(path: str, needs: Needs = "nothing") -> Worst:
        return Worst(f"GET {path}".replace("{}", "ID"), "GET", path, needs=needs)

    bad_cells = {"seq": 0, "strokes": [{"kind": "paint", "sea": [-1] * 340_000}]}
    full = [{"kind": "paint", "sea": BLANKS[:380]}] * MAX_BATCH
    links = f"{write(Puzzle(200, 200, {(0, 0): 1}), 'puzzlink')}\n" * 490
    sea = list(range(1, len(DENSE.values), 2))
    proved = [divmod(cell, 200) for cell in BLANKS]
    return [
        in_game("save: bad cells", "strokes", bad_cells, "a vast board"),
        in_game("save: unknown keys", "strokes", dict.fromkeys(range(100_000), 0), "a vast board"),
        in_game("save: empty lists", "strokes", [[]] * 340_000, "a vast board"),
        in_game("save: too large", "strokes", b" " * 2_000_000, "a vast board"),
        in_game("save: 190,000 cells", "strokes", {"seq": 0, "strokes": full}, "a vast board"),
        in_game("save: undo", "strokes", _undo, "a long log"),
        in_game("save: conflict", "strokes", {"seq": 0, "strokes": full[:1]}, "a long log"),
        in_game("save: timer", "strokes", {"seq": 0, "strokes": []}, "a vast board"),
        in_game("check", "check", {"seq": LONG}, "a long log"),
        in_game("hint", "hint", {"seq": 0}, "a vast board"),
        in_game("hint: all proved", "hint", {"seq": 0, "proved": proved}, "a vast board"),
        in_game("verdict", "verdict", {"seq": LONG}, "a long log"),
        in_game("first mistake", "first-mistake", {"seq": LONG}, "a long log"),
        get("/api/games/{}/walkthrough", "a vast win"),
        get("/api/games/{}/pauses", "a vast win"),
        get("/api/progress", "a vast win"),
        get("/api/progress/history", "a vast win"),
        get("/api/progress/times?size=200x200", "a vast win"),
        get(f"/api/dailies/{FIRST_DAILY}/standing"),
        get("/api/games/{}", "a long log"),
        Worst("discard", "DELETE", "/api/games/{}", needs="long logs"),
        new("ranked", kind="preset", preset="hard"),
        new("custom", kind="custom", rows=20, cols=20, grade="expert"),
        new("practice", kind="practice", technique="nested-trial"),
        Worst("new game: old dailies", "POST", "/api/games", _old_daily),
        new("vast import", kind="imported", text=str(DENSE)),
        new("import of dots", kind="imported", text=".\n" * 340_000),
        get("/api/menu", "vast boards"),
        get("/api/dailies"),
        get("/api/leaderboards"),
        get("/api/practice", "vast boards"),
        get("/api/techniques"),
        get("/api/techniques/nested-trial"),
        get("/api/player/export", "long logs"),
        Worst("delete player", "DELETE", "/api/player", needs="long logs"),
        Worst("name", "PUT", "/api/player/name", {"name": "\u0301" * 999 + "a"}),
        Worst("recovery code", "POST", "/api/player/recovery-code", needs="a vast board"),
        Worst("whose code", "POST", "/api/player/recovery-code/owner", {"code": "0" * 1000}),
        Worst("recover", "POST", "/api/player/recover", {"code": "0" * 1000}),
        editor("read", "vast links", links.encode()),
        editor("read", "tiny grids", b".\n\n" * 340_000),
        editor("verdict", "vast", _draft(DENSE)),
        editor("verdict?patient=true", "loose", _draft(LOOSE)),
        editor("repairs", "loose", _draft(LOOSE)),
        editor("fill", "20x20", _draft(Puzzle(20, 20, {(3, 3): 99}), grade="expert")),
        editor("walkthrough", "stubborn", _draft(STUBBORN)),
        editor("walkthrough", "vast", _draft(DENSE)),
        editor("link", "vast", _draft(DENSE)),
        editor("export", "PNG", _draft(DENSE, format="png", sea=sea)),
        editor("export", "SVG", _draft(DENSE, format="svg", sea=sea)),
        get("/api/editor/formats"),
        get("/health"),
        get("/openapi.json"),
        get("/docs/swagger/swagger-ui-bundle.js"),
    ]


def furnish(connection: Connection, needs: Needs) -> tuple[str, list[str]]:
    """A new player's cookie, and the ids of their games. One who needs nothing is anonymous."""
    if needs == "nothing":
        return "", []
    player, token = players.create(connection, wall_clock())
    count = {"long logs": 12, "vast boards": MAX_OPEN_GAMES}.get(needs, CONNECTIONS)
    made = [_game(connection, player, needs, number) for number in range(count)]
    return f"{COOKIE}_{identity.site_id(connection)}={token}", [game.id for game in made]


def _game(connection: Connection, player: Player, needs: Needs, number: int) -> Game:
    now, deal = wall_clock(), Deal("imported", VAST, None)
    if needs == "a vast win":
        solution = solve(DENSE).solution
        assert solution is not None
        sea = tuple(cell for cell, state in enumerate(solution.states) if state == SEA)
        deal = Deal("imported", DENSE, solution.states)
        return games.begin_imported(connection, player, deal, Stroke("paint", sea=sea), now)
    deal = replace(deal, puzzle=Puzzle(200, 200, {**VAST.clues, (199, 199): 1 + number}))
    game = games.begin_imported(connection, player, deal, Stroke("paint"), now)
    return games.save(connection, player, game, Save(0, _log(), 0, now)) if "log" in needs else game


@cache
def _log() -> list[Stroke]:
    width = MAX_PAINTED // MAX_STROKES
    return [Stroke("paint", at, dot=tuple(BLANKS[at : at + width])) for at in range(LONG)]
