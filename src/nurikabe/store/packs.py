"""The packs that players have opened. Their progress is in `games`."""

from __future__ import annotations

import json
from typing import Any

from sqlalchemy import Connection, delete, insert, select

from nurikabe.game import packs as rules
from nurikabe.game.packs import Pack
from nurikabe.store import games
from nurikabe.store.players import Player
from nurikabe.store.schema import packs

_HEADINGS = select(packs.c.id, packs.c.title, packs.c.added_at, packs.c["count"])


def headings(connection: Connection, player: Player) -> list[dict[str, Any]]:
    own = _HEADINGS.where(packs.c.player_id == player.id).order_by(packs.c.id)
    return [dict(row) for row in connection.execute(own).mappings()]


def listing(connection: Connection, player: Player) -> list[dict[str, Any]]:
    return rules.listing(headings(connection, player), games.attempts(connection, player, "pack/"))


def find(connection: Connection, player: Player, pack_id: str) -> Pack | None:
    own = select(packs).where(packs.c.player_id == player.id, packs.c.id == pack_id)
    row = connection.execute(own).first()
    return None if row is None else Pack(row.id, row.title, row.added_at, json.loads(row.puzzles))


def load(connection: Connection, player: Player, pack_id: str) -> Pack:
    if (pack := find(connection, player, pack_id)) is None:
        raise rules.missing()
    return pack


def contents(connection: Connection, player: Player, pack_id: str) -> dict[str, Any]:
    attempts = games.attempts(connection, player, f"pack/{pack_id}/")
    return rules.contents(load(connection, player, pack_id), attempts)


def add(connection: Connection, player: Player, pack: Pack) -> None:
    """One that the player has already stays as it is."""
    held = [each["id"] for each in headings(connection, player)]
    if pack.id not in held:
        rules.require_room(len(held))
        puzzles = json.dumps(pack.puzzles, separators=(",", ":"))
        row = {"player_id": player.id, **pack.heading(), "puzzles": puzzles}
        connection.execute(insert(packs), row)


def remove(connection: Connection, player: Player, pack_id: str) -> None:
    connection.execute(delete(packs).where(packs.c.player_id == player.id, packs.c.id == pack_id))
