"""Solves, generates, prints and plays with the installed package. Run by `.ci/install`."""

import json
import re
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

COMMAND = str(Path(sys.executable).with_name("nurikabe"))
KERNELS = sys.argv[1]


def output(*arguments, given=""):
    done = subprocess.run(arguments, input=given, stdout=subprocess.PIPE, text=True, check=True)
    return done.stdout


assert f"({KERNELS}" in output(sys.executable, "-m", "nurikabe", "--version")

made = output(COMMAND, "generate", "--size", "5x5", "--grade", "easy", "--seed", "1", "--json")
solved = json.loads(output(COMMAND, "solve", "--json", given=made))
assert (solved["status"], solved["solution"]) == ("unique", json.loads(made)["solution"])

Path("puzzle.json").write_text(made)
output(COMMAND, "explain", "puzzle.json", "--html", "steps.html")
output(COMMAND, "book", "puzzle.json", "--output", "book.pdf")
assert Path("book.pdf").read_bytes().startswith(b"%PDF")

play = [COMMAND, "play", "--no-browser", "--port", "0", "--database", "sqlite:///game.db"]
with subprocess.Popen(play, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
    try:
        addresses = (re.search(r"http://[\w.]+:\d+", line) for line in server.stdout)
        address = next(filter(None, addresses))[0]
        page = urlopen(address).read().decode()
        script = re.search(r'<script[^>]* src="([^"]+)"', page)[1]
        assert urlopen(address + script).status == 200
    finally:
        server.terminate()

print(f"installed and working, {KERNELS}")
