"""Exact cover over any hashable items and options."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from numbers import Integral
from types import MappingProxyType
from typing import Generic, TypeVar

from nurikabe.algox.cover.backtracking import CoverSearch
from nurikabe.algox.cover.matrix import Matrix, matrix_of
from nurikabe.model import Deadline, InputError
from nurikabe.native.meter import Meter

Option = TypeVar("Option", bound=Hashable)
Hook = Callable[[tuple[Option, ...]], object]
Item = TypeVar("Item", bound=Hashable)
Times = int | tuple[int, int]


class ExactCover(Generic[Option]):
    """Chooses options that use each primary item exactly once and each secondary one at most once.

    `options` maps each option's name to its items. List the `primary` items, the `secondary`
    ones, or neither: the items left over are of the other kind, and primary if neither is listed.
    List both to have a misspelt item refused.

    >>> problem = ExactCover({"A": [1, 2], "B": [2, 3], "C": [3], "D": [1]})
    >>> sorted(sorted(cover) for cover in problem.covers())
    [['A', 'C'], ['B', 'D']]

    `times` has an item used so many times in place of once, or from the least to the most of a
    pair. No cover holds both options of a pair in `exclusions`.

    >>> guests = dict.fromkeys("ABC", ["seat"])
    >>> pairs = ExactCover(guests, times={"seat": 2}, exclusions=[("A", "B")])
    >>> list(pairs.covers())
    [('A', 'C'), ('B', 'C')]

    The problem never changes, so it may be searched again, or by several searches at once.
    """

    def __init__(
        self,
        options: Mapping[Option, Iterable[Hashable]],
        *,
        primary: Iterable[Hashable] | None = None,
        secondary: Iterable[Hashable] | None = None,
        times: Mapping[Item, Times] | None = None,
        exclusions: Iterable[tuple[Option, Option]] = (),
    ) -> None:
        rows = {name: tuple(dict.fromkeys(items)) for name, items in options.items()}
        used = dict.fromkeys(item for items in rows.values() for item in items)
        required, optional = _sort_items(used, primary, secondary)
        for name, items in rows.items():
            if required.keys().isdisjoint(items):
                raise InputError(f"the option {name!r} has no primary item to be chosen for")
        number = {item: at for at, item in enumerate(required | optional)}
        numbered = [[number[item] for item in items] for items in rows.values()]
        self._rows = rows
        self._names = list(rows)
        self._matrix = matrix_of(numbered, len(required), len(number))
        self._bounds = None if times is None else _bounds(times, number, len(required), len(rows))
        self._rivals = _rivals(exclusions, self._names)

    @property
    def options(self) -> Mapping[Option, tuple[Hashable, ...]]:
        """Each option's name with its items, in the order given. It cannot be changed."""
        return MappingProxyType(self._rows)

    def covers(
        self,
        *,
        accept: Hook[Option] | None = None,
        prune: Hook[Option] | None = None,
        timeout: float | None = None,
    ) -> Iterator[tuple[Option, ...]]:
        """Every cover once, found only when it is asked for, with its options in order of choice.

        `accept(cover)` sees each finished cover, and those for which it is false are left out.
        `prune(partial)` sees each unfinished one, and where it is true nothing more is built on
        it. `TimeoutError` is raised `timeout` seconds after this call.
        """
        return self._covers(accept, prune, Deadline(timeout))

    def first(
        self,
        *,
        accept: Hook[Option] | None = None,
        prune: Hook[Option] | None = None,
        timeout: float | None = None,
    ) -> tuple[Option, ...] | None:
        """The first of `covers`, or None if there is none."""
        return next(self.covers(accept=accept, prune=prune, timeout=timeout), None)

    def _covers(
        self, accept: Hook[Option] | None, prune: Hook[Option] | None, deadline: Deadline
    ) -> Iterator[tuple[Option, ...]]:
        def named(search: CoverSearch) -> tuple[Option, ...]:
            deadline.check()  # the hooks may be slow, and the kernel counts only its own work
            return tuple(map(self._names.__getitem__, search.chosen()))

        hook = None if prune is None else lambda search: bool(prune(named(search)))
        search = CoverSearch(self._matrix, Meter(deadline.check), hook, self._rivals, self._bounds)
        while search.next_cover():
            cover = named(search)
            if accept is None or accept(cover):
                yield cover


def _sort_items(
    used: dict[Hashable, None],
    primary: Iterable[Hashable] | None,
    secondary: Iterable[Hashable] | None,
) -> tuple[dict[Hashable, None], dict[Hashable, None]]:
    """The primary and the secondary items, as dicts because these keep their order."""
    required = dict.fromkeys(() if primary is None else primary)
    optional = dict.fromkeys(() if secondary is None else secondary)
    for item in required:
        if item in optional:
            raise InputError(f"the item {item!r} is both primary and secondary")
    for item in used:
        if item not in required and item not in optional:
            if primary is not None and secondary is not None:
                raise InputError(f"the item {item!r} is neither primary nor secondary")
            (required if primary is None else optional)[item] = None
    return required, optional


def _bounds(
    times: Mapping[Item, Times], number: dict[Hashable, int], primaries: int, options: int
) -> list[tuple[int, int]] | None:
    """The least and the most uses of each item, or None if `times` changes nothing."""
    if not isinstance(times, Mapping):
        raise InputError(f"times maps items to their numbers of uses, and cannot be {times!r}")
    plain = [(int(at < primaries), 1) for at in range(len(number))]
    bounds = plain.copy()
    for item, count in times.items():
        if item not in number:
            raise InputError(f"times names {item!r}, which is no item")
        least, most = _least_and_most(item, count)
        if number[item] >= primaries:
            if least and isinstance(count, tuple | list):
                raise InputError(f"the item {item!r} is secondary, so its least is 0, not {least}")
            least = 0
        # Any number beyond that of the options means the same, and this one fits a C int.
        bounds[number[item]] = min(least, options + 1), min(most, options + 1)
    return None if bounds == plain else bounds


def _least_and_most(item: Hashable, count: object) -> tuple[int, int]:
    match count if isinstance(count, tuple | list) else (count, count):
        case (Integral() as least, Integral() as most) if 0 <= int(least) <= int(most):
            return int(least), int(most)
    raise InputError(
        f"the item {item!r} cannot be used {count!r} times:"
        " give a whole number from 0, or two as (least, most)"
    )


def _rivals(exclusions: Iterable[tuple[Option, Option]], names: list[Option]) -> Matrix | None:
    """A row, and so a column, for each option: those that it excludes. None if none does."""
    if not isinstance(exclusions, Iterable):
        raise InputError(f"exclusions lists pairs of options' names, and cannot be {exclusions!r}")
    pairs = list(exclusions)
    if not pairs:
        return None
    number = {name: at for at, name in enumerate(names)}
    rows: list[list[int]] = [[] for _ in names]
    for pair in pairs:
        try:
            one, other = pair
            first, second = number[one], number[other]
        except (TypeError, ValueError):
            raise InputError(f"an exclusion is a pair of options' names, not {pair!r}") from None
        except KeyError as error:
            raise InputError(f"the exclusion {pair!r} names {error}, which is no option") from None
        if first == second:
            raise InputError(f"the option {one!r} cannot exclude itself")
        rows[first].append(second)
        rows[second].append(first)
    return matrix_of(rows, 0, len(names))
