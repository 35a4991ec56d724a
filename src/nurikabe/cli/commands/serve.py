"""`nurikabe serve`, and what `play` and `moderate` share with it."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from nurikabe.cli import options, streams
from nurikabe.cli.options import Command
from nurikabe.cli.output import safe, warn
from nurikabe.native import COMPILED

if TYPE_CHECKING:
    from nurikabe.web.settings import Settings

database_option = click.option(
    "--database",
    envvar="NURIKABE_DATABASE",
    show_envvar=True,
    metavar="URL",
    help="A postgresql:// or sqlite:// URL, or a SQLite file; by default, one in your data folder.",
)
_SERVER_OPTIONS = (
    click.option(
        "--host",
        default="127.0.0.1",
        show_default=True,
        metavar="ADDRESS",
        help="Listen here. 0.0.0.0 lets other devices in.",
    ),
    click.option(
        "--port",
        type=click.IntRange(0, 65535),
        metavar="N",
        help="By default 8642, or any free port if that is taken. 0 is any free port.",
    ),
    click.option(
        "--workers",
        type=click.IntRange(1, 64),
        default=1,
        show_default=True,
        metavar="N",
        help="Serve from this many processes.",
    ),
    database_option,
)


def server_options(command: Command) -> Command:
    for option in reversed(_SERVER_OPTIONS):
        command = option(command)
    return command


@click.command(
    epilog=options.examples(
        "nurikabe serve --host 0.0.0.0",
        "nurikabe serve --port 8000 --workers 4 --database postgresql:///nurikabe",
    )
)
@server_options
@click.option(
    "--rate-factor",
    type=click.IntRange(min=1),
    default=1,
    metavar="N",
    help="Multiply each visitor's limits by this, for a very large site on one address.",
)
@click.option("--metrics", is_flag=True, help="Serve /metrics, in Prometheus's format, to anyone.")
@click.option(
    "--engine",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Offer the engine that `make site` built here, for new puzzles and hints offline.",
)
def command(
    host: str,
    port: int | None,
    workers: int,
    database: str | None,
    rate_factor: int,
    metrics: bool,
    engine: Path | None,
) -> None:
    """Run the game's server."""
    from nurikabe.client.engine import engine_in
    from nurikabe.web.settings import Settings

    offered = engine_in(engine) if engine else None
    settings = Settings(database, rate_factor=rate_factor, metrics=metrics, engine=offered)
    run_server(settings, host, port, workers)


def run_server(
    settings: Settings,
    host: str,
    port: int | None,
    workers: int,
    on_listening: Callable[[str], None] | None = None,
) -> None:
    from nurikabe.store.database import Database
    from nurikabe.web.server import serving

    # Opened here first, so that a bad database is one line, and not a traceback from each worker.
    with Database(settings.database) as database:
        place = safe(str(database))
    with serving.listen(host, port) as listener:
        url = serving.url_of(listener)
        try:
            click.echo(f"Nurikabe is at {url}\nGames are kept in {place}\nPress Ctrl-C to stop.")
        except OSError:  # a daemon has no standard output, and needs none
            streams.drop_unwritable()
        if port is None and listener.getsockname()[1] != serving.DEFAULT_PORT:
            warn(
                f"port {serving.DEFAULT_PORT} is taken, so the game has another address. A browser "
                "keeps drafts, settings and unsent moves by address: those made at the usual one "
                "are not lost, but do not show here"
            )
        if not COMPILED:
            warn(
                "running interpreted, so large puzzles are slow to make; install with a C compiler"
            )
        if on_listening is not None:
            on_listening(url)
        serving.serve(settings, listener, workers)
