"""Players, the devices that they play on, and their recovery codes."""

from __future__ import annotations

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from nurikabe.game.errors import RefusedError
from nurikabe.store.prepared import Prepared
from nurikabe.store.schema import daily_times, devices, games, packs, players, standings
from nurikabe.words import say

MAX_DEVICES = 20
PIECE_GAMES = 200
PIECE_STROKES = 10_000
_CELLS_A_STROKE = 20  # a board is as dear to delete as a stroke for so many cells

# Crockford's base 32, which has no two characters that are easily confused.
_CODE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_AS_TYPED = str.maketrans("OIL", "011", "-")
_CODE_GROUPS, _GROUP_LENGTH = 5, 4  # 100 bits

_PLAYER = select(
    players.c.id,
    players.c.name,
    players.c.solved,
    players.c.recovery_hash.is_not(None),
    players.c.seen_at,
)
_WITH_TOKEN = _PLAYER.join(devices).where(devices.c.token_hash == bindparam("token_hash"))
_BY_TOKEN = Prepared(_WITH_TOKEN)
_LOCK_BY_TOKEN = Prepared(_WITH_TOKEN.with_for_update(of=players))


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    name: str | None = None
    solved: int = 0
    has_recovery_code: bool = False
    seen_at: int = 0


NOBODY = Player(0)
"""A visitor who has not played yet. No row has this id, so that every query finds nothing."""


def find(connection: Connection, token: str | None, *, lock: bool = False) -> Player:
    if token is None:
        return NOBODY
    query = _LOCK_BY_TOKEN if lock else _BY_TOKEN
    rows = query.rows(connection, {"token_hash": _hashed(token)})
    return Player(*rows[0]) if rows else NOBODY


def create(connection: Connection, now: int) -> tuple[Player, str]:
    """A new player, and the token of their first device."""
    new = insert(players).values(solved=0, created_at=now, seen_at=now)
    key = connection.execute(new).inserted_primary_key
    assert key is not None
    player = Player(key.id, seen_at=now)
    return player, _add_device(connection, player, now)


def note_visit(connection: Connection, player: Player, now: int) -> None:
    connection.execute(update(players).where(players.c.id == player.id).values(seen_at=now))


def rename(connection: Connection, player: Player, name: str | None) -> Player:
    connection.execute(update(players).where(players.c.id == player.id).values(name=name))
    return replace(player, name=name)


def remove_name(connection: Connection, player_id: int) -> bool:
    named = update(players).where(players.c.id == player_id, players.c.name.is_not(None))
    return connection.execute(named.values(name=None)).rowcount > 0


def new_recovery_code(connection: Connection, player: Player) -> str:
    code = "-".join(
        "".join(secrets.choice(_CODE_ALPHABET) for _ in range(_GROUP_LENGTH))
        for _ in range(_CODE_GROUPS)
    )
    own = update(players).where(players.c.id == player.id)
    connection.execute(own.values(recovery_hash=_hashed_code(code)))
    return code


def _with_code(connection: Connection, code: str, *, lock: bool = False) -> Player:
    query = _PLAYER.where(players.c.recovery_hash == _hashed_code(code))
    row = connection.execute(query.with_for_update() if lock else query).first()
    if row is None:
        raise RefusedError("bad-code", say("No player has that recovery code. Check it for typos."))
    return Player(*row)


def owns_code(connection: Connection, player: Player, code: str) -> bool:
    return _with_code(connection, code).id == player.id


def recover(connection: Connection, code: str, now: int) -> tuple[Player, str]:
    """The player whose code this is, and a token for one more device."""
    player = _with_code(connection, code, lock=True)
    note_visit(connection, player, now)
    own = select(devices.c.token_hash).where(devices.c.player_id == player.id)
    oldest = own.order_by(devices.c.created_at.desc()).offset(MAX_DEVICES - 1)
    connection.execute(delete(devices).where(devices.c.token_hash.in_(oldest)))
    return player, _add_device(connection, player, now)


def erase(connection: Connection, player: Player) -> None:
    """Deletes the player and everything of theirs.

    One with very many strokes is only put out of everyone's reach, and left to the sweep.
    """
    if erase_piece(connection, [player.id]):
        return
    for table in (devices, standings, packs, daily_times):
        connection.execute(delete(table).where(table.c.player_id == player.id))
    own = update(players).where(players.c.id == player.id)
    connection.execute(own.values(name=None, recovery_hash=None, seen_at=0))


def erase_piece(connection: Connection, player_ids: Sequence[int]) -> bool:
    """Deletes as much of these players as will not hold up saves. True if that was all."""
    theirs = select(games.c.id, games.c.seq + func.length(games.c.marks) // _CELLS_A_STROKE)
    theirs = theirs.where(games.c.player_id.in_(player_ids)).limit(PIECE_GAMES + 1)
    piece: list[str] = []
    size = 0
    for game_id, strokes in connection.execute(theirs).all():
        if size >= PIECE_STROKES or len(piece) == PIECE_GAMES:
            connection.execute(delete(games).where(games.c.id.in_(piece)))
            return False
        piece.append(game_id)
        size += strokes
    connection.execute(delete(players).where(players.c.id.in_(player_ids)))
    return True


def _add_device(connection: Connection, player: Player, now: int) -> str:
    token = secrets.token_urlsafe(32)
    row = {"token_hash": _hashed(token), "player_id": player.id, "created_at": now}
    connection.execute(insert(devices), row)
    return token


def _hashed_code(code: str) -> str:
    return _hashed("".join(code.split()).upper().translate(_AS_TYPED))


def _hashed(secret: str) -> str:
    """These secrets are long and random, so that a slow or salted hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
