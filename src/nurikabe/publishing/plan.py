"""Reads the TOML file that describes a whole book. All that can be checked without work is."""

from __future__ import annotations

import glob
import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

from nurikabe.formats import READ_FORMATS
from nurikabe.generator import CHARACTERS, PRESETS, SYMMETRIES, TECHNIQUES, Request
from nurikabe.model import InputError
from nurikabe.publishing.selecting import Filter, grade_range, score_range, size_range
from nurikabe.publishing.table import Table, nearest
from nurikabe.publishing.teaching import TEACHABLE
from nurikabe.render.book.design import BLEED_EDGES, MOST_PER_PAGE, MOST_PUZZLES, USUAL_BLEED
from nurikabe.render.book.volume import Chapter, Volume
from nurikabe.render.lengths import length, paper_size
from nurikabe.render.titles import MAX_TITLE, one_line
from nurikabe.words import current_language, speaking

MAX_BYTES = 2**20
_LONGEST_PROSE = 100_000

# What TOML's own message does not name, by how a line's value starts.
_SLIPS = {
    r"[“”„‘’「]": 'text goes in straight quotes, as in "Islands"',
    r'[\[ ]*"[^"]*\\': "a backslash is written twice, or as / in a file's name",
    r"(?i:true|false|yes|no)\s*(?:#|$)": "a switch is true or false, in small letters",
    r"[\w.]": 'text goes in quotes, as in "6x9in"',
}
_LINES = ("title", "subtitle", "author")
_PROSE = ("copyright", "dedication", "introduction")
_SWITCHES = ("cover", "answers", "large_print", "tabs")
BOOK_KEYS = (
    *_LINES,
    *_PROSE,
    *_SWITCHES,
    *("contents", "rules", "how_to_solve", "hints", "seed", "exclude", "chapter"),
    *("paper", "margin", "gutter", "bleed", "bleed_edges", "per_page", "font", "language"),
)
_ONLY_TO_MAKE = ("seed", "symmetry", "max_island", "technique", "character", "values", "max_trials")
CHAPTER_KEYS = (
    *("title", "introduction", "per_page", "sort", "files", "from"),
    *("count", "size", "grade", "score"),
    *_ONLY_TO_MAKE,
)


@dataclass(frozen=True, slots=True)
class Fresh:
    request: Request
    count: int
    seed: int | None


@dataclass(frozen=True, slots=True)
class FromFiles:
    inputs: tuple[str, ...]
    from_format: str | None
    wanted: Filter
    count: int | None


@dataclass(frozen=True, slots=True)
class ChapterPlan:
    chapter: Chapter
    """As yet without puzzles."""
    source: Fresh | FromFiles
    sort: bool


@dataclass(frozen=True, slots=True)
class Plan:
    volume: Volume
    """As yet without chapters or lessons."""
    design: dict[str, Any]
    """Arguments of `Design`, which the command's own options may yet replace."""
    chapters: Sequence[ChapterPlan]
    seed: int
    exclude: tuple[str, ...] = ()
    hints: bool = False
    how_to_solve: bool | Sequence[str] = False
    """Whether there is that section, or its techniques."""


def seed_from(*parts: object) -> int:
    return int.from_bytes(sha256(repr(parts).encode()).digest()[:4], "big")


def read_plan(path: Path) -> Plan:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise InputError(f"a plan has at most {MAX_BYTES:,} bytes")
        return _plan(_table(data.decode("utf-8-sig")), path.parent)
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", str(path)) from None
    except UnicodeDecodeError:
        raise InputError("a plan is saved as UTF-8, and this is not", str(path)) from None
    except InputError as error:
        raise error.at(str(path)) from None


def _table(text: str) -> Table:
    try:
        return Table(tomllib.loads(text))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        place = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(place[1]) - 1] if place else ""
        value = "" if "overwrite" in str(error) else line.partition("=")[2].strip()
        advice = next((f"; {cure}" for slip, cure in _SLIPS.items() if re.match(slip, value)), "")
        raise InputError(f"this is not valid TOML: {error}{advice}") from None


