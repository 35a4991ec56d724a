"""How games are written in records. A field that is added later needs a default."""

from __future__ import annotations

import datetime as dt
from collections.abc import Callable
from dataclasses import fields
from typing import Any

from nurikabe.deduce.steps import Json
from nurikabe.game.deals import Deal, Rival
from nurikabe.game.play import Game
from nurikabe.model.marks import from_signs, to_signs
from nurikabe.model.puzzle import read_grid


def write(value: Game | Deal) -> Json:
    given = ((each.name, getattr(value, each.name)) for each in fields(value))
    return {
        name: _SPELLINGS[name][0](part) if name in _SPELLINGS and part is not None else part
        for name, part in given
    }


def read_game(record: Json) -> Game:
    return Game(**_read(record))


def read_deal(record: Json) -> Deal:
    return Deal(**_read(record))


def _read(record: Json) -> Json:
    return {
        name: _SPELLINGS[name][1](part) if name in _SPELLINGS and part is not None else part
        for name, part in record.items()
    }


# How to write, and how to read, each field that JSON cannot hold as it is.
_SPELLINGS: dict[str, tuple[Callable[[Any], object], Callable[[Any], object]]] = {
    "deal": (write, read_deal),
    "puzzle": (str, read_grid),
    "solution": (to_signs, from_signs),
    "marks": (to_signs, from_signs),
    "date": (str, dt.date.fromisoformat),
    "rival": (Rival.to_json, Rival.read),
    "counted": (sorted, frozenset),
    "techniques_hinted": (list, tuple),
}
