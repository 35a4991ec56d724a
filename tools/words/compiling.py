"""Compiles each catalogue into Python's messages (.mo) and the browser's (.json).

`setup.py` runs this file before the package is installed, so it imports nothing of ours.
"""

from __future__ import annotations

import gettext
import io
import json
import re
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

PSEUDO = "en-XA"
STORED_NAME = "A game's title."
"""The note on a message that both sides get, wherever it stands."""

_FOR_PYTHON = Path("src/nurikabe/words/catalogues")
_FOR_BROWSERS = Path("src/nurikabe/client/static/words")
_COUNTS = (*range(200), 1_000_000)  # which meet every plural form
_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçđéƒğĥíĵķłɱñóþǫřšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶŁṀÑÓÞǪŘŠŢÚṼŴẊÝŽ",
)


def compile_catalogues() -> None:
    catalogues = {
        path.stem: read_po(io.BytesIO(path.read_bytes()), abort_invalid=True)
        for path in sorted(_FOR_PYTHON.glob("*.po"))
    }
    catalogues[PSEUDO] = _pseudo(next(iter(catalogues.values())))
    _FOR_BROWSERS.mkdir(exist_ok=True)
    for language, catalogue in catalogues.items():
        compiled = io.BytesIO()
        write_mo(compiled, _used_in(catalogue, ".py"))
        (_FOR_PYTHON / f"{language}.mo").write_bytes(compiled.getvalue())
        (_FOR_BROWSERS / f"{language}.json").write_bytes(_as_json(_used_in(catalogue, ".js")))


def _emptied(catalogue: Catalog, locale: Locale | str | None) -> Catalog:
    """With its dates, so that every build gives the same bytes."""
    date = catalogue.creation_date
    return Catalog(locale, creation_date=date, revision_date=date, fuzzy=False)


def _used_in(catalogue: Catalog, suffix: str) -> Catalog:
    part = _emptied(catalogue, catalogue.locale)
    for message in catalogue:
        is_used = any(path.endswith(suffix) for path, _ in message.locations)
        is_used |= STORED_NAME in message.auto_comments
        if is_used and all(forms_of(message.string)) and not message.fuzzy:
            part[message.id] = message
    return part


def forms_of(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def _as_json(catalogue: Catalog) -> bytes:
    """A plural's forms are keyed as `Intl.PluralRules` names them, so no formula need be run."""
    assert catalogue.locale
    place_of = gettext.c2py(catalogue.plural_expr)
    places = {"other": catalogue.num_plurals - 1}  # in some languages only a fraction is that
    places |= {catalogue.locale.plural_form(count): place_of(count) for count in _COUNTS}

    def entry(message: Message) -> tuple[str, object]:
        english, forms = forms_of(message.id)[0], forms_of(message.string)
        key = f"{message.context}\x04{english}" if message.context else english
        if message.pluralizable:
            return key, {category: forms[place] for category, place in places.items()}
        return key, forms[0]

    entries = dict(entry(message) for message in catalogue if message.id)
    return json.dumps(entries, ensure_ascii=False, separators=(",", ":")).encode()


def _pseudo(catalogue: Catalog) -> Catalog:
    pseudo = _emptied(catalogue, "en")
    for message in catalogue:
        if message.id:
            forms = tuple(map(accented, forms_of(message.id)))
            string = forms if message.pluralizable else forms[0]
            notes, context = message.auto_comments, message.context
            pseudo.add(message.id, string, message.locations, (), notes, context=context)
    return pseudo


def accented(english: str) -> str:
    pieces = re.split(r"(\{\w+\}|</?\w+>)", english)
    pieces[::2] = [words.translate(_ACCENTED) for words in pieces[::2]]
    return "".join(pieces)


if __name__ == "__main__":
    compile_catalogues()
