"""The languages that have a catalogue, and the one that is being spoken."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import Final

ENGLISH: Final = "en"
LANGUAGES: Final = (ENGLISH, "de", "ja")
PSEUDO: Final = "en-XA"
"""English with every letter changed, to show what is not in the catalogue. No list offers it."""
CATALOGUES: Final = Path(__file__).with_name("catalogues")

_spoken = ContextVar("language", default=ENGLISH)


def current_language() -> str:
    return _spoken.get()


@contextmanager
def speaking(language: str | None) -> Iterator[None]:
    """All that is said inside, in this thread or task, is in `language`. None changes nothing."""
    token = _spoken.set(current_language() if language is None else _known(language))
    try:
        yield
    finally:
        _spoken.reset(token)


def _known(language: str) -> str:
    """`de` also for `DE`, `de-AT` and `de_DE.UTF-8`."""
    if language == PSEUDO:
        return PSEUDO
    if (code := str(language).lower().replace("_", "-").partition("-")[0]) in LANGUAGES:
        return code
    from nurikabe.model import InputError  # whose own messages are said here

    raise InputError(f"there is no language {language!r}; choose from {', '.join(LANGUAGES)}")


@cache
def catalogue_of(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    with (CATALOGUES / f"{language}.mo").open("rb") as compiled:
        return GNUTranslations(compiled)
