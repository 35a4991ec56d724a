"""The editor's routes, on a server whose slow pool does one job at a time, with no queue."""

import io
import json
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from PIL import Image
from support.api import Client, ok, paint, refusal
from support.deals import AMBIGUOUS, SMALL
from support.server import live_server
from support.waiting import PATIENCE, eventually

from nurikabe import Puzzle, parse, solve
from nurikabe.formats import WRITE_FORMATS, write
from nurikabe.web.routes import editor
from nurikabe.workbench.editor_jobs import MAX_LISTED_CELLS
from nurikabe.workers.pool import PoolLimits

FIVE = parse("....2\n.4...\n..3.3\n.....\n.....")
ENDLESS = Puzzle(50, 50, {(3, 3): 900, (4, 4): 901})
"""Two vast islands in an almost empty grid: its verdict takes longer than any test."""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    alone = PoolLimits(10 * PATIENCE, queue=0, wait_seconds=PATIENCE, processes=1, niceness=0)
    with live_server(tmp_path_factory.mktemp("editor"), slow=alone) as server:
        yield server


@pytest.fixture(autouse=True)
def _time_enough(monkeypatch):
    monkeypatch.setattr(editor, "VERDICT_SECONDS", PATIENCE)
    monkeypatch.setattr(editor, "PATIENT_SECONDS", 10 * PATIENCE)


def body(puzzle, **fields):
    puzzle = parse(puzzle) if isinstance(puzzle, str) else puzzle
    return {"rows": puzzle.rows, "cols": puzzle.cols, "clues": puzzle.values, **fields}


def post(client, route, puzzle, **fields):
    return client.post(f"/api/editor/{route}", json=body(puzzle, **fields))


def lines(client, route, puzzle):
    """Of a request that found a vacancy: a worker is free only a moment after its last answer."""

    def answer():
        found = [json.loads(line) for line in post(client, route, puzzle).iter_lines()]
        return found[-1].get("error") != "busy" and found

    return eventually(answer)


def read(client, content, **query):
    return client.post("/api/editor/read", content=content, params=query)


@pytest.mark.parametrize("name", WRITE_FORMATS)
def test_every_format_is_read(client, name):
    [found] = ok(read(client, write(FIVE, name)))["puzzles"]
    assert found == {"title": None, "grid": FIVE.grid, "marks": ["....."] * 5}


def test_a_file_keeps_its_marks_and_names_in_any_encoding(client):
    records = [
        {"id": "first", "grid": ["2 .", ". ."], "marks": [".+", "#."]},
        {"id": "second", "title": " Île\n<b> ", "grid": ["1 ."]},
    ]
    text = "\n".join(json.dumps(record, ensure_ascii=False) for record in records)
    assert ok(read(client, text.encode("utf-16"))) == {
        "count": 2,
        "skipped": 0,
        "fault": None,
        "notes": [],
        "puzzles": [
            {"title": "first", "grid": ["2 .", ". ."], "marks": [".+", "#."]},
            {"title": "Île <b>", "grid": ["1 ."], "marks": [".."]},
        ],
    }


def test_bad_puzzles_do_not_keep_the_others_of_their_file_from_being_read(client):
    grids = [["1 ."], ["1 .", "."], ["2 . ."], 7]
    reading = ok(read(client, "\n".join(json.dumps({"grid": grid}) for grid in grids)))
    listed = [(found["title"], found["grid"]) for found in reading["puzzles"]]
    assert listed == [(None, ["1 ."]), (None, ["2 . ."])]
    assert (reading["count"], reading["skipped"]) == (2, 2)
    assert reading["fault"].startswith("line 2: ")


def test_a_text_with_two_readings_is_refused_until_one_is_named(client):
    text = "x . 2\n. . .\na . ."
    assert "--from letters" in read(client, text).json()["message"]
    assert ok(read(client, text, **{"from": "letters"}))["puzzles"][0]["grid"][2] == "10 . ."
    for content, query in [(b"", {}), (b"\0\1\2", {}), (SMALL, {"from": "sudoku"})]:
        assert refusal(read(client, content, **query)) == (422, "invalid")


