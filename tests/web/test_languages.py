"""Each request is answered in its own language, wherever the answer is worded."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi import APIRouter
from sqlalchemy import exc
from support.api import Client, ok, paint, refusal
from support.languages import translated
from support.server import live_server

from nurikabe.client import STATIC
from nurikabe.deduce.ladder import TITLE_OF
from nurikabe.game.custom import HARDER_TITLE
from nurikabe.game.errors import RefusedError
from nurikabe.generator import CHARACTERS
from nurikabe.web.server.language import best_language
from nurikabe.web.server.streaming import json_lines
from nurikabe.web.server.visitor import Visit
from nurikabe.words import LANGUAGES, say
from nurikabe.words.languages import CATALOGUES

NO_GAME = "You have no such game."
NO_SOLUTION = "This puzzle has no solution, so it cannot be won."


def speaker(visit, language):
    return visit(headers={"Accept-Language": language})


def test_python_the_browser_and_the_catalogues_have_the_same_languages():
    [in_browser] = re.findall(r"LANGUAGES = (\[.*\])", (STATIC / "lib/catalogue.js").read_text())
    assert json.loads(in_browser) == list(LANGUAGES)
    assert {"en", *(path.stem for path in CATALOGUES.glob("*.po"))} == set(LANGUAGES)


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "en"),
        ("*", "en"),
        ("fr-CH, fr;q=0.9", "en"),
        ("DE-at", "de"),
        ("ja,en-US;q=0.9,en;q=0.8", "ja"),
        ("fr, en;q=0.5, de ; q=0.7", "de"),
        ("de;q=0, ja;q=0.001", "ja"),
        ("de;q=0", "en"),
        ("fr-DE, den", "en"),
        ("de, ja", "de"),
        (";;q=,\xff", "en"),
    ],
)
def test_the_best_liked_language_is_chosen(header, language):
    assert best_language(header) == language


@pytest.mark.parametrize("language", [None, *LANGUAGES])
def test_a_refusal_keeps_its_code_and_changes_its_words(visit, language):
    client = speaker(visit, language) if language else visit()
    game = client.begin()
    impossible = {"kind": "imported", "text": "2 2"}
    answers = [
        (client.get("/api/games/0"), "not-found", NO_GAME),  # in a thread of the database
        (client.post("/api/games", json=impossible), "no-solution", NO_SOLUTION),  # in a worker
        (  # by the save's shortcut, in the database's writer
            client.save(game, 0, paint(sea=[1, 1])),
            "invalid",
            "A stroke names the same cell twice.",
        ),
        (  # before any route
            client.delete("/api/player", headers={"Sec-Fetch-Site": "cross-site"}),
            "cross-site",
            "Only the game's own pages may change anything.",
        ),
    ]
    for response, code, english in answers:
        assert response.json() == {"error": code, "message": translated(language or "en", english)}


def test_requests_side_by_side_keep_their_own_languages(visit):
    def messages(language):
        client = speaker(visit, language)
        impossible = {"kind": "imported", "text": "2 2"}
        answers = [client.post("/api/games", json=impossible) for _ in range(5)]
        answers += [client.delete("/api/games/0") for _ in range(5)]
        return {answer.json()["message"] for answer in answers}

    with ThreadPoolExecutor() as threads:
        for language, heard in zip(LANGUAGES, threads.map(messages, LANGUAGES), strict=True):
            assert heard == {translated(language, NO_GAME), translated(language, NO_SOLUTION)}


@pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
def test_a_failed_group_of_writes_is_told_in_each_requests_language(server, visit, monkeypatch):
    def unreachable(**_):
        raise exc.OperationalError("BEGIN", None, OSError("no disk"))

    monkeypatch.setattr(server.services.database, "_transaction", unreachable)
    english = "The server cannot reach its storage just now. Try again shortly."
    for language in LANGUAGES:
        refused = speaker(visit, language).put("/api/player/name", json={"name": "A"})
        assert refusal(refused) == (503, "unavailable")
        assert refused.json()["message"] == translated(language, english)


def two_lines_and_a_refusal():
    yield say("You have no such game.")
    yield say("You have no such game.")
    raise RefusedError("not-found", say("You have no such game."))


def test_a_stream_speaks_its_requests_language_to_the_end(tmp_path):
    router = APIRouter()

    @router.get("/api/lines")
    async def lines(visitor: Visit):
        return json_lines(visitor.stream(visitor.services.quick, two_lines_and_a_refusal))

    with live_server(tmp_path, router=router) as server, Client(server.url) as client:
        for language in ("ja", "en"):
            text = client.get("/api/lines", headers={"Accept-Language": language}).text
            said = translated(language, NO_GAME)
            last = {"error": "not-found", "message": said}
            assert [*map(json.loads, text.splitlines())] == [said, said, last]


def test_a_game_is_stored_and_sent_with_its_english_title(visit):
    client = speaker(visit, "ja")
    client.begin("practice", technique="corner")
    client.begin("custom", rows=7, cols=7, grade="easy", character="dense")
    client.begin("daily")
    titles = {game["title"] for game in ok(client.get("/api/player/export"))["games"]}
    assert titles == {"The corner", "Many small islands", "One giant island"}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_the_browser_can_say_every_title_that_a_game_may_have(language):
    words = json.loads((STATIC / f"words/{language}.json").read_bytes())
    titles = [*TITLE_OF.values(), *(each.title for each in CHARACTERS.values()), HARDER_TITLE]
    assert [title for title in titles if title not in words] == []
