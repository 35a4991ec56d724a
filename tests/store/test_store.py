import datetime as dt

import pytest
from sqlalchemy import func, select
from support.deals import deal_of, shade, strip, winning

from nurikabe import Puzzle
from nurikabe.game.deals import Deal
from nurikabe.game.errors import RefusedError
from nurikabe.game.records import streak_days
from nurikabe.game.saving import Save
from nurikabe.game.strokes import Stroke
from nurikabe.store import games, players, puzzles, records, schema, upkeep
from nurikabe.store.players import NOBODY
from nurikabe.store.records import Best
from nurikabe.store.upkeep import DAY_MS, HOUR_MS

DATE = dt.date(2026, 3, 8)


@pytest.fixture
def player(connection):
    return players.create(connection, 0)[0]


@pytest.fixture
def other(connection):
    return players.create(connection, 0)[0]


def finish(connection, player, game, ms=1000):
    return games.save(connection, player, game, Save(0, [winning(game.deal, ms)], ms, ms))


def win(connection, player, deal, ms=1000):
    return finish(connection, player, games.begin(connection, player, deal, 0), ms)


def scores(connection, board):
    return [(each.player_id, each.score) for each in records.top(connection, board)]


def all_rows(connection):
    tables = schema.metadata.sorted_tables
    return [row for table in tables for row in connection.execute(select(table))]


def test_a_game_comes_back_as_it_was_left(connection, player):
    puzzle = Puzzle(2, 3, {(0, 0): None, (1, 2): 999_999_999})
    game = games.begin(
        connection, player, Deal("practice", puzzle, None, "hard", "題", "corner"), 5
    )
    log = [Stroke("paint", 7, (1,), (2,), (3,)), Stroke("restart", 8), Stroke("undo", 9)]
    games.save(connection, player, game, Save(0, log, 40, 100))
    games.count_check(connection, player, game.id, 3, [1, 2])
    left = games.note_hint(connection, player, game.id, "corner")
    assert games.load(connection, player, game.id) == left
    assert (left.elapsed_ms, left.mistakes, left.hinted) == (40, 2, True)
    assert games.log(connection, left) == log
    assert games.unfinished(connection, player) == [left.to_json()]


def test_a_puzzle_is_not_dealt_again_even_turned_or_discarded(connection, player, other):
    games.discard(connection, player, games.begin(connection, player, strip(2), 0).id)
    assert games.begin(connection, player, strip(2), 0) is None
    assert games.begin(connection, player, deal_of(". . 2", "custom"), 0) is None
    assert games.begin(connection, other, strip(2), 0)


def test_the_stock_deals_fresh_puzzles_first_then_other_players_ones(connection, player, other):
    def dealt(to):
        game = puzzles.begin_from_stock(connection, to, "easy", 0)
        return game and game.deal

    for size in (2, 3, 3):
        puzzles.add_to_stock(connection, strip(size), now=size)
    assert puzzles.fresh_counts(connection) == {"easy": 2}
    assert [dealt(player), dealt(other)] == [strip(2), strip(3)]
    assert puzzles.fresh_counts(connection) == {}
    assert [dealt(player), dealt(player)] == [strip(3), None]


def test_a_ranked_puzzle_goes_to_one_player_only(connection, player, other):
    puzzles.add_to_stock(connection, strip(2, grade="hard"), 0)
    assert puzzles.begin_from_stock(connection, player, "hard", 0)
    assert puzzles.begin_from_stock(connection, other, "hard", 0) is None


def test_the_stock_keeps_only_so_many_spares(connection, player, monkeypatch):
    monkeypatch.setattr(puzzles, "SPARES", 2)
    for size in range(1, 7):
        puzzles.add_to_stock(connection, strip(size), size)
        puzzles.begin_from_stock(connection, player, "easy", 0)
    assert connection.scalars(select(schema.stock.c.made_at).order_by("made_at")).all() == [4, 5, 6]


def test_best_times_are_per_preset_and_unhinted(connection, player):
    wins = [win(connection, player, strip(size), ms) for size, ms in [(1, 500), (2, 700), (3, 300)]]
    assert [(game.is_best, game.previous_best_ms) for game in wins] == [
        (True, None),
        (False, 500),
        (True, 500),
    ]
    hinted = games.begin(connection, player, strip(4), 0)
    finish(connection, player, games.note_hint(connection, player, hinted.id), 100)
    win(connection, player, strip(5, "custom"), 100)
    assert records.best_times(connection, player) == {"easy": Best(solved=4, best_ms=300)}
    assert scores(connection, "solved") == [(player.id, 5)]


def test_boards_hold_each_player_once_and_the_earlier_of_equals_first(connection, player, other):
    win(connection, player, strip(1, grade="hard"), 900)
    best = win(connection, other, strip(1, grade="hard"), 500)
    slower = win(connection, other, strip(2, grade="hard"), 950)
    win(connection, player, strip(2, grade="hard"), 600)
    assert scores(connection, "fastest") == [(other.id, 500), (player.id, 600)]
    assert scores(connection, "solved") == [(player.id, 2), (other.id, 2)]
    assert records.rank_of(connection, other, best) == 1
    assert records.rank_of(connection, other, slower) is None


