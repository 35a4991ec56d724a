"""A log is put down to the techniques that its player stalled at and got wrong."""

import json
import random
from collections import Counter
from dataclasses import replace

import pytest
from support.deals import AMBIGUOUS, deal_of, shade

from bench.careers import solving, some_deals, steps_of, won
from nurikabe.game import studying
from nurikabe.game.moves import moves_of
from nurikabe.game.strokes import History, Stroke
from nurikabe.model import LAND, SEA, UNDECIDED
from nurikabe.model.marks import from_signs

NOW = 1_800_000_000_000
MEDIUM = {"landlocked", "sea-bridge", "pocket", "pool-breaker"}


def dot(*cells, ms):
    return Stroke("paint", ms, dot=cells)


def study(deal, log):
    return studying.study(won(deal, log, NOW), log)


def pauses(deal, log):
    text = json.dumps([stroke.to_json() for stroke in log])
    return studying.longest_pauses(won(deal, log, NOW), text)["pauses"]


def uses(deal, techniques):
    return Counter(s.technique for s in steps_of(deal.puzzle) if s.technique in techniques)


def test_the_moves_of_any_log_come_to_its_marks_and_its_time():
    chance = random.Random(1)
    for _ in range(300):
        log, ms = [], 0
        for kind in chance.choices(["paint", "undo", "redo", "restart"], [8, 3, 2, 1], k=20):
            ms += chance.choice([100, 9000])
            layer = chance.choice(["sea", "dot", "empty"])
            cells = tuple(chance.sample(range(4), chance.randint(1, 2)))
            log.append(Stroke(kind, ms, **({layer: cells} if kind == "paint" else {})))
        marks, moves = bytearray(4), list(moves_of(4, log))
        for move in moves:
            for cell, state in move.marks.items():
                assert marks[cell] != state
                marks[cell] = state
        assert marks == History(bytes(4), log).marks
        assert sum(move.pause_ms for move in moves) == moves[-1].ms


def test_a_tap_on_the_way_to_a_dot_and_a_slip_are_no_errors_but_a_mark_that_stands_is():
    finish = shade(3, 4, 5, 7, ms=30_000)
    for second, errors in [(dot(1, ms=1300), 0), (Stroke("undo", 2000), 0), (dot(1, ms=7000), 1)]:
        found = study(deal_of(), [shade(1, ms=1000), second, finish])
        assert sum(found["errors"].values()) == errors


@pytest.mark.parametrize("dots", [True, False])
def test_stalls_and_errors_are_found_where_they_were_planted(dots):
    planted = 0
    for deal in some_deals()[3:]:
        assert study(deal, solving(deal, dots=True))["stalls"] == {}
        expected = uses(deal, {"sea-bridge", "pocket"})
        slow = study(deal, solving(deal, 500, dots=dots, slow_at=expected))
        assert (slow["stalls"], slow["errors"]) == (expected, {})
        wrong = study(deal, solving(deal, dots=dots, wrong_at={"pool-breaker"}))
        assert wrong["errors"] == uses(deal, {"pool-breaker"})
        planted += expected.total() + sum(wrong["errors"].values())
    assert planted > 10


def test_a_slow_player_does_not_stall_at_every_move():
    deal = some_deals()[3]
    assert study(deal, solving(deal, 30_000))["stalls"] == {}


def test_what_follows_from_a_wrong_mark_is_not_counted():
    log = [shade(1, ms=1000), shade(2, ms=9000), dot(3, ms=19_000), Stroke("restart", 29_000)]
    found = study(deal_of(), [*log, shade(3, 4, 5, 7, ms=39_000)])
    assert (sum(found["moves"].values()), sum(found["errors"].values())) == (2, 1)


def test_a_supposition_that_is_undone_is_a_trial_and_no_error():
    [deal] = some_deals(("expert",), 1)
    trials = {"short-trial", "long-trial"}
    log = solving(deal, wrong_at=trials)
    assert sum(study(deal, log)["errors"].values()) == uses(deal, trials).total() > 0
    undone = [Stroke("undo", each.ms) if each.empty else each for each in log]
    assert study(deal, undone)["errors"] == {}


def test_the_marks_that_a_puzzle_came_with_are_not_the_players():
    found = study(deal_of(), [shade(3, 5, ms=0), shade(4, 7, ms=3000)])
    assert sum(found["moves"].values()) == 1


def test_a_mark_of_another_solution_is_no_error():
    deal = replace(deal_of(AMBIGUOUS, "imported", None), solution=None)
    log = [shade(2, 4, 6, ms=1000), shade(3, ms=20_000), Stroke("paint", 30_000, empty=(3,))]
    log.append(shade(1, 7, ms=40_000))
    assert study(deal, log)["errors"] == {}
    assert [each["wrong"] for each in pauses(deal, log)] == [(), (), ()]


@pytest.mark.parametrize("dots", [True, False])
def test_the_longest_pauses_come_with_steps_that_hold_on_the_board_as_it_stood(dots):
    for deal in [*some_deals()[3:], *some_deals(("expert",), 1)]:
        puzzle, log = deal.puzzle, solving(deal, dots=dots, slow_at=MEDIUM | {"short-trial"})
        times = [0, *(stroke.ms for stroke in log)]
        gaps = [times[at + 1] - times[at] for at in range(len(log))]
        found = pauses(deal, log)
        assert [each["ms"] for each in found] == sorted(gaps, reverse=True)[:3]
        for pause in found:
            board = from_signs("".join(pause["marks"]))
            assert board == History(bytes(len(board)), log[: times.index(pause["from_ms"])]).marks
            seen = {at for at, state in enumerate(board) if state or puzzle.values[at]}
            seen.update(map(puzzle.index, pause["recalled"]))
            assert pause["technique"] in [step["technique"] for step in pause["steps"]]
            for step in pause["steps"]:
                assert seen >= {puzzle.index(tuple(cell)) for cell in step["evidence"]}
                for name, state in (("sea", SEA), ("land", LAND)):
                    for at in (puzzle.index(tuple(cell)) for cell in step[name]):
                        assert (board[at], deal.solution[at]) == (UNDECIDED, state)
                        seen.add(at)


def test_a_pause_over_a_wrong_mark_shows_that_mark():
    log = [shade(1, ms=1000), Stroke("undo", 61_000), shade(3, 4, 5, 7, ms=67_000)]
    longest = pauses(deal_of(), log)[0]
    assert (longest["ms"], longest["wrong"], longest["technique"]) == (60_000, ((0, 1),), None)
    assert longest["move"] == {"kind": "undo", "sea": [], "dot": [], "empty": [(0, 1)]}
    assert longest["steps"]


def test_when_time_runs_out_moves_go_uncounted_but_the_pauses_are_found(monkeypatch):
    monkeypatch.setattr(studying, "_RETRACING_SECONDS", 0)
    monkeypatch.setattr(studying, "_BATCH_SECONDS", 0)
    log = [shade(3, 4, 5, 7, ms=1000)]
    logged = [(won(deal_of(), log, NOW, name), json.dumps([log[0].to_json()])) for name in "ab"]
    assert studying.study_some(logged) == {"a": {"moves": {}, "stalls": {}, "errors": {}}}
    assert pauses(deal_of(), log)[0]["technique"] == "island-of-one"
