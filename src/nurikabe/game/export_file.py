"""The file of a player's data, which both back ends write and read.

Nothing in it is taken on trust: each log is replayed, and only the rules say that a game is won.
"""

from __future__ import annotations

import datetime as dt
import json
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field, fields, replace
from typing import Any, Final, TypeVar, get_args

from nurikabe.deduce.ladder import GRADES, NAMES
from nurikabe.deduce.steps import Json
from nurikabe.game import daily, play
from nurikabe.game.challenges import rival_of
from nurikabe.game.deals import PRESET_SIZES, Deal, Kind, Rival
from nurikabe.game.errors import RefusedError
from nurikabe.game.moving import Arrival
from nurikabe.game.names import display_name
from nurikabe.game.packs import Pack, of_grids
from nurikabe.game.play import Game
from nurikabe.game.records import Spent
from nurikabe.game.sources import SOURCE
from nurikabe.game.strokes import Stroke, StrokeKind
from nurikabe.model import Deadline, NurikabeError
from nurikabe.model.plain_text import plain_title
from nurikabe.model.puzzle import read_grid
from nurikabe.search import solve
from nurikabe.words import say

T = TypeVar("T")

FORMAT: Final = 1
SOLVING_SECONDS: Final = 6.0
"""For all unfinished games of one file, which holds no solutions. The rules judge the rest."""

_GAME_ID = re.compile(r"[0-9A-Za-z_-]{1,40}")
_LARGEST = 10**13
_LATEST_ZONE = dt.timezone(dt.timedelta(hours=14))


@dataclass(slots=True)
class Contents:
    name: str | None = None
    games: list[Arrival] = field(default_factory=list)
    discarded: dict[dt.date, Spent] = field(default_factory=dict)
    packs: list[Pack] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    """A sentence for each game or pack that could not be read."""


def exported(game: Game) -> Json:
    """A game as the file holds it, but for its `strokes`."""
    finish = {"finished_at": game.finished_at, "ranked_ms": game.ranked_ms}
    return {**game.to_json(), "on_time": game.deal.on_time, **finish}


def read(data: bytes, now: int) -> Contents:
    try:
        file = json.loads(data)
    except (ValueError, RecursionError):
        file = None
    if not (
        isinstance(file, dict)
        and type(file.get("format")) is int
        and isinstance(file.get("games"), list)
    ):
        raise RefusedError("invalid", say("This is not a file that “Export my data” wrote."))
    if file["format"] != FORMAT:
        raise RefusedError("invalid", say("This file is from a newer version of the game."))

    contents, deadline = Contents(), Deadline(SOLVING_SECONDS)
    try:
        contents.name = display_name(_Fields(file.get("player", {})).maybe("name", str))
        for each in map(_Fields, _Fields(file).maybe("discarded_dailies", list) or ()):
            contents.discarded[each.date(now)] = _read_spent(each, now)
        given_packs = _Fields(file).maybe("packs", list) or ()
    except _FieldError as error:
        message = say("This file is damaged, at “{field}”.", field=error)
        raise RefusedError("invalid", message) from None
    for game in file["games"]:
        try:
            contents.games.append(_read_game(_Fields(game), now, deadline))
        except _FieldError as error:
            contents.faults.append(say("A game is damaged, at “{field}”.", field=error))
        except RefusedError as error:
            contents.faults.append(error.message)
    for pack in given_packs:
        try:
            contents.packs.append(_read_pack(_Fields(pack), now))
        except (_FieldError, NurikabeError):
            contents.faults.append(say("A pack is damaged."))
    return contents


class _FieldError(Exception):
    """Its text is the name of the field."""


class _Fields:
    """A JSON object from outside. Each reading raises `_FieldError` unless it is as it must be."""

    def __init__(self, given: object) -> None:
        self._given: dict[str, Any] = given if isinstance(given, dict) else {}

    def maybe(self, name: str, kind: type[T]) -> T | None:
        return None if self._given.get(name) is None else self.of(name, kind)

    def of(self, name: str, kind: type[T], test: Callable[[T], object] | None = None) -> T:
        value = self._given.get(name)
        if type(value) is not kind or (test and not test(value)):
            raise _FieldError(name)
        return value

    def count(self, name: str) -> int:
        """0 if it is absent, as from an earlier version."""
        return self.of(name, int, lambda n: 0 < n < _LARGEST) if self.maybe(name, int) else 0

    def choice(self, name: str, among: Collection[str]) -> Any:
        return self.of(name, str, among.__contains__) if self.maybe(name, str) else None

    def several(self, name: str, kind: type[T]) -> tuple[T, ...]:
        items = self.maybe(name, list) or ()
        if any(type(each) is not kind for each in items):
            raise _FieldError(name)
        return tuple(items)

    def date(self, now: int) -> dt.date:
        try:
            date = dt.date.fromisoformat(self.of("date", str))
        except ValueError:
            raise _FieldError("date") from None
        daily.require_begun(date, daily.local_date(now, _LATEST_ZONE))
        return date


