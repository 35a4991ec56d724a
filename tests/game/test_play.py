import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.boards import puzzle_of, symmetries
from support.deals import AMBIGUOUS, deal_of, shade, winning

from nurikabe.game import play
from nurikabe.game.errors import ConflictError, RefusedError
from nurikabe.game.names import display_name
from nurikabe.game.play import Game
from nurikabe.game.strokes import History, Stroke
from nurikabe.model.marks import from_signs, to_signs
from nurikabe.model.symmetry import fingerprint

LOGS = json.loads((Path(__file__).parents[1] / "fixtures/stroke_logs.json").read_text())
DEAL = deal_of()
UNDO, REDO, RESTART = Stroke("undo"), Stroke("redo"), Stroke("restart")

# Cell 7 is never shaded, so that no log wins.
cells = st.lists(st.sampled_from([1, 2, 3, 4, 5]), unique=True).map(tuple)
paints = st.builds(
    lambda name, at: Stroke("paint", **{name: at}), st.sampled_from(["sea", "dot", "empty"]), cells
)
logs = st.lists(paints | st.sampled_from([UNDO, REDO, RESTART]), max_size=12)


class Table:
    """A game with its log, as the store would keep them."""

    def __init__(self, deal=DEAL):
        self.game, self.log = Game.begin("game", deal, now=1000), []

    def save(self, seq, *strokes, now=61_000):
        self.game, fresh = play.save(self.game, seq, strokes, lambda at: self.log[at:], now)
        self.log += fresh
        return self.game


@pytest.mark.parametrize("case", LOGS, ids=lambda case: case["name"])
def test_a_log_gives_the_marks_that_the_browser_shows(case):
    board = History(bytes(9), [Stroke(**stroke) for stroke in case["strokes"]])
    assert to_signs(board.marks) == "".join(case["marks"])


@given(logs)
def test_undo_reaches_the_start_and_redo_comes_back(log):
    log = [*log, shade(1)]
    board = History(bytes(9), log)
    marks = board.marks
    assert History(bytes(9), log + [UNDO] * len(log)).marks == bytes(9)
    assert History(bytes(9), log + [UNDO] * len(log) + [REDO] * len(log)).marks == marks


@given(logs, st.data())
def test_any_batching_and_resending_gives_the_same_game(log, data):
    table = Table()
    while table.game.seq < len(log):
        start = data.draw(st.integers(0, table.game.seq))
        end = data.draw(st.integers(table.game.seq + 1, len(log)))
        table.save(start, *log[start:end])
        table.save(start, *log[start:end])
    assert table.log == log
    assert table.game.marks == History(bytes(9), log).marks


@pytest.mark.parametrize(
    ("seq", "strokes"),
    [(1, [shade(3)]), (1, [shade(2, ms=5)]), (0, [shade(1)]), (3, [shade(3)])],
    ids=["another stroke", "another time", "the log goes on", "a gap"],
)
def test_a_log_that_went_another_way_is_a_conflict(seq, strokes):
    table = Table()
    table.save(0, shade(1), shade(2))
    with pytest.raises(ConflictError):
        table.save(seq, *strokes)


@pytest.mark.parametrize(
    ("stroke", "cause"),
    [
        (shade(0), "A1 is a clue"),
        (shade(9), "no cell 9"),
        (Stroke("paint", sea=(1,), dot=(1,)), "twice"),
        (Stroke("undo", sea=(1,)), "Only a paint"),
    ],
)
def test_a_bad_stroke_is_refused(stroke, cause):
    with pytest.raises(RefusedError, match=cause):
        Table().save(0, shade(1), stroke)


def test_a_winning_stroke_ends_the_game():
    table = Table()
    batch = [shade(3, 4, 5, ms=10), shade(7, ms=20)]
    game = table.save(0, *batch)
    assert (game.finished_at, game.seq, game.elapsed_ms) == (61_000, 2, 20)
    assert table.save(0, *batch, now=99_000) == game
    with pytest.raises(ConflictError):
        table.save(2, UNDO)


def test_a_save_judges_the_board_once_however_many_strokes_it_has(monkeypatch):
    judged = []
    monkeypatch.setattr(play, "broken_rules", lambda *board: judged.append(board) or ["pool"])
    Table(replace(DEAL, solution=None)).save(0, *[shade(1), UNDO, REDO, RESTART] * 100)
    assert len(judged) == 1


def test_lifting_a_wrong_shade_can_win():
    for last in (Stroke("paint", empty=(1,)), Stroke("paint", dot=(1,))):
        assert Table().save(0, shade(1, 3, 4, 5, 7), last).finished_at


