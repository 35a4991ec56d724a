"""Records what the commands print, less timings, so that `diff -r` can compare two versions.

python -m bench.record FOLDER RECORDS... [--only COMMAND]

It runs whichever Nurikabe this Python has. A time limit would make the output depend on the
machine, so there is none, and each command gets only boards that it finishes quickly.
"""

from __future__ import annotations

import argparse
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bench.harness import load_records
from nurikabe import parse, solve

Record = dict[str, Any]

TIMINGS = re.compile(r'"seconds": [\d.e-]+| +[\d.]+ m?s(?=  )|,\d+\.\d{6}$', re.MULTILINE)
GENERATE = (
    *(f"--grade {grade} --count 8" for grade in ("easy", "medium", "hard", "expert")),
    "--size 8x11 --grade medium --symmetry rotational --count 4",
    "--size 9x9 --grade hard --symmetry mirror --max-island 5 --count 4",
    "--technique sea-bridge --count 4",
    "--size 30x30 --grade medium",
)


def up_to(cells: int, clue: int, records: list[Record]) -> list[Record]:
    """Those of at most so many cells, and with no larger number."""
    return [
        each
        for each in records
        if each["rows"] * each["cols"] <= cells
        and all(int(number) <= clue for number in re.findall(r"\d+", " ".join(each["grid"])))
    ]


def settled_within(dead_ends: int, records: list[Record]) -> list[Record]:
    """What is hard for the solver can take the techniques and the exact cover minutes."""
    results = (solve(parse("\n".join(each["grid"])), effort=dead_ends) for each in records)
    return [each for each, found in zip(records, results, strict=True) if found.status != "timeout"]


def half_played(record: Record, sea: str, land: str) -> Record:
    """With these signs on the sea and the land of the solution's upper half."""
    rows = [row.split() for row in record["grid"]]
    for row, solved in zip(rows[: len(rows) // 2], record["solution"], strict=False):
        for col, sign in enumerate(solved):
            if row[col] == ".":
                row[col] = sea if sign == "#" else land
    return {**record, "grid": [" ".join(row) for row in rows]}


def mistyped(record: Record) -> Record:
    """With its first number one too large."""
    text = re.sub(r"\d+", lambda found: str(int(found[0]) + 1), "\n".join(record["grid"]), count=1)
    return {key: record[key] for key in ("id", "rows", "cols")} | {"grid": text.splitlines()}


def runs(records: list[Record]) -> Iterator[tuple[str, str, list[Record]]]:
    """The name, the arguments and the input of each run."""
    yield "solve", "solve --jobs 1", settled_within(8000, records)
    records = settled_within(300, records)
    usual = up_to(200, 15, records)
    solved = [each for each in usual if each.get("solution")]
    faulty = [each for each in usual if each.get("status") in ("none", "multiple")]
    yield "solve-all", "solve --jobs 1 --limit 20", faulty
    yield "solve-algox", "solve --jobs 1 --engine algox", up_to(100, 12, records)
    yield "grade", "grade --jobs 1", up_to(400, 15, records)
    yield "explain", "explain --jobs 1", usual
    yield "hint", "hint", usual
    yield "hint-dots", "hint", [half_played(each, "#", "+") for each in solved]
    yield "hint-no-dots", "hint", [half_played(each, "#", ".") for each in solved]
    yield "hint-wrong", "hint", [half_played(each, ".", "#") for each in solved[::4]]
    drafts = up_to(64, 15, faulty + [mistyped(each) for each in solved[::3]])
    yield "repair", "repair --jobs 1 --timeout inf", drafts
    yield "algox", "algox --timeout inf", up_to(49, 5, records)
    yield "algox-full", "algox --timeout inf --stage full --first", up_to(100, 12, records)
    for number, wish in enumerate(GENERATE, 1):
        yield f"generate-{number}", f"generate --jobs 1 --solution --seed {number} {wish}", []


def output_of(arguments: list[str], records: list[Record]) -> str:
    done = subprocess.run(
        [sys.executable, "-m", "nurikabe", *arguments],
        input="".join(json.dumps(each) + "\n" for each in records),
        capture_output=True,
        encoding="utf-8",
    )
    return f"{TIMINGS.sub('', done.stdout)}{done.stderr}exit status {done.returncode}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("records", nargs="+")
    parser.add_argument("--only", action="append", metavar="COMMAND", help="may be repeated")
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    records = [each for path in given.records for each in load_records(path)]
    for name, line, chosen in runs(records):
        arguments = line.split()
        if given.only is None or arguments[0] in given.only:
            print(name, flush=True)
            for suffix, flags in ("txt", []), ("jsonl", ["--json"]):
                output = output_of([*arguments, *flags], chosen)
                (given.folder / f"{name}.{suffix}").write_text(output, encoding="utf-8")


if __name__ == "__main__":
    main()
