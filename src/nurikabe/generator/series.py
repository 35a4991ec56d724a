"""A run of puzzles in which none comes twice, turned and mirrored copies counting as the same."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import count
from queue import SimpleQueue
from typing import Any

from nurikabe.generator.errors import GenerationError
from nurikabe.generator.making import Generated, fulfil
from nurikabe.generator.request import Request, Size
from nurikabe.generator.seeding import first_seed, nth_seed
from nurikabe.model import InputError, Puzzle
from nurikabe.model.symmetry import fingerprint

MOST_REPEATS = 300  # in a row, after which there are taken to be no more


class Series:
    """Yields the numbers of the seeds to try, and is told in that order what each gave.

    A repeat adds one more number, so the run is the same however far ahead workers read. They may
    read from another thread, which then waits to hear whether more are wanted.
    """

    def __init__(self, length: int, exclude: Iterable[Puzzle] = ()) -> None:
        self._length = length
        self._seen = set(map(fingerprint, exclude))
        self._settled = self._repeats = 0
        self._is_wanted: SimpleQueue[bool] = SimpleQueue()

    def __iter__(self) -> Iterator[int]:
        for number in count():
            if number >= self._length and not (self._length and self._is_wanted.get()):
                return
            yield number

    def __length_hint__(self) -> int:
        return self._length

    def admit(self, puzzle: Puzzle | None) -> bool:
        """Whether it is new. None stands for a failure, which takes up its place in the run."""
        key = None if puzzle is None else fingerprint(puzzle)
        if key in self._seen:
            self._repeats += 1
            if self._repeats == MOST_REPEATS:
                raise GenerationError(
                    f"there seem to be no more such puzzles after {self._settled:,}: the last "
                    f"{MOST_REPEATS} were all repeats; use a larger grid, or another grade"
                )
            self._is_wanted.put(True)
            return False
        if key is not None:
            self._seen.add(key)
        self._settled, self._repeats = self._settled + 1, 0
        if self._settled == self._length:
            self._is_wanted.put(False)
        return True


def generate_series(
    length: int,
    size: Size | None = None,
    grade: str | None = None,
    seed: int | None = None,
    *,
    exclude: Iterable[Puzzle] = (),
    timeout: float | None = None,
    **wishes: Any,
) -> Iterator[Generated]:
    """So many puzzles, none like another or like one in `exclude`. The rest is as for `generate`.

    Raises `GenerationError`, after those that it found, if there seem to be no more.
    """
    if not (type(length) is int and length >= 0):
        raise InputError(f"a series has 0 or more puzzles, not {length!r}")
    request, first = Request.of(size, grade, **wishes), first_seed(seed)
    series = Series(length, exclude)
    tried = (fulfil(request, nth_seed(first, number), timeout) for number in series)
    return (made for made in tried if series.admit(made.puzzle))
