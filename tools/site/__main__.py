"""Builds the static site: `make site`."""

from __future__ import annotations

import datetime as dt
import shutil
from pathlib import Path

import click

from tools.site.engine import build_engine
from tools.site.pages import write_pages
from tools.site.stock import stock_files
from tools.site.toolchain import fetch_toolchain

SITE = Path("build/site")


@click.command()
@click.option(
    "--cache",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    default="build/toolchain",
    envvar="NURIKABE_TOOLCHAIN",
    help="Where the compiler and the compiled kernels are kept.",
)
@click.option(
    "--days",
    type=click.IntRange(min=1),
    default=366,
    help="How many dailies are shipped. Later ones wait for the engine.",
)
def main(cache: Path, days: int) -> None:
    cache.mkdir(parents=True, exist_ok=True)
    tools = fetch_toolchain(cache)
    shutil.rmtree(SITE, ignore_errors=True)
    click.echo("Building the engine")
    engine = build_engine(SITE / "engine", tools, cache)
    click.echo("Making the first puzzles")
    yesterday = dt.datetime.now(dt.UTC).date() - dt.timedelta(days=1)  # it is today somewhere
    write_pages(SITE, engine, stock_files(yesterday, days + 1))
    shutil.copy(Path(__file__).with_name("NOTICE.txt"), SITE)
    size = sum(path.stat().st_size for path in SITE.rglob("*") if path.is_file())
    click.echo(f"{SITE} holds the whole game, in {size / 1e6:.1f} MB. Put it on any static host.")


main()
