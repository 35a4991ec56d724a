"""Drops repeats from a command's puzzles, and filters and sorts them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from nurikabe.cli.output import NOT_UNIQUE, Exit, counted, warn
from nurikabe.formats import Entry
from nurikabe.model import InputError, NurikabeError
from nurikabe.model.symmetry import fingerprint
from nurikabe.publishing.selecting import Filter, Rating, rate, sort_key, stated_rating
from nurikabe.workers import Batch

_Found = Entry | InputError


class Sifter:
    def __init__(
        self, wanted: Filter, keys: Sequence[str], unique: bool, timeout: float | None
    ) -> None:
        self.status: int = Exit.OK
        """Of a timeout, once one has made the result uncertain."""
        self._wanted, self._keys, self._unique, self._timeout = wanted, keys, unique, timeout
        self._read = self._repeats = 0
        names = {key.removeprefix("-") for key in keys}
        self._needs_score = bool(wanted.scores) or "score" in names
        self._needs_rating = self._needs_score or bool(wanted.grades) or "grade" in names

    def sift(
        self, found: Iterable[_Found], jobs: int | None, scheduler: str | None
    ) -> Iterator[_Found]:
        """Each as soon as it is known, unless they are to be sorted. Errors pass through."""
        held: list[tuple[tuple[float, ...], Entry]] = []
        kept = 0
        for entry, rating in self._rated(self._distinct(found), jobs, scheduler):
            if isinstance(entry, InputError):
                yield entry
            elif self._wanted.admits(rating):
                kept += 1
                if self._keys:
                    held.append((sort_key(self._keys, entry.puzzle, rating), entry))
                else:
                    yield entry
        yield from (entry for _, entry in sorted(held, key=lambda each: each[0]))
        if kept < self._read:
            repeats = f", without {counted(self._repeats, 'repeat')}" * bool(self._repeats)
            warn(f"kept {kept:,} of {counted(self._read, 'puzzle')}{repeats}")

    def _distinct(self, found: Iterable[_Found]) -> Iterator[_Found]:
        """Those of the right size, and of repeats the first."""
        seen: set[int] = set()
        for entry in found:
            if isinstance(entry, Entry):
                self._read += 1
                if not self._wanted.admits_size(entry.puzzle):
                    continue
                if self._unique:
                    if (key := fingerprint(entry.puzzle)) in seen:
                        self._repeats += 1
                        continue
                    seen.add(key)
            yield entry

    def _rated(
        self, found: Iterable[_Found], jobs: int | None, scheduler: str | None
    ) -> Iterator[tuple[_Found, Rating]]:
        if not self._needs_rating:
            yield from ((entry, Rating()) for entry in found)
            return
        work = partial(_rate, self._timeout, self._needs_score)
        with Batch(work, found, jobs, scheduler) as batch:
            for entry, rating in batch:
                if isinstance(entry, NurikabeError) or isinstance(rating, NurikabeError):
                    yield _as_input_error(entry, rating), Rating()
                    continue
                if rating.grade is None or (self._needs_score and rating.score is None):
                    self._note_unrated(entry, rating)
                yield entry, rating

    def _note_unrated(self, entry: Entry, rating: Rating) -> None:
        cause = NOT_UNIQUE.get(rating.status or "", "it is beyond these techniques")
        fate = "comes last" if self._wanted.admits(rating) else "is left out"
        warn(f"{entry.id}: {cause}, so it cannot be graded, and {fate}")
        if rating.status == "timeout":
            self.status = Exit.TIMEOUT


def _rate(timeout: float | None, needs_score: bool, entry: Entry) -> Rating:
    return stated_rating(entry) or rate(entry, timeout, fully=needs_score)


def _as_input_error(entry: Entry | NurikabeError, error: object) -> InputError:
    if isinstance(entry, Entry):
        return InputError(str(error), entry.source or entry.id, entry.line)
    return entry if isinstance(entry, InputError) else InputError(str(entry))