def _plan(book: Table, folder: Path) -> Plan:
    _check_keys(book, BOOK_KEYS, CHAPTER_KEYS, "under a [[chapter]]")
    tables = book.get("chapter")
    if not (tables and isinstance(tables, list) and all(isinstance(t, dict) for t in tables)):
        raise InputError("a plan needs chapters, each under a line [[chapter]], with two brackets")
    chapters = [
        _chapter(Table(table, f"chapter {number}"), number, folder)
        for number, table in enumerate(tables, 1)
    ]
    if (count := sum(each.source.count or 0 for each in chapters)) > MOST_PUZZLES:
        raise InputError(f"the chapters ask for {count:,} puzzles; the limit is {MOST_PUZZLES:,}")
    texts: dict[str, Any] = {key: book.text(key, MAX_TITLE) for key in _LINES}
    texts |= {key: book.text(key, _LONGEST_PROSE) for key in _PROSE}
    volume = Volume(
        [], **texts, contents=book.flag("contents", True), rules=book.flag("rules", True)
    )
    seed = book.number("seed")
    how_to_solve = book.get("how_to_solve") if "how_to_solve" in book else False
    if not isinstance(how_to_solve, bool):
        names = book.texts("how_to_solve")
        how_to_solve = [book.one_of("how_to_solve", name, TEACHABLE) for name in names]
    return Plan(
        volume,
        _design(book, folder),
        chapters,
        # From the title, so that a second volume made from a copy of the plan has other puzzles.
        seed_from(volume.title, volume.subtitle) if seed is None else seed,
        _inputs(book, "exclude", folder),
        book.flag("hints", False),
        how_to_solve,
    )


def _design(book: Table, folder: Path) -> dict[str, Any]:
    bleed = book.get("bleed")
    design: dict[str, Any] = {
        "paper": book.parsed("paper", paper_size),
        "margin": book.parsed("margin", length),
        "gutter": book.parsed("gutter", length),
        "bleed": bleed * length(USUAL_BLEED)
        if type(bleed) is bool
        else book.parsed("bleed", length),
        "bleed_edges": book.choice("bleed_edges", BLEED_EDGES),
        "per_page": book.number("per_page", 1, MOST_PER_PAGE),
        "font": book.parsed("font", lambda name: folder / Path(name).expanduser()),
        "language": book.parsed("language", _language),
        **{key: book.flag(key, False) for key in _SWITCHES if key in book},
    }
    return {key: value for key, value in design.items() if value is not None}


def _language(name: str) -> str:
    with speaking(name.strip()):
        return current_language()


def _chapter(table: Table, number: int, folder: Path) -> ChapterPlan:
    _check_keys(table, CHAPTER_KEYS, BOOK_KEYS, "above the first [[chapter]]")
    chapter = Chapter(
        [],
        one_line(table.text("title", MAX_TITLE)),
        table.text("introduction", _LONGEST_PROSE),
        table.number("per_page", 1, MOST_PER_PAGE),
    )
    count = table.number("count", 1, MOST_PUZZLES)
    source = _from_files(table, count, folder) if "files" in table else _fresh(table, count)
    return ChapterPlan(chapter, source, table.flag("sort", True))


def _from_files(table: Table, count: int | None, folder: Path) -> FromFiles:
    for key in _ONLY_TO_MAKE:
        if key in table:
            raise table.error(f"{key} is for fresh puzzles, so it cannot go with files")
    if not (inputs := _inputs(table, "files", folder)):
        raise table.error("files names no file")
    sizes, grades, scores = map(table.texts, ("size", "grade", "score"))
    with table.blaming():
        wanted = Filter(
            [*map(size_range, sizes)], [*map(grade_range, grades)], [*map(score_range, scores)]
        )
    return FromFiles(inputs, table.choice("from", READ_FORMATS), wanted, count)


def _fresh(table: Table, count: int | None) -> Fresh:
    if count is None or "from" in table:
        raise table.error("give files to take puzzles from, or a count of fresh ones to make")
    wishes = {
        "grade": table.choice("grade", tuple(PRESETS)),
        "symmetry": table.choice("symmetry", SYMMETRIES),
        "technique": table.choice("technique", TECHNIQUES),
        "character": table.choice("character", tuple(CHARACTERS)),
        **{key: table.get(key) for key in ("size", "score", "values", "max_island", "max_trials")},
    }
    with table.blaming():
        request = Request.of(**wishes)
    return Fresh(request, count, table.number("seed"))


def _inputs(table: Table, key: str, folder: Path) -> tuple[str, ...]:
    """Files, folders and patterns are found from the plan's own folder."""
    inputs = []
    for name in table.texts(key):
        if "://" in name:
            inputs.append(name)
            continue
        if not name.strip() or "\0" in name:
            raise table.error(f"{key}: {name!r} is not a file's name")
        path = Path(name).expanduser()
        matches = sorted(glob.glob(str(path), root_dir=folder, recursive=True))  # noqa: PTH207
        if not (found := [str(path)] if (folder / path).exists() else matches):
            raise table.error(f"{key}: there is no {folder / path}")
        inputs += [str(folder / each) for each in found]
    return tuple(inputs)


def _check_keys(table: Table, known: Sequence[str], others: Sequence[str], place: str) -> None:
    for key in table:
        if key in known:
            continue
        meant = nearest(key, [*known, *others])
        if meant in known:
            raise table.error(f"there is no key {key!r}; did you mean {meant!r}?")
        if meant == key:
            raise table.error(f"the key {key!r} belongs {place}")
        raise table.error(f"there is no key {key!r}; did you mean {meant!r}, {place}?")
