"""Gathers a book's puzzles, from files or from the generator, on the command's workers."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NoReturn

import click

from nurikabe.cli.output import NOT_UNIQUE, Exit, counted, warn
from nurikabe.cli.running import Report, collect
from nurikabe.formats import Entry, read_inputs
from nurikabe.generator import Request, Series, fulfil, nth_seed
from nurikabe.model import InputError, NurikabeError, Puzzle
from nurikabe.model.symmetry import fingerprint
from nurikabe.publishing.plan import Fresh, FromFiles, seed_from
from nurikabe.publishing.preparing import Prepared, Wishes, prepare
from nurikabe.publishing.selecting import sort_key
from nurikabe.search import solve

if TYPE_CHECKING:
    from nurikabe.publishing.plan import ChapterPlan

_Place = tuple[str | None, int | None, str]


class Gatherer:
    """Remembers what it has given, so that no chapter repeats another."""

    def __init__(
        self, wishes: Wishes, excluded: Iterable[Puzzle], jobs: int | None, scheduler: str | None
    ) -> None:
        self.status: int = Exit.OK
        self._wishes, self._workers = wishes, (jobs, scheduler)
        self._used = {fingerprint(puzzle): puzzle for puzzle in excluded}
        self._taken_as: dict[int, Entry] = {}
        self._proved: dict[_Place, Prepared | None] = {}

    def proved(self, found: Iterable[Entry | InputError]) -> list[Prepared]:
        """Those with one solution, in their order."""
        kept, status = collect(partial(_prove, self._wishes), found, *self._workers)
        self.status = max(self.status, status)
        for each in kept:
            if each.rating.status == "timeout":
                lacks = "score" if each.rating.grade else "grade"
                warn(f"{each.entry.id}: time ran out while grading it, so it has no {lacks}")
        return kept

    def fresh(self, request: Request, count: int, seed: int) -> list[Prepared]:
        work = partial(_make, request, seed, self._wishes)
        made, status = collect(work, Series(count, self._used.values()), *self._workers)
        if status:  # half of the book that was asked for is not that book
            self.give_up(status)
        self._used |= {fingerprint(each.puzzle): each.puzzle for each in made}
        return made

    def chapters(self, plans: Sequence[ChapterPlan], seed: int) -> list[list[Prepared]]:
        """Files come first: a fresh puzzle can give way to one of theirs, but not the reverse."""
        chapters: list[list[Prepared]] = [[] for _ in plans]
        for index, plan in enumerate(plans):
            if isinstance(plan.source, FromFiles):
                chapters[index] = self._from_files(plan.source, index + 1)
        for index, plan in enumerate(plans):
            if isinstance(source := plan.source, Fresh):
                own = seed_from(seed, index) if source.seed is None else source.seed
                chapters[index] = self.fresh(source.request, source.count, own)
            if plan.sort:
                chapters[index].sort(key=_difficulty)
        return chapters

    def give_up(self, status: int) -> NoReturn:
        warn("nothing was written")
        raise click.exceptions.Exit(status)

    def _from_files(self, source: FromFiles, number: int) -> list[Prepared]:
        fitting = []
        for found in read_inputs(source.inputs, source.from_format):
            if isinstance(found, InputError):
                raise found
            if source.wanted.admits_size(found.puzzle):
                fitting.append(found)
        # Several chapters may draw on one file.
        new = {_place(entry): entry for entry in fitting if _place(entry) not in self._proved}
        self._proved |= dict.fromkeys(new)
        self._proved |= {_place(each.entry): each for each in self.proved(new.values())}

        taken: list[Prepared] = []
        for prepared in filter(None, (self._proved[_place(entry)] for entry in fitting)):
            if len(taken) != source.count and source.wanted.admits(prepared.rating):
                if self._is_new(prepared.entry):
                    taken.append(prepared)
        if len(taken) < (source.count or 1):
            needs = counted(source.count or 1, "puzzle")
            warn(f"chapter {number} needs {needs}, and its files have {len(taken):,} left that fit")
            self.give_up(max(self.status, Exit.BAD_INPUT))
        return taken

    def _is_new(self, entry: Entry) -> bool:
        key = fingerprint(entry.puzzle)
        if key not in self._used:
            self._used[key], self._taken_as[key] = entry.puzzle, entry
            return True
        if (first := self._taken_as.get(key)) and first is not entry:
            warn(f"{entry.id}: it repeats {first.id}, so it is left out")
        return False


def _place(entry: Entry) -> _Place:
    return entry.source, entry.line, entry.id


def _difficulty(prepared: Prepared) -> tuple[float, ...]:
    return sort_key(("grade", "score"), prepared.puzzle, prepared.rating)


def _make(request: Request, first: int, wishes: Wishes, number: int) -> Prepared | Report:
    try:
        made = fulfil(request, nth_seed(first, number), wishes.timeout)
    except NurikabeError as error:
        return Report(status=Exit.BAD_INPUT, note=str(error), last=True)
    name = f"{made.puzzle.rows}x{made.puzzle.cols}-{made.grade}-{made.seed}"
    return prepare(Entry(name, made.puzzle, fields={"grade": made.grade}), made.solution, wishes)


def _prove(wishes: Wishes, entry: Entry) -> Prepared | Report:
    """With a proved solution, whatever its record claims."""
    result = solve(entry.puzzle, wishes.timeout)
    if result.status != "unique" or result.solution is None:
        note = f"{entry.id}: {NOT_UNIQUE[result.status]}; it is left out"
        return Report(status=Exit.of(result.status), note=note)
    return prepare(entry, result.solution, wishes)