def test_short_links_to_vast_grids_give_a_bounded_answer(client):
    room = MAX_LISTED_CELLS // 200**2
    link = write(Puzzle(200, 200, {(0, 0): 1}), "puzzlink")
    reading = ok(read(client, f"{link}\n" * (room + 1)))
    assert (len(reading["puzzles"]), reading["count"]) == (room, room + 1)


def test_verdicts_give_the_status_first_and_the_details_last(client):
    first, *_, unique = lines(client, "verdict", SMALL)
    assert (first["status"], first["complete"], first["grade"]) == ("unique", False, None)
    assert (unique["complete"], unique["grade"]) == (True, "easy")
    assert unique["solutions"] == [[3, 4, 5, 7]]

    multiple = lines(client, "verdict", AMBIGUOUS)[-1]
    assert (multiple["status"], multiple["ambiguous"]) == ("multiple", [1, 3, 5, 7])
    assert sorted(multiple["solutions"]) == [[1, 2, 4, 6, 7], [2, 3, 4, 5, 6]]

    none = lines(client, "verdict", "2 . .\n. . .\n. . 1")[-1]
    assert (none["status"], none["conflict"], none["solutions"]) == ("none", [0, 8], [])
    assert 8 in lines(client, "verdict", "1 . .\n. . .\n. . .")[-1]["unreached"]


def test_a_verdict_that_runs_out_of_time_says_so(client, monkeypatch):
    monkeypatch.setattr(editor, "VERDICT_SECONDS", 0.05)
    [verdict] = lines(client, "verdict", ENDLESS)
    assert (verdict["status"], verdict["complete"]) == ("timeout", False)


def test_endless_work_keeps_no_save_or_verdict_waiting_and_stops_with_its_request(server, client):
    def long_look():
        return post(client, "verdict?patient=true", SMALL).text

    with Client(server.url) as setter:
        eventually(lambda: "unique" in long_look())
        eventually(lambda: not server.services.slow.queue.is_taken)
        with setter.stream("POST", "/api/editor/verdict?patient=true", json=body(ENDLESS)):
            eventually(lambda: server.services.slow.queue.is_taken)
            assert json.loads(long_look())["error"] == "busy"
            ok(client.save(client.begin(), 0, paint(sea=[3])))
            assert lines(client, "verdict", SMALL)[-1]["status"] == "unique"
    eventually(lambda: "unique" in long_look())


def test_each_repair_is_unique(client):
    offers = lines(client, "repairs", AMBIGUOUS)
    assert len({tuple(offer["clues"]) for offer in offers}) == 3
    for offer in offers:
        assert solve(Puzzle.from_values(3, 3, offer["clues"])).status == "unique"
        assert offer["changes"] == 1
        assert offer["grade"]


@pytest.mark.parametrize("route", ["verdict", "repairs", "walkthrough"])
def test_taking_a_ranked_puzzle_to_the_editor_counts_as_a_hint(client, route):
    game = client.begin("preset", preset="hard")
    post(client, route, SMALL)
    assert client.load(game)["ranked"]
    upside_down = "\n".join(reversed(game["grid"]))
    post(client, route, upside_down)
    assert not client.load(game)["ranked"]


def test_the_walkthrough_solves(client):
    explanation = ok(post(client, "walkthrough", SMALL))
    assert explanation["solved"]
    assert {tuple(cell) for step in explanation["steps"] for cell in step["sea"]} == (
        solve(parse(SMALL)).solution.sea
    )


