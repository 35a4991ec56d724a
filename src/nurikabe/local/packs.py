"""The player's packs.

| Key | Record |
|---|---|
| `pack-heading/ID` | What the list of packs shows |
| `pack/ID` | A `Pack` |
"""

from __future__ import annotations

from dataclasses import asdict

from nurikabe.deduce.steps import Json
from nurikabe.game import packs as rules
from nurikabe.game.packs import Pack
from nurikabe.local import games
from nurikabe.local.shelf import Shelf


def listing(shelf: Shelf) -> list[Json]:
    return rules.listing(shelf.values("pack-heading/"), games.attempts(shelf, "pack/"))


def load(shelf: Shelf, pack_id: str) -> Pack:
    if not (record := shelf.get(f"pack/{pack_id}")):
        raise rules.missing()
    return Pack(**record)


def contents(shelf: Shelf, pack_id: str) -> Json:
    return rules.contents(load(shelf, pack_id), games.attempts(shelf, f"pack/{pack_id}/"))


def add(shelf: Shelf, pack: Pack) -> None:
    """One that the player has already stays as it is."""
    held = shelf.keys("pack-heading/")
    if f"pack-heading/{pack.id}" not in held:
        rules.require_room(len(held))
        shelf.put(f"pack-heading/{pack.id}", pack.heading())
        shelf.put(f"pack/{pack.id}", asdict(pack))


def remove(shelf: Shelf, pack_id: str) -> None:
    shelf.remove(f"pack-heading/{pack_id}")
    shelf.remove(f"pack/{pack_id}")
