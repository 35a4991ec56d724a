"""Exact cover over any hashable items and options."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from typing import Generic, TypeVar

from nurikabe.algox.cover.backtracking import CoverSearch
from nurikabe.algox.cover.matrix import matrix_of
from nurikabe.model import Deadline, InputError
from nurikabe.native.meter import Meter

Option = TypeVar("Option", bound=Hashable)
Hook = Callable[[tuple[Option, ...]], object]


class ExactCover(Generic[Option]):
    """Chooses options that use each primary item exactly once and each secondary one at most once.

    `options` maps each option's name to its items. List the `primary` items, the `secondary`
    ones, or neither: the items left over are of the other kind, and primary if neither is listed.
    List both to have a misspelt item refused.

    >>> problem = ExactCover({"A": [1, 2], "B": [2, 3], "C": [3], "D": [1]})
    >>> sorted(sorted(cover) for cover in problem.covers())
    [['A', 'C'], ['B', 'D']]

    The problem never changes, so it may be searched again, or by several searches at once.
    """

    def __init__(
        self,
        options: Mapping[Option, Iterable[Hashable]],
        *,
        primary: Iterable[Hashable] | None = None,
        secondary: Iterable[Hashable] | None = None,
    ) -> None:
        rows = {name: list(items) for name, items in options.items()}
        used = dict.fromkeys(item for items in rows.values() for item in items)
        required, optional = _sort_items(used, primary, secondary)
        for name, items in rows.items():
            if required.keys().isdisjoint(items):
                raise InputError(f"the option {name!r} has no primary item to be chosen for")
        number = {item: at for at, item in enumerate(required | optional)}
        numbered = [[number[item] for item in items] for items in rows.values()]
        self._names = list(rows)
        self._matrix = matrix_of(numbered, len(required), len(number))

    def covers(
        self,
        *,
        accept: Hook[Option] | None = None,
        prune: Hook[Option] | None = None,
        timeout: float | None = None,
    ) -> Iterator[tuple[Option, ...]]:
        """Every cover, each found only when it is asked for, with its options in order of choice.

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
        search = CoverSearch(self._matrix, Meter(deadline.check), hook)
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