def test_an_imported_game_counts_nowhere(connection, player):
    games.begin(connection, player, strip(2), 0)
    game = games.begin_imported(connection, player, strip(2, "imported"), shade(), 0)
    assert finish(connection, player, game).finished_at
    assert (records.total_solved(connection, player), scores(connection, "solved")) == (0, [])


def test_a_puzzle_counts_once_though_it_comes_back_as_a_daily(connection, player):
    win(connection, player, strip(2))
    daily = games.begin_daily(connection, player, strip(2, "daily", date=DATE, on_time=True), 0)
    finish(connection, player, daily)
    assert records.total_solved(connection, player) == 1
    assert streak_days(records.days(connection, player)) == {DATE}


def test_open_games_are_bounded_and_no_stroke_is_given_up(connection, player, monkeypatch):
    monkeypatch.setattr(games, "MAX_OPEN_GAMES", 2)
    played, _untouched = (games.begin(connection, player, strip(n), n) for n in (2, 3))
    games.save(connection, player, played, Save(0, [shade(1)], 0, 3))
    newest = games.begin(connection, player, strip(4), 4)
    assert {game["id"] for game in games.unfinished(connection, player)} == {newest.id, played.id}
    games.save(connection, player, newest, Save(0, [shade(1)], 0, 5))
    with pytest.raises(RefusedError, match="Finish or discard"):
        games.begin(connection, player, strip(5), 5)


def test_secrets_are_stored_hashed_and_a_code_may_be_typed_loosely(connection):
    player, token = players.create(connection, 0)
    old, code = (players.new_recovery_code(connection, player) for _ in range(2))
    typed = code.lower().replace("-", " ").replace("0", "o").replace("1", "l")
    recovered, second_token = players.recover(connection, typed, 0)
    assert recovered.id == players.find(connection, second_token).id == player.id
    stored = repr(all_rows(connection))
    assert not any(each in stored for each in (token, second_token, code, code.replace("-", "")))
    with pytest.raises(RefusedError, match="No player"):
        players.recover(connection, old, 0)


def test_the_oldest_device_gives_way(connection, monkeypatch):
    monkeypatch.setattr(players, "MAX_DEVICES", 2)
    player, first = players.create(connection, 0)
    code = players.new_recovery_code(connection, player)
    tokens = [first] + [players.recover(connection, code, now)[1] for now in (1, 2)]
    assert [players.find(connection, token) is NOBODY for token in tokens] == [True, False, False]


def test_a_player_with_very_many_strokes_is_erased_piece_by_piece(connection, monkeypatch):
    monkeypatch.setattr(players, "PIECE_STROKES", 1)
    player, token = players.create(connection, 0)
    players.rename(connection, player, "Ada")
    code = players.new_recovery_code(connection, player)
    for size in (2, 3, 4):
        win(connection, player, strip(size))
    players.erase(connection, player)
    assert (players.find(connection, token), scores(connection, "solved")) == (NOBODY, [])
    assert "Ada" not in repr(all_rows(connection))
    with pytest.raises(RefusedError, match="No player"):
        players.recover(connection, code, 0)
    assert [upkeep.sweep(connection, 20_000 * DAY_MS) for _ in range(3)] == [1, 1, 0]
    assert all_rows(connection) == []


def test_erasing_a_player_leaves_nothing_of_theirs(connection, other):
    win(connection, other, strip(2, grade="hard"))
    before = all_rows(connection)
    player, _ = players.create(connection, 0)
    win(connection, player, strip(2, grade="hard"))
    players.erase(connection, player)
    assert all_rows(connection) == before


@pytest.mark.parametrize(
    ("solved", "code", "days"), [(False, False, 90), (True, False, 400), (False, True, 1825)]
)
def test_abandoned_players_are_swept_on_time(connection, player, solved, code, days):
    games.begin(connection, player, strip(3), 0)
    if solved:
        win(connection, player, strip(2))
    if code:
        players.new_recovery_code(connection, player)
    upkeep.count_use(connection, "key", 0)
    assert upkeep.sweep(connection, days * DAY_MS) == 0
    assert connection.scalar(select(func.count()).select_from(schema.games))
    assert upkeep.sweep(connection, days * DAY_MS + 1) == 1
    assert all_rows(connection) == []


def test_uses_are_counted_by_key_and_hour(connection):
    uses = [("a", 0), ("a", HOUR_MS - 1), ("b", 5), ("a", HOUR_MS)]
    assert [upkeep.count_use(connection, *use) for use in uses] == [
        (1, HOUR_MS),
        (2, HOUR_MS),
        (1, HOUR_MS),
        (1, 2 * HOUR_MS),
    ]
