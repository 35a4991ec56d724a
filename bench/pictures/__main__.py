"""Reads pictures that it draws in fonts the network has not seen, or real ones, and counts.

    python -m bench.pictures [--count 300] [--first 0] [--records pictures.jsonl] [--tesseract]

A record names a `file`, beside the records, and its `grid`.
"""

import argparse
import subprocess
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import cv2
import numpy as np

from bench.harness import cpu_time, load_records
from bench.pictures.cases import Case, drawn_case
from nurikabe import InputError, PictureReading, parse, read_picture
from nurikabe.formats.pictures import MAX_PICTURE_PIXELS
from nurikabe.formats.pictures.grids import cut_out, find_sites
from nurikabe.formats.pictures.loading import load
from nurikabe.formats.pictures.patches import CELL, ink_of
from nurikabe.formats.pictures.signs import likeliest, read_signs
from tools.digits import typefaces


class Outcome(NamedTuple):
    kind: str
    seconds: float
    exact: bool
    sure: bool
    settled: bool
    same_marks: bool


def real_cases(path: Path) -> Iterator[Case]:
    for record in load_records(path):
        data, puzzle = (path.parent / record["file"]).read_bytes(), parse("\n".join(record["grid"]))
        yield Case(record["file"], "real", data, puzzle, None)


def attempt(data: bytes) -> PictureReading | None:
    try:
        return read_picture(data)
    except InputError:
        return None


def outcome_of(case: Case) -> Outcome:
    reading, seconds = cpu_time(partial(attempt, case.data))
    if reading is None or reading.puzzle != case.puzzle:
        print(f"{case.name} ({case.kind}):", reading.notes if reading else "refused", flush=True)
        return Outcome(case.kind, seconds, False, bool(reading and reading.sure), False, False)
    same_marks = reading.marks == case.marks
    return Outcome(case.kind, seconds, True, reading.sure, bool(reading.settled), same_marks)


def report(name: str, outcomes: list[Outcome]) -> None:
    seconds = [each.seconds for each in outcomes]
    counts = {
        "exact": sum(each.exact for each in outcomes),
        "of which doubted": sum(each.exact and not each.sure for each in outcomes),
        "settled by the solver": sum(each.settled for each in outcomes),
        "with every mark as drawn": sum(each.same_marks for each in outcomes),
        "wrong without a warning": sum(each.sure and not each.exact for each in outcomes),
    }
    listed = ", ".join(f"{what} {count}" for what, count in counts.items())
    took = f"median {median(seconds):.2f} s, most {max(seconds):.2f} s"
    print(f"{name}: {len(outcomes)} pictures, {listed}; {took}")


def compare_with_tesseract(cases: Iterable[Case]) -> None:
    """Each is given the clues' cells, found and cut out alike, and no help from the solver."""
    clues = ours = theirs = 0
    for case in cases:
        image = np.asarray(load(case.data, MAX_PICTURE_PIXELS))
        for grid, signs in (read_signs(cut_out(sites[0], image)) for sites in find_sites(image)):
            if grid.size == (case.puzzle.rows, case.puzzle.cols):
                due = {cell: str(clue or "?") for cell, clue in case.puzzle.clues.items()}
                cells = (grid.pixels[row, :, col].mean(axis=2) for row, col in due)
                inks = (ink_of(cv2.resize(cell, (CELL, CELL))) for cell in cells)
                texts = tesseract([ink.patch if ink else np.zeros((32, 32)) for ink in inks])
                clues += len(due)
                ours += len(due.items() & likeliest(signs).items())
                theirs += len(due.items() & set(zip(due, texts, strict=True)))
                break
    print(f"of {clues} clues, the network reads {ours}, and Tesseract {theirs}")


def tesseract(patches: list[np.ndarray]) -> list[str]:
    with TemporaryDirectory() as folder:
        pages = Path(folder, "pages.tiff")
        images = [
            cv2.resize(255 * (1 - patch.clip(0, 1)), (64, 64))[5:-5, 3:-3] for patch in patches
        ]
        cv2.imwritemulti(
            str(pages), [np.pad(each, 8, constant_values=255).astype(np.uint8) for each in images]
        )
        options = ["--psm", "7", "-c", "tessedit_char_whitelist=0123456789?"]
        done = subprocess.run(["tesseract", pages, "-", *options], capture_output=True, check=True)
    return [page.strip() for page in done.stdout.decode().split("\f")][: len(patches)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--first", type=int, default=0, help="the first picture's seed")
    parser.add_argument("--records", type=Path)
    parser.add_argument("--tesseract", action="store_true", help="compare the two, clue by clue")
    options = parser.parse_args()
    cv2.setNumThreads(1)
    if options.records:
        cases = real_cases(options.records)
    else:
        families = typefaces.families(typefaces.UNSEEN)
        cases = (drawn_case(options.first + seed, families) for seed in range(options.count))
    if options.tesseract:
        compare_with_tesseract(cases)
        return
    outcomes = list(map(outcome_of, cases))
    for kind in sorted({each.kind for each in outcomes}):
        report(kind, [each for each in outcomes if each.kind == kind])
    report("all", outcomes)


if __name__ == "__main__":
    main()
