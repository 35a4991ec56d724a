"""`nurikabe play`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from nurikabe.cli import options
from nurikabe.cli.commands.serve import run_server, server_options
from nurikabe.cli.entries import one_entry

if TYPE_CHECKING:
    from nurikabe.formats import Entry

_LONGEST_URL = 8000


@click.command(
    epilog=options.examples(
        "nurikabe play", "nurikabe play puzzle.txt", "nurikabe play --port 8000 --no-browser"
    )
)
@options.inputs
@server_options
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def command(
    inputs: tuple[str, ...],
    from_format: str | None,
    host: str,
    port: int | None,
    workers: int,
    database: str | None,
    no_browser: bool,
) -> None:
    """Play in the browser: the whole game, or the puzzle that is given.

    INPUT is a file, a puzz.link URL, or - for standard input. Marks in it are kept.
    """
    import webbrowser

    from nurikabe.game.dealing import import_entry
    from nurikabe.web.settings import Settings

    entry = one_entry(inputs, from_format) if inputs else None
    featured = import_entry(entry) if entry else None
    if port is None and (url := _running_game(host, database, entry)):
        click.echo(f"Nurikabe is already running, at {url}")
        if not no_browser:
            webbrowser.open(url)
        return
    run_server(Settings(database, featured), host, port, workers, None if no_browser else _open)


def _running_game(host: str, database: str | None, entry: Entry | None) -> str | None:
    """The address of the game, if the usual port already serves it from the same database.

    Another port would be another origin, which has none of what the browser keeps.
    """
    from urllib.parse import urlencode

    from nurikabe.formats import title_of, write
    from nurikabe.store.database import Database
    from nurikabe.store.identity import site_id
    from nurikabe.web.server import serving

    if host != serving.LOOPBACK or (site := serving.site_at(serving.DEFAULT_PORT)) is None:
        return None
    with Database(database) as games, games.transaction() as connection:
        if site_id(connection) != site:
            return None
    path = "menu"
    if entry is not None:
        query = {"title": title_of(entry) or "", "puzzle": write(entry, "json")}
        path = f"open?{urlencode(query)}"
    url = f"http://{host}:{serving.DEFAULT_PORT}/{path}"
    return url if len(url) <= _LONGEST_URL else None


def _open(url: str) -> None:
    import threading
    import webbrowser

    # Some browsers do not return until they are closed, and the server has to be running by then.
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
