"""Writes a language's catalogue anew, with the messages that the source has now."""

from __future__ import annotations

from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

_HEADING = "# Nurikabe. docs/translating.md has the glossary."


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def updated(path: Path, template: Catalog) -> Catalog:
    """Translations are kept. A file that is not there yet is begun, for the language it names."""
    if path.exists():
        catalogue = read_catalogue(path)
    else:
        catalogue = Catalog(path.stem, header_comment=_HEADING, project="Nurikabe", fuzzy=False)
        catalogue.version, catalogue.revision_date = "1", catalogue.creation_date
        catalogue.last_translator = catalogue.language_team = catalogue.msgid_bugs_address = ""
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    for message in catalogue:
        message.flags.discard("python-format")  # Babel's guess, at any per cent sign
    return catalogue


def write_catalogue(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as file:
        write_po(file, catalogue, 0, sort_by_file=True, ignore_obsolete=True, include_lineno=False)
