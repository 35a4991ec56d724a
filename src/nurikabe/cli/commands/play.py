"""`nurikabe play`."""

from __future__ import annotations

import click

from nurikabe.cli import options
from nurikabe.cli.commands.serve import run_server, server_options
from nurikabe.cli.entries import one_entry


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
    from nurikabe.web.jobs import import_entry
    from nurikabe.web.settings import Settings

    featured = import_entry(one_entry(inputs, from_format)) if inputs else None
    run_server(Settings(database, featured), host, port, workers, None if no_browser else _open)


def _open(url: str) -> None:
    import threading
    import webbrowser

    # Some browsers do not return until they are closed, and the server has to be running by then.
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
