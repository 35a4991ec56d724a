"""Whatever fails, nothing acknowledged is lost or counted twice, and service resumes by itself."""

import asyncio
import itertools
import os
import resource
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import httpx
import psutil
import pytest
from sqlalchemy import func, select, text
from support.api import Client, ServerProcess, ok, paint, refusal
from support.databases import new_database, postgres
from support.deals import strip
from support.programs import missing
from support.server import LiveServer
from support.waiting import PATIENCE, eventually

from nurikabe.store import games, puzzles, schema

only_postgresql = pytest.mark.parametrize("backend", ["postgresql"], indirect=True)


def nth_stroke(seq):
    return paint(seq, **{("sea", "dot", "empty")[seq % 3]: [1 + seq % 5]})


class Writer:
    """Saves strokes without a pause, resending whatever was not acknowledged, as a browser does."""

    def __init__(self, url):
        self.client = Client(url)
        self.game = self.client.begin()
        self.acknowledged = 0
        self.statuses = set()

    def save_next(self):
        with suppress(httpx.TransportError):
            response = self.client.save(self.game, self.acknowledged, nth_stroke(self.acknowledged))
            self.statuses.add(response.status_code)
            self.acknowledged += response.is_success

    def assert_nothing_lost(self):
        log = self.client.load(self.game)["strokes"]
        assert log == [nth_stroke(seq) for seq in range(len(log))]
        assert len(log) - self.acknowledged in (0, 1), "the last answer may have gone missing"
        assert self.statuses <= {200, 503}


@contextmanager
def writing(writers):
    """They are in the middle of writes throughout the block."""
    done = threading.Event()

    def keep_saving(writer):
        while not done.wait(0.002):
            writer.save_next()

    with ThreadPoolExecutor() as threads:
        running = [threads.submit(keep_saving, writer) for writer in writers]
        try:
            progress(writers)
            yield
        finally:
            done.set()
    for each in running:
        each.result()


def progress(writers):
    wanted = {writer: writer.acknowledged + 5 for writer in writers}
    eventually(lambda: all(writer.acknowledged >= count for writer, count in wanted.items()))


def test_kill_9_in_the_middle_of_writes(backend, tmp_path):
    url = new_database(backend, tmp_path)
    with ServerProcess("serve", "--database", url) as doomed:
        writers = [Writer(doomed.url) for _ in range(4)]
        with writing(writers):
            doomed.kill()
    with LiveServer(url) as server:
        for writer in writers:
            writer.client.base_url = server.url
            writer.assert_nothing_lost()
            writer.save_next()
            assert writer.client.load(writer.game)["seq"] == writer.acknowledged


@only_postgresql
def test_a_database_restart(server, client):
    writers = [Writer(server.url) for _ in range(3)]
    with writing(writers):
        postgres().crash()
        try:
            assert refusal(client.get("/health")) == (503, "unavailable")
        finally:
            postgres().start()
        progress(writers)
    assert ok(client.get("/health"))["status"] == "ok"
    for writer in writers:
        writer.assert_nothing_lost()


@only_postgresql
def test_a_restart_in_a_quiet_moment_costs_no_request(client):
    game = client.begin()
    postgres().crash()
    postgres().start()
    assert ok(client.save(game, 0, nth_stroke(0)))["seq"] == 1


@only_postgresql
def test_dead_processes_of_a_server_with_two_workers(backend, tmp_path):
    def workers():
        children = psutil.Process(served.process.pid).children()
        return {each for each in children if any("spawn_main" in part for part in each.cmdline())}

    url = new_database(backend, tmp_path)
    with ServerProcess("serve", "--workers", 2, NURIKABE_DATABASE=url) as served:
        writers = [Writer(served.url) for _ in range(3)]
        with writing(writers):
            eventually(lambda: len(workers()) == 2)
            for worker in workers():
                os.kill(worker.pid, signal.SIGKILL)
            progress(writers)
        for writer in writers:
            writer.assert_nothing_lost()


def test_no_process_outlives_a_supervisor_that_is_killed(tmp_path):
    def is_gone(process):
        with suppress(psutil.NoSuchProcess):
            return process.status() == psutil.STATUS_ZOMBIE
        return True

    with ServerProcess("serve", "--workers", 2, "--database", tmp_path / "games.db") as served:
        Writer(served.url).save_next()
        family = psutil.Process(served.process.pid).children(recursive=True)
        served.process.kill()
        eventually(lambda: all(map(is_gone, family)))
        with pytest.raises(httpx.ConnectError):
            Client(served.url).get("/health")


@pytest.mark.parametrize("damaged", ["strokes", "games"])
def test_a_corrupt_sqlite_file_fails_the_health_check(damaged, tmp_path):
    """The probe reads the first page of `strokes`, and only an index of `games`."""
    path = tmp_path / "games.db"
    with LiveServer(str(path)) as server:
        writer = Writer(server.url)
        with server.database.transaction() as connection:
            size = connection.scalar(text("PRAGMA page_size"))
            root = text("SELECT rootpage FROM sqlite_master WHERE name = :name")
            page = connection.scalar(root, {"name": damaged})
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    with LiveServer(str(path)) as server:
        client = writer.client
        client.base_url = server.url
        if damaged == "strokes":
            assert refusal(client.get("/health")) == (503, "unavailable")
        saved = client.save(writer.game, 0, nth_stroke(0))
        for answer in (saved, client.get("/health")):
            assert refusal(answer) == (503, "unavailable")
            assert "damaged" in answer.json()["message"]


