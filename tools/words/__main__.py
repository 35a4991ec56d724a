"""`update` brings the catalogues in step with the source, and `check` fails where they are not."""

from __future__ import annotations

from pathlib import Path

import click

from nurikabe.words import ENGLISH, LANGUAGES
from tools.words.checking import faults_in
from tools.words.extracting import extract
from tools.words.updating import read_catalogue, updated, write_catalogue

SOURCE = Path("src/nurikabe")


@click.command(help=__doc__)
@click.argument("action", type=click.Choice(["update", "check"]))
def main(action: str) -> None:
    template, faults = extract(SOURCE)
    for language in sorted({*LANGUAGES} - {ENGLISH}):
        path = SOURCE / "words" / "catalogues" / f"{language}.po"
        if action == "update":
            write_catalogue(path, updated(path, template))
        faults += [f"{path}: {fault}" for fault in faults_in(read_catalogue(path), template)]
    for fault in faults:
        click.echo(fault, err=True)
    click.echo(f"{len(template)} messages, {len(faults)} faults")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
