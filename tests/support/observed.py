"""What programs can rely on beyond the library, as seen from outside the running product."""

import signal
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from support.api import Client, ServerProcess
from support.commands import (
    MULTIPLE,
    NONE,
    UNIQUE,
    nurikabe,
    on_terminal,
    record_line,
    records,
    started,
)

PUZZLES = {
    "unique": UNIQUE,
    "multiple": MULTIPLE,
    "none": NONE,
    "unreadable": "1 .\n. . .\n",
    "wrongly-marked": ".3.#2\n..##.\n..#1.\n..##.\n4.##.\n",
    "solved": "1 #\n# #\n# 1\n",
    "needs-a-trial": ".5...\n.....\n....2\n..5..\n1....\n",
}
HUGE_ISLANDS = "\n".join(
    " ".join("190" if row == col in (3, 12) else "." for col in range(20)) for row in range(20)
)
READERS = ["solve", "solve --count", "solve --all", "solve --engine algox", "check", "convert"]
READERS += ["check --finished", "explain", "hint", "grade", "repair", "algox"]
GENERATE = "generate --size 6x6 --seed 1 --symmetry rotational --max-island 5 --technique corner"
WORDS = {"status", "kind", "rule", "stage", "was", "assume"}
"""The fields whose values a program would branch on."""


def keys(value, parent=""):
    """Each key under its parent's name, which is finite however deep trials nest."""
    if isinstance(value, list):
        for each in value:
            yield from keys(each, parent)
    elif isinstance(value, dict) and parent != "techniques.":
        for key, each in value.items():
            yield parent + key
            if key in WORDS and each:
                yield f"{parent}{key} {each}"
            yield from keys(each, f"{key}.")


def command_output():
    for line, (case, text) in product(READERS, PUZZLES.items()):
        name = line.split()[0]
        result = nurikabe(*line.split(), "--json", stdin=text)
        yield f"exit {line}, {case}: {result.exit_code}"
        yield from (f"output {name} --json {key}" for key in keys(records(result.stdout)))
    made = nurikabe(*GENERATE.split(), "--json")
    yield f"exit generate, possible: {made.exit_code}"
    yield from (f"output generate --json {key}" for key in keys(records(made.stdout)))
    header = nurikabe("algox", "--csv", stdin=UNIQUE).stdout.splitlines()[0]
    for place, column in enumerate(header.split(",")):
        yield f"output algox --csv {place}: {column}"


def exits():
    for line in "solve --count", "explain", "hint", "grade", "repair":
        result = nurikabe(*line.split(), "--timeout", 0, stdin=HUGE_ISLANDS)
        yield f"exit {line}, out of time: {result.exit_code}"
    yield f"exit algox, out of time: {nurikabe('algox', '--timeout', 0, stdin=UNIQUE).exit_code}"
    yield f"exit generate, out of time: {nurikabe('generate', '--timeout', 0).exit_code}"
    yield f"exit bad usage: {nurikabe('solve', '--no-such-flag').exit_code}"
    endless = ["generate", "--grade", "easy", "--count", 10**6, "--jobs", 1, "--json"]
    with started(*endless) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        process.communicate()
        yield f"exit on Ctrl-C: {process.returncode}"
    with started(*endless) as process:
        process.stdout.close()
        yield f"exit on a closed pipe: {process.wait()}"


def colour_variables(folder):
    (puzzle := folder / "puzzle.jsonl").write_text(record_line("puzzle", UNIQUE))
    assert "\x1b[" in on_terminal("solve", puzzle)[1]
    for name, value in ("NO_COLOR", "1"), ("TERM", "dumb"):
        if "\x1b[" not in on_terminal("solve", puzzle, env={name: value})[1]:
            yield f"environment {name}={value} turns colour off"


def routes(spec):
    for path, methods in spec["paths"].items():
        for method, operation in methods.items():
            yield f"route {method.upper()} {path}"
            for parameter in operation.get("parameters", ()):
                yield f"route {method.upper()} {path} {parameter['name']}"
    schemas = spec["components"]["schemas"]
    for name, schema in schemas.items():
        yield from (f"json {name}.{field}" for field in schema.get("properties", ()))
    codes = schemas["Problem"]["properties"]["error"]
    codes = schemas[codes["$ref"].rpartition("/")[2]] if "$ref" in codes else codes
    yield from (f"error {code}" for code in codes["enum"])


def streams(client):
    several = {"rows": 2, "cols": 2, "clues": [2, 0, 0, 0]}
    for path in "/api/editor/verdict?patient=true", "/api/editor/repairs":
        response = client.post(path, json=several)
        route = f"stream POST {path.partition('?')[0]}"
        yield f"{route} is {response.headers['content-type']}"
        yield from (f"{route} {key}" for key in keys(records(response.text)))


def refusals(client):
    game = client.begin()
    for response in (
        client.post("/api/games", json={}),
        client.post("/api/games", json={}, headers={"Sec-Fetch-Site": "cross-site"}),
        client.post("/api/games", content=b" " * (2**20 + 1)),
        client.post("/api/games", json={"kind": "imported", "text": NONE}),
        client.post("/api/player/recover", json={"code": "wrong"}),
        client.get("/api/games/0123456789abcdef"),
        client.get(f"/api/games/{game['id']}/walkthrough"),
        client.get("/api/menu", params={"zone": "Nowhere"}),
        client.save(game, 5, {"kind": "undo", "ms": 0}),
    ):
        yield f"error {response.json()['error']} has status {response.status_code}"


def believes_proxy(server):
    with Client(server.url) as client:
        headers = {"X-Forwarded-Proto": "https"}
        response = client.put("/api/player/name", json={"name": "Ann"}, headers=headers)
    return "secure" in response.headers["set-cookie"].lower()


def servers(folder):
    named = folder / "named.sqlite3"
    with ServerProcess("serve", NURIKABE_DATABASE=str(named)) as server:
        with Client(server.url) as client:
            yield from routes(client.get("/openapi.json").json())
            yield from streams(client)
            yield from refusals(client)
        assert believes_proxy(server)
    if named.exists():
        yield "environment NURIKABE_DATABASE names the database"
    home = {"HOME": str(folder), "XDG_DATA_HOME": str(folder), "NURIKABE_DATABASE": ""}
    with ServerProcess("serve", FORWARDED_ALLOW_IPS="127.0.0.2", **home) as server:
        if not believes_proxy(server):
            yield "environment FORWARDED_ALLOW_IPS names the proxies"
    if any(folder.rglob("nurikabe/nurikabe.sqlite3")):
        yield "file nurikabe/nurikabe.sqlite3 in the data folder is the default database"


def observed():
    with TemporaryDirectory() as name:
        folder = Path(name)
        return {*command_output(), *exits(), *colour_variables(folder), *servers(folder)}
