"""Runs the `nurikabe` command: in this process, in one of its own, or on a terminal."""

import json
import os
import pty
import subprocess
import sys
from contextlib import contextmanager, suppress

from click.testing import CliRunner

from nurikabe.cli import main

UNIQUE = ".3..2\n.....\n...1.\n.....\n4....\n"
UNIQUE_SEA = ["#.#..", "#.###", "#.#.#", "#####", "....#"]
MULTIPLE = "2 .\n. .\n"
NONE = "1 1\n. .\n"
# It has more solutions than can ever be counted.
OPEN_SEA = "\n".join(
    " ".join("?" if r % 4 == c % 4 == 1 else "." for c in range(16)) for r in range(16)
)


def nurikabe(*arguments, stdin=None):
    return CliRunner().invoke(
        main, [str(each) for each in arguments], stdin, catch_exceptions=False, prog_name="nurikabe"
    )


def record_line(name, grid, **fields):
    rows = [" ".join(row.split() if " " in row else row) for row in grid.splitlines()]
    size = {"rows": len(rows), "cols": len(rows[0].split())}
    return json.dumps({"id": name, **size, "grid": rows, **fields}) + "\n"


def records(text):
    return [json.loads(line) for line in text.splitlines()]


@contextmanager
def started(*arguments, python=("-m", "nurikabe"), env=None, **streams):
    """A process with pipes for whichever streams are not given. It does not outlive the block."""
    inherited = {k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "PYTHONUNBUFFERED")}
    with subprocess.Popen(
        [sys.executable, *python, *map(str, arguments)],
        **{**dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE), **streams},
        env={**inherited, "TERM": "xterm", "PYTHONUTF8": "1", **(env or {})},
        text=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def on_terminal(*arguments, env=None):
    """The exit status, all that was shown, and standard error.

    That is a pipe, or a slow run would draw its progress among the output.
    """
    screen, device = pty.openpty()
    with started(*arguments, env=env, stdin=device, stdout=device) as process:
        os.close(device)
        shown = b""
        with suppress(OSError):  # how a terminal says that its last writer is gone
            while chunk := os.read(screen, 4096):
                shown += chunk
        os.close(screen)
        errors = process.stderr.read()
        return process.wait(), shown.decode().replace("\r\n", "\n"), errors