def test_an_export_goes_on_past_a_game_that_is_discarded_meanwhile(server, client, monkeypatch):
    def list_and_discard(connection, player):
        listed = all_ids(connection, player)
        with server.database.transaction() as another:
            games.discard(another, player, listed[0])
        return listed

    begun = {client.begin(text=str(strip(size).puzzle))["id"] for size in (2, 3, 4)}
    all_ids = games.all_ids
    monkeypatch.setattr(games, "all_ids", list_and_discard)
    exported = {game["id"] for game in ok(client.get("/api/player/export"))["games"]}
    assert (len(exported), exported < begun) == (2, True)


def test_a_full_disk_under_sqlite(tmp_path):
    """The kernel refuses the server's writes to any file, as it does when the disk is full."""
    if not hasattr(resource, "prlimit"):
        missing("limiting another process's files needs Linux")
    with ServerProcess("serve", "--database", tmp_path / "games.db") as served:
        pid, writer = served.process.pid, Writer(served.url)
        writer.save_next()
        usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, usual[1]))
        assert_full(writer)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)
        assert_resumed(writer)


@only_postgresql
def test_a_full_disk_under_postgresql(server):
    """A trigger raises the error that PostgreSQL gives for a full disk, after the first write."""

    def execute(statement):
        with server.database.transaction() as connection:
            connection.exec_driver_sql(statement)

    writer = Writer(server.url)
    writer.save_next()
    body = "BEGIN RAISE disk_full; END"
    execute(f"CREATE FUNCTION full_disk() RETURNS trigger AS '{body}' LANGUAGE plpgsql")
    try:
        execute("CREATE TRIGGER full_disk BEFORE UPDATE ON games EXECUTE FUNCTION full_disk()")
        assert_full(writer)
    finally:
        execute("DROP FUNCTION full_disk CASCADE")
    assert_resumed(writer)


def assert_full(writer):
    refused = writer.client.save(writer.game, 1, nth_stroke(1))
    assert (refusal(refused), refused.headers["Retry-After"]) == ((503, "unavailable"), "2")
    assert writer.client.load(writer.game)["strokes"] == [nth_stroke(0)]


def assert_resumed(writer):
    writer.save_next()
    assert writer.acknowledged == 2
    writer.assert_nothing_lost()


@pytest.fixture(scope="module")
def twin(shared_server):
    with LiveServer(shared_server.settings.database, clock=shared_server.clock) as twin:
        yield twin


def race(server, twin, action, cookies=None):
    """What `action(client)` gives for six clients at once, three on each server."""
    start = threading.Barrier(6, timeout=PATIENCE)

    def run(url):
        with Client(url, cookies=cookies) as client:
            start.wait()
            return action(client)

    with ThreadPoolExecutor(6) as threads:
        return list(threads.map(run, [server.url, twin.url] * 3))


def stock_up(server, count):
    with server.database.transaction() as connection:
        for size in range(2, 2 + count):
            puzzles.add_to_stock(connection, strip(size, grade="hard"), 0)


def test_two_servers_race_to_make_the_daily(server, twin, monkeypatch):
    all_made = threading.Barrier(2, timeout=PATIENCE)
    sizes = itertools.count(2)

    async def make(*_, **__):
        await asyncio.to_thread(
            all_made.wait
        )  # so that each server has found no daily, and has its own
        return strip(next(sizes), "daily")

    for each in (server, twin):
        monkeypatch.setattr(each.services.dealing, "run", make)
    games = race(server, twin, lambda client: client.begin("daily"))
    assert len({tuple(game["grid"]) for game in games}) == 1


def test_two_servers_race_to_begin_one_players_daily(server, twin, client):
    client.begin()
    games = race(server, twin, lambda client: client.begin("daily"), client.cookies)
    assert len({game["id"] for game in games}) == 1


def test_two_servers_race_to_deal_from_the_stock(server, twin):
    stock_up(server, 6)
    games = race(server, twin, lambda client: client.begin("preset", preset="hard"))
    assert sorted(game["cols"] for game in games) == [3, 4, 5, 6, 7, 8]


def test_two_servers_race_to_record_one_win(server, twin, client):
    stock_up(server, 1)
    game = client.begin("preset", preset="hard")
    stroke = paint(sea=sorted(server.solution(game["id"])))
    server.clock.advance(seconds=1)
    answers = race(server, twin, lambda each: ok(each.save(game, 0, stroke)), client.cookies)
    assert answers == [answers[0]] * 6
    menu, boards = client.menu(), ok(client.get("/api/leaderboards"))
    assert menu["player"]["solved"] == menu["presets"][2]["solved"] == 1
    assert boards["solved"]["you"]["score"] == len(boards["fastest"]["entries"]) == 1


def test_two_servers_race_to_log_different_strokes(server, twin, client):
    game, times = client.begin(), itertools.count()
    answers = race(
        server, twin, lambda each: each.save(game, 0, paint(next(times), sea=[1])), client.cookies
    )
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5
    with server.database.transaction() as connection:
        assert connection.scalar(select(func.count()).select_from(schema.strokes)) == 1