def _read_spent(given: _Fields, now: int) -> Spent:
    """A device whose clock is ahead must not leave a game that begins in the future."""
    elapsed_ms = min(given.count("elapsed_ms"), now)
    hinted = given.several("techniques_hinted", str)
    return Spent(
        min(given.count("started_at"), now - elapsed_ms),
        elapsed_ms,
        given.count("mistakes"),
        bool(given.maybe("hinted", bool)),
        tuple(name for name in dict.fromkeys(hinted) if name in NAMES),
    )


def _read_game(given: _Fields, now: int, deadline: Deadline) -> Arrival:
    spent, log = _read_spent(given, now), tuple(_read_log(given))
    game = Game.begin(given.of("id", str, _GAME_ID.fullmatch), _read_deal(given, now), 0)
    game, _ = play.save(game, 0, log, lambda _: (), now)
    if len(log) < given.count("seq") or (given.count("finished_at") and game.finished_at is None):
        raise _FieldError("strokes")
    if log and not spent.elapsed_ms:  # or it would be a best time that nobody can beat
        spent = replace(spent, elapsed_ms=log[-1].ms)
    last_at = given.count("finished_at") or given.count("updated_at")
    last_at = max(spent.started_at, min(last_at, now))
    game = replace(
        spent.charged_to(game),
        deal=replace(game.deal, solution=_solution(game, deadline, given.maybe("unique", bool))),
        pause_turns=given.count("pause_turns") % 10**9,
        updated_at=last_at,
        finished_at=game.finished_at and last_at,
        witnessed=False,
        assisted=game.assisted or bool(given.maybe("assisted", bool)),
    )
    return Arrival(game, log)


def _read_deal(given: _Fields, now: int) -> Deal:
    try:
        puzzle = read_grid("\n".join(given.several("grid", str)))
    except (NurikabeError, ValueError):
        raise _FieldError("grid") from None
    kind: Any = given.of("kind", str, get_args(Kind).__contains__)
    grade, technique = given.choice("grade", GRADES), given.choice("technique", NAMES)
    if kind == "preset" and PRESET_SIZES.get(grade) != (puzzle.rows, puzzle.cols):
        raise _FieldError("grade")
    if kind == "practice" and technique is None:
        raise _FieldError("technique")
    deal = Deal(kind, puzzle, None, grade, plain_title(given.maybe("title", str)), technique)
    if kind != "daily":
        source = given.maybe("source", str) and given.of("source", str, SOURCE.fullmatch)
        return replace(deal, source=source or None, rival=_read_rival(given))
    return replace(deal, date=given.date(now), on_time=bool(given.maybe("on_time", bool)))


def _read_rival(given: _Fields) -> Rival | None:
    if (rival := given.maybe("rival", dict)) is None:
        return None
    try:
        return rival_of([rival.get(each.name) for each in fields(Rival)])
    except ValueError:
        raise _FieldError("rival") from None


def _read_pack(given: _Fields, now: int) -> Pack:
    listed = map(_Fields, given.of("puzzles", list))
    grids = ((each.maybe("title", str), each.several("grid", str)) for each in listed)
    return of_grids(given.maybe("title", str), grids, min(given.count("added_at"), now))


def _read_log(given: _Fields) -> Iterator[Stroke]:
    for each in map(_Fields, given.of("strokes", list)):
        kind: Any = each.of("kind", str, get_args(StrokeKind).__contains__)
        sea, dot, empty = (each.several(name, int) for name in ("sea", "dot", "empty"))
        yield Stroke(kind, each.count("ms"), sea, dot, empty, bool(each.maybe("assisted", bool)))


def _solution(game: Game, deadline: Deadline, unique: bool | None) -> bytes | None:
    if not unique:
        return None
    if game.finished_at is not None:
        return play.as_solution(game.marks)
    found = solve(game.deal.puzzle, deadline.left())
    return found.solution.states if found.status == "unique" and found.solution else None
