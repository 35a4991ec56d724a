"""How a book's time and memory grow with its puzzles.

python -m bench.book [--most N] [--size ROWSxCOLS] [--language CODE]
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

NURIKABE = [sys.executable, "-m", "nurikabe"]
CHAPTERS = 4


def make_book(folder: Path, puzzles: list[str], language: str) -> tuple[float, float, float]:
    """The CPU seconds, the peak megabytes, and the megabytes of the PDF."""
    plan = f'language = "{language}"\npaper = "6x9in"\nhints = true\nhow_to_solve = true\n'
    for chapter in range(CHAPTERS):
        (folder / f"{chapter}.jsonl").write_text("".join(puzzles[chapter::CHAPTERS]))
        plan += f'[[chapter]]\nfiles = "{chapter}.jsonl"\n'
    (folder / "book.toml").write_text(plan)
    command = [*NURIKABE, "book", "--plan", "book.toml", "-o", "book.pdf", "--jobs", "1"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit("the book was not made")
    unit = 1 if sys.platform == "darwin" else 1024
    size = (folder / "book.pdf").stat().st_size
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 1e6, size / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--most", type=int, default=2000)
    parser.add_argument("--size", default="7x7")
    parser.add_argument("--language", default="en")
    arguments = parser.parse_args()
    wishes = ["--size", arguments.size, "--grade", "easy", "--count", str(arguments.most)]
    made = subprocess.check_output([*NURIKABE, "generate", *wishes, "--seed", "1", "--json"])
    puzzles = made.decode().splitlines(keepends=True)
    print("puzzles  CPU s  peak MB  PDF MB   and for each puzzle past the first row: ms   kB")
    with tempfile.TemporaryDirectory() as folder:
        start = make_book(Path(folder), puzzles[:CHAPTERS], arguments.language)
        print(f"{CHAPTERS:7}{start[0]:7.1f}{start[1]:9.0f}{start[2]:8.1f}", flush=True)
        for count in (arguments.most // share for share in (8, 4, 2, 1)):
            seconds, peak, size = make_book(Path(folder), puzzles[:count], arguments.language)
            each = [
                1000 * more / (count - CHAPTERS) for more in (seconds - start[0], peak - start[1])
            ]
            print(
                f"{count:7}{seconds:7.1f}{peak:9.0f}{size:8.1f}{each[0]:45.1f}{each[1]:5.0f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