def test_any_solution_of_an_ambiguous_puzzle_wins():
    deal = replace(deal_of(AMBIGUOUS), solution=None)
    assert Table(deal).save(0, shade(2, 4, 6, 3, 5)).finished_at
    assert Table(deal).save(0, shade(2, 4, 6, 1, 7)).finished_at
    assert not Table(deal).save(0, shade(2, 4, 6, 1, 5)).finished_at


def test_a_wrong_stored_solution_wins_nothing():
    assert not play.is_won(replace(DEAL, solution=from_signs("+#+++++++")), from_signs(".#......."))


def test_a_log_is_bounded():
    table = Table()
    table.game = replace(table.game, seq=play.MAX_STROKES)
    with pytest.raises(RefusedError, match="at most"):
        table.save(play.MAX_STROKES, shade(1))
    table.game = replace(table.game, seq=0, painted=play.MAX_PAINTED)
    with pytest.raises(RefusedError, match="at most"):
        table.save(0, shade(1))


def test_the_timer_neither_goes_back_nor_outruns_the_clock():
    game = play.with_timer(Table().game, 5000, now=10_000)
    assert game.elapsed_ms == 5000
    assert play.with_timer(game, 4000, now=10_000).elapsed_ms == 5000
    assert play.with_timer(game, 99_000, now=10_000).elapsed_ms == 9000


def test_check_finds_shades_and_dots_but_no_empty_cell():
    assert play.wrong_cells(from_signs(".#+#+...."), DEAL.solution) == [1, 4]


@given(logs, logs, st.integers(0, 12))
def test_a_wrong_mark_is_counted_again_only_once_its_cell_has_changed(before, after, cut):
    def check():
        wrong = play.wrong_cells(table.game.marks, DEAL.solution)
        table.game = play.with_check(table.game, len(table.log), wrong)
        return wrong

    log = []
    for stroke in before + after:  # as a browser sends it: with only the cells that change
        marks = History(bytes(9), log).marks
        lists = (tuple(at for at in cells if marks[at] != state) for cells, state in stroke.layers)
        log.append(Stroke(stroke.kind, 0, *lists))
    before, after = log[: len(before)], log[len(before) :]

    table = Table()
    table.save(0, *before)
    first = check()
    assert check() == first
    assert table.game.mistakes == len(first)

    boards = [table.game.marks]
    for strokes in (after[:cut], after[cut:]):
        table.save(len(table.log), *strokes)
    boards += [History(bytes(9), before + after[: at + 1]).marks for at in range(len(after))]
    changed = {cell for cell in range(9) if len({board[cell] for board in boards}) > 1}
    new = set(check()) & changed
    assert table.game.mistakes == len(first) + len(new)


def test_ranked_time_is_the_servers_clock_and_the_penalties():
    table = Table(deal_of(grade="hard"))
    table.game = play.with_check(table.game, 0, [1, 2, 3])
    game = table.save(0, winning(DEAL, ms=7))
    assert (game.elapsed_ms, game.ranked_ms) == (7, 60_000 + 3 * 20_000)
    assert play.with_hint(game).ranked_ms == game.ranked_ms, "a review is no hint"


@pytest.mark.parametrize(
    ("kind", "grade"),
    [("preset", "expert"), ("custom", "hard"), ("practice", "hard"), ("imported", "hard")],
)
def test_only_the_hard_preset_is_ranked(kind, grade):
    assert Table(deal_of(kind=kind, grade=grade)).save(0, winning(DEAL)).ranked_ms is None


def test_a_hint_unranks_a_game_and_is_remembered():
    table = Table(deal_of(grade="hard"))
    for technique in (None, "corner", "sea-exit", "corner"):
        table.game = play.with_hint(table.game, technique)
    game = table.save(0, winning(DEAL))
    assert (game.ranked_ms, game.is_best) == (None, False)
    assert game.techniques_hinted == ("corner", "sea-exit")


def test_a_fingerprint_is_shared_by_turned_copies_alone():
    puzzle = puzzle_of("2 . . ./. . 3 ./. . . .")
    assert {fingerprint(copy) for copy, _ in symmetries(puzzle)} == {fingerprint(puzzle)}
    assert fingerprint(puzzle_of("2 . . . . ./3 . . . . .")) != fingerprint(puzzle)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ada \n Byron ", "Ada Byron"),
        ("<b>ぬりかべ</b>", "<b>ぬりかべ</b>"),
        ("a\x00\x1b[1m\u202eb\ud800", "a[1mb"),
        ("👩\u200d🔬", "👩\u200d🔬"),
        ("\u200b \u200d", None),
        (None, None),
    ],
)
def test_a_name_is_one_visible_line(typed, kept):
    assert display_name(typed) == kept
