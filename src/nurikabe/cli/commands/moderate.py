"""`nurikabe moderate`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from nurikabe.cli import options
from nurikabe.cli.commands.serve import database_option
from nurikabe.cli.output import safe
from nurikabe.model import NurikabeError

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from nurikabe.store.records import BoardName, Standing

BOARDS: tuple[BoardName, ...] = ("solved", "fastest")

_player = click.argument("player", type=click.IntRange(1, 2**31 - 1))


@click.group(
    epilog=options.examples(
        "nurikabe moderate list",
        "nurikabe moderate remove-entry fastest 42",
        "nurikabe moderate remove-name 42",
    )
)
def command() -> None:
    """Remove a leaderboard entry or a name, even while the server runs."""


@command.command("list")
@database_option
def list_entries(database: str | None) -> None:
    """Show both leaderboards, with each player's number."""
    from nurikabe.store import records

    with _transaction(database) as connection:
        boards = {board: records.top(connection, board) for board in BOARDS}
    for board, standings in boards.items():
        click.echo(f"{board}:" if standings else f"{board}: no entries")
        for rank, each in enumerate(standings, 1):
            name = safe(each.name) if each.name else "(no name)"
            click.echo(f"{rank:4}. player {each.player_id:<8} {_score(each):<24} {name}")


@command.command("remove-entry")
@click.argument("board", type=click.Choice(BOARDS))
@_player
@database_option
def remove_entry(board: BoardName, player: int, database: str | None) -> None:
    """Take PLAYER off a leaderboard. They keep their games, and start afresh on it."""
    from nurikabe.store import records

    with _transaction(database) as connection:
        if not records.remove_standing(connection, player, board):
            raise NurikabeError(f"player {player} has no entry on the {board} board")
    click.echo(f"Removed player {player} from the {board} board.")


@command.command("remove-name")
@_player
@database_option
def remove_name(player: int, database: str | None) -> None:
    """Make PLAYER anonymous. They keep their entries."""
    from nurikabe.store import players

    with _transaction(database) as connection:
        if not players.remove_name(connection, player):
            raise NurikabeError(f"there is no player {player} with a name")
    click.echo(f"Removed the name of player {player}.")


@contextmanager
def _transaction(url: str | None) -> Iterator[Connection]:
    from nurikabe.store.database import Database

    with Database(url, create=False) as database, database.transaction() as connection:
        yield connection


def _score(standing: Standing) -> str:
    if standing.mistakes is None:
        return str(standing.score)
    minutes, seconds = divmod(standing.score // 1000, 60)
    return f"{minutes}:{seconds:02}, mistakes: {standing.mistakes}"
