from prometheus_client.parser import text_string_to_metric_families
from support.api import Client, ServerProcess, ok, paint
from support.deals import strip
from support.server import live_server
from support.waiting import eventually

from nurikabe.store import puzzles


def scrape(client):
    families = text_string_to_metric_families(client.get("/metrics").text)
    samples = (sample for family in families for sample in family.samples)
    return {(each.name, *each.labels.values()): each.value for each in samples}


def test_there_are_none_unless_they_are_asked_for(tmp_path):
    with live_server(tmp_path) as server, Client(server.url) as client:
        assert client.get("/metrics").status_code == 404


def test_answers_queues_and_the_stock_are_told(tmp_path):
    with live_server(tmp_path, metrics=True) as server, Client(server.url) as client:
        with server.database.transaction() as connection:
            puzzles.add_to_stock(connection, strip(2), 0)
        game = client.begin()
        for seq in (0, 1, 9):
            client.save(game, seq, paint(sea=[3]))
        client.get("/api/made-up")
        found = scrape(client)
    assert found["nurikabe_answers_total", "save_strokes", "200"] == 2
    assert found["nurikabe_answers_total", "save_strokes", "409"] == 1
    assert found["nurikabe_answers_total", "other", "404"] == 1
    assert found["nurikabe_answer_seconds_count", "begin_game"] == 1
    assert found["nurikabe_queue_seconds_count", "brought"] == 1
    assert [found["nurikabe_fresh_puzzles", preset] for preset in ("easy", "hard")] == [1, 0]


def test_those_of_all_processes_are_added_up(tmp_path):
    """Each of the two warms its quick pool with two jobs."""
    options = ["--metrics", "--workers", 2, "--database", tmp_path / "games.db"]
    with (
        ServerProcess("serve", *options, TMPDIR=str(tmp_path)) as served,
        Client(served.url) as client,
    ):
        ok(client.get("/health"))
        eventually(lambda: scrape(client).get(("nurikabe_queue_seconds_count", "quick")) == 4)
