"""A table of a plan, whose keys and values are checked as they are read."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any, TypeVar

from nurikabe.model import InputError, NurikabeError

Value = TypeVar("Value")


def nearest(word: str, known: Collection[str]) -> str:
    """There always is one, however far."""
    return get_close_matches(word.lower(), known, n=1, cutoff=0)[0]


class Table:
    def __init__(self, values: Mapping[str, Any], place: str = "") -> None:
        self._values, self._place = values, place

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def error(self, cause: str) -> InputError:
        return InputError(f"{self._place}: {cause}" if self._place else cause)

    @contextmanager
    def blaming(self, key: str = "") -> Iterator[None]:
        """Gives an error from elsewhere its place in the plan."""
        try:
            yield
        except NurikabeError as error:
            raise self.error(f"{key}: {error}" if key else str(error)) from None

    def get(self, key: str) -> Any:
        return self._values.get(key)

    def text(self, key: str, longest: int) -> str:
        text: str = self._typed(key, str, "text in quotes") or ""
        if len(text) > longest:
            raise self.error(f"{key} has {len(text):,} characters; the limit is {longest:,}")
        return text

    def flag(self, key: str, default: bool) -> bool:
        given = self._typed(key, bool, "true or false")
        return default if given is None else bool(given)

    def number(self, key: str, least: int | None = None, most: int | None = None) -> int | None:
        given: int | None = self._typed(key, int, "a whole number")
        if given is not None and least is not None and most and not least <= given <= most:
            raise self.error(f"{key} is from {least} to {most:,}, not {given}")
        return given

    def texts(self, key: str) -> list[str]:
        """A list, or one by itself. A number is taken as it is written."""
        given = self._values.get(key, [])
        listed = given if isinstance(given, list) else [given]
        if any(type(each) not in (str, int, float) for each in listed):
            raise self.error(f"{key} is text in quotes or a list of such, not {_shown(given)}")
        return list(map(str, listed))

    def parsed(self, key: str, parse: Callable[[str], Value]) -> Value | None:
        if key not in self._values:
            return None
        with self.blaming(key):
            return parse(str(self._values[key]))

    def choice(self, key: str, choices: Collection[str]) -> str | None:
        given = self._typed(key, str, "text in quotes")
        return None if given is None else self.one_of(key, given, choices)

    def one_of(self, key: str, given: str, choices: Collection[str]) -> str:
        if given.strip().lower() not in choices:
            raise self.error(
                f"{key} cannot be {given!r}; did you mean {nearest(given, choices)!r}?"
            )
        return given.strip().lower()

    def _typed(self, key: str, kind: type, wanted: str) -> Any:
        given = self._values.get(key)
        if given is not None and type(given) is not kind:
            raise self.error(f"{key} is {wanted}, not {_shown(given)}")
        return given


def _shown(value: object) -> str:
    kinds = {dict: "a table", list: "a list", bool: str(value).lower(), str: repr(value)}
    return kinds.get(type(value), str(value))[:60]
