"""Uploads of pictures: read in a worker, within its limits, and not kept."""

import base64

import pytest
from PIL import Image
from support.api import ok
from support.photos import SMALL, SMALL_MARKS, board, opened, overwritten, png

from nurikabe.web.settings import MAX_BODY_BYTES

READ = "/api/pictures/read"


@pytest.fixture(scope="session")
def backend():
    return "sqlite"


def test_a_picture_is_read_for_someone_who_is_no_player(client):
    assert ok(client.get("/api/pictures"))["available"]
    reading = ok(client.post(READ, content=png(board(SMALL, SMALL_MARKS))))
    assert (reading["grid"], reading["sure"], reading["doubtful"]) == (SMALL.grid, True, [])
    assert reading["marks"] == ["..#+.", "..###", ".....", ".....", "....."]
    assert opened(base64.b64decode(reading["straightened"].partition(",")[2])).size == (320, 320)
    assert not client.cookies


def test_doubts_come_with_their_cells(client):
    reading = ok(client.post(READ, content=png(overwritten(board(), (1, 1), "K"))))
    assert (reading["sure"], [doubt["cell"] for doubt in reading["doubtful"]]) == (False, [6])


def test_the_largest_picture_fits_a_jobs_memory(client):
    largest = Image.new("RGBA", (4000, 4000))
    largest.paste(board().resize((3800, 3800), Image.Resampling.NEAREST), (100, 100))
    assert ok(client.post(READ, content=png(largest)))["grid"] == SMALL.grid


@pytest.mark.parametrize(
    ("data", "code", "words"),
    [
        (b"", "invalid", "this is no picture"),
        (png(Image.new("1", (99, 99))), "invalid", "No grid was found"),
        (png(Image.new("1", (4001, 4000))), "invalid", "the limit is 16 million pixels"),
        (bytes(MAX_BODY_BYTES + 1), "too-large", "1,048,576 bytes"),
    ],
    ids=["empty", "blank", "pixels", "bytes"],
)
def test_a_refusal_names_its_cause(client, data, code, words):
    response = client.post(READ, content=data)
    assert response.json()["error"] == code
    assert words in response.json()["message"]


def test_the_editors_own_reader_takes_no_picture(client):
    response = client.post("/api/editor/read", content=png(board()))
    assert "this is a picture" in response.json()["message"]