def test_exports_are_files_of_their_kind(client):
    def export(name, **fields):
        return post(client, "export", SMALL, format=name, **fields)

    svg = export("svg", title="<script>&")
    assert svg.headers["content-type"] == "image/svg+xml"
    assert "<script>&" in "".join(ElementTree.fromstring(svg.text).itertext())
    plain, solved = (
        Image.open(io.BytesIO(export("png", sea=sea).content)).convert("L")
        for sea in (None, [3, 4, 5, 7])
    )
    middle = (plain.width // 2, plain.height // 2)
    assert solved.getpixel(middle) < 128 < plain.getpixel(middle)
    assert b"/MediaBox [ 0 0 612 792 ]" in export("pdf", paper="letter").content
    assert export("grid", sea=[3, 4, 5, 7]).text == "3 + +\n# # #\n1 # 1\n"
    assert parse(ok(post(client, "link", ENDLESS))["url"]) == ENDLESS


MARKS = ["..#..", ".....", ".....", ".+...", "....."]


def test_every_format_that_convert_writes_is_exported_with_what_it_holds(client):
    listed = {each["name"]: each for each in ok(client.get("/api/editor/formats"))}
    assert list(listed) == ["svg", "png", "pdf", "html", *WRITE_FORMATS]
    sea = sorted(map(FIVE.index, solve(FIVE).solution.sea))
    for name in WRITE_FORMATS:
        answer = post(client, "export", FIVE, format=name, marks=MARKS, title="섬")
        [found] = ok(read(client, answer.content))["puzzles"]
        holds = name in ("grid", "json", "csv", "pzprv3", "legup")
        assert (found["grid"], found["marks"] == MARKS) == (FIVE.grid, holds)
        assert ("marks" in answer.headers.get("x-note", "")) != holds
        assert found["title"] == ("섬" if name == "json" else None)
        solved = post(client, "export", FIVE, format=name, sea=sea)
        assert (solved.text == f"{write(FIVE, name)}\n") == ("x-note" in solved.headers)
    drawn = post(client, "export", FIVE, format="svg", marks=MARKS).text
    assert drawn.count("<circle") == 1


def test_a_pdf_names_what_it_could_not_print(client):
    answer = post(client, "export", SMALL, format="pdf", title="Atoll \U0010fffd")
    assert answer.content.startswith(b"%PDF")
    assert "without '\U0010fffd'" in unquote(answer.headers["x-note"])


def test_what_is_no_puzzle_or_cannot_be_written_is_refused(client):
    for route, fields in [
        ("verdict", {"clues": [1]}),
        ("verdict", {"rows": 201}),
        ("export", {"sea": [9]}),
        ("export", {"marks": ["..."]}),
        ("export", {"format": "penpa"}),
        ("export", {"format": "codingame"}),
        ("link", {"clues": [10_000] + [0] * 8}),
    ]:
        assert refusal(post(client, route, SMALL, **fields)) == (422, "invalid")


def test_filling_gives_a_puzzle_around_the_wishes_or_the_cells_that_clash(client):
    wish = {"rows": 5, "cols": 5, "clues": [3, *[0] * 23, -1], "grade": "medium"}
    marks = [".#...", ".....", "..+..", ".....", "....."]
    made = ok(client.post("/api/editor/fill", json={**wish, "marks": marks}))
    assert (made["clues"][0], made["grade"], made["failure"]) == (3, "medium", None)
    assert made["clues"][24] > 0
    assert {1, 12} & {*made["sea"]} == {1}

    marks[1] = "#...."
    refused = ok(client.post("/api/editor/fill", json={**wish, "marks": marks}))
    assert refused["clash"] == [0, 1, 5]
    assert refused["failure"].startswith("No puzzle can keep A1, B1, A2")
    assert client.post("/api/editor/fill", json={**wish, "marks": ["."]}).status_code == 422


def test_the_largest_draft_is_exported_within_a_jobs_memory(client):
    for name in ("pdf", "png", "svg"):
        assert post(client, "export", ENDLESS, format=name).status_code == 200
