"""Hints and first mistakes, as plain data."""

import random

import pytest
from support.boards import puzzle_of
from support.deals import AMBIGUOUS, SMALL, deal_of, shade

from nurikabe import Marks, generate, solutions
from nurikabe.deduce import TECHNIQUES
from nurikabe.game import hints
from nurikabe.game.deals import Deal
from nurikabe.game.errors import RefusedError
from nurikabe.game.strokes import History, Stroke
from nurikabe.model import BLANK

UNDO = Stroke("undo")


def dot(*cells, ms=0):
    return Stroke("paint", ms, dot=cells)


def clear(*cells, ms=0):
    return Stroke("paint", ms, empty=cells)


def unsettled(text):
    return Deal("imported", puzzle_of(text), None)


def test_a_hint_is_named_after_the_hardest_step_that_it_rests_on():
    puzzle = generate(8, "hard", seed=1).puzzle
    deal, marks, named_after_lead_up = unsettled(str(puzzle)), bytes(64), 0
    while (hint := hints.next_hint(deal, marks))["kind"] == "step":
        used = [step["technique"] for step in hint["steps"]]
        assert hint["technique"]["name"] == max(used, key=list(TECHNIQUES).index)
        named_after_lead_up += hint["technique"]["name"] != used[-1]
        marks = History(marks, [shade(*map(puzzle.index, map(tuple, hint["sea"])))]).marks
    assert hint["kind"] == "solved"
    assert named_after_lead_up


@pytest.mark.parametrize(
    ("strokes", "undos", "cell"),
    [
        pytest.param([shade(1), dot(1), shade(2), shade(3)], 2, 2, id="a right dot by two taps"),
        pytest.param([shade(1), UNDO, shade(3), shade(2)], 1, 2, id="undone"),
        pytest.param([shade(1), Stroke("restart"), shade(2), shade(3)], 2, 2, id="restarted"),
        pytest.param([shade(1), Stroke("restart"), UNDO], 1, 1, id="restart undone"),
        pytest.param([shade(3, 4), dot(1, 3)], 1, 3, id="within a drag"),
        pytest.param([shade(3), shade(4), dot(4)], 2, 4, id="a wrong dot by two taps"),
        pytest.param([shade(4), dot(4, 1)], 2, 4, id="a tap and then a drag"),
        pytest.param([shade(3, 4), dot(3, 4)], 2, 3, id="two drags"),
        pytest.param([dot(1), shade(3), clear(1), shade(1)], 2, 1, id="from a dot to sea"),
        pytest.param([shade(4), dot(4, ms=60_000)], 1, 4, id="second thoughts"),
        pytest.param([shade(1), shade(3), dot(1), clear(1), shade(1)], 5, 1, id="tapped round"),
    ],
)
def test_going_back_ends_where_the_board_was_last_right_and_never_between_taps(
    strokes, undos, cell
):
    mistake = hints.first_mistake(deal_of(), strokes)
    assert (mistake["undos"], mistake["cell"]) == (undos, divmod(cell, 3))


def test_a_mark_that_was_mended_since_is_not_blamed():
    strokes = [shade(1), shade(3), shade(2), clear(1), dot(5)]
    mistake = hints.first_mistake(deal_of(), strokes)
    assert mistake["cell"] == (0, 2)
    assert mistake["wrong"] == [(0, 2), (1, 2)]
    assert (mistake["undos"], mistake["undos_to_mark"], mistake["mended"]) == (5, 3, [(0, 1)])


def test_a_long_log_is_read_once():
    class Counted(Stroke):
        reads = 0

        def __getattribute__(self, name):
            Counted.reads += 1
            return super().__getattribute__(name)

    log = [shade(1), *[Counted("paint", sea=(3,)), Counted("paint", empty=(3,))] * 500]
    assert hints.first_mistake(deal_of(), log)["undos"] == len(log)
    assert Counted.reads < 20 * len(log)


def test_the_reason_for_a_mistake_is_not_titled_as_a_trial():
    deal = deal_of()
    hinted = hints.next_hint(deal, History(bytes(9), [dot(3)]).marks)
    for answer in (hinted, hints.first_mistake(deal, [dot(3)])):
        assert [step["title"] for step in answer["steps"]] == ["Why it is wrong"]


@pytest.mark.parametrize("text", [SMALL, AMBIGUOUS, "3.../..../..../...4", "..2./..../5.../...1"])
def test_each_way_back_leaves_marks_that_a_solution_keeps(text):
    deal = deal_of() if text == SMALL else unsettled(text)
    dice, mistakes = random.Random(text), 0
    puzzle, every = deal.puzzle, solutions(deal.puzzle).solutions
    free = [cell for cell, value in enumerate(puzzle.values) if value == BLANK]

    def right_after(strokes):
        marks = Marks.from_states(puzzle, History(bytes(len(puzzle.values)), strokes).marks)
        return any(marks.sea <= each.sea and marks.land <= each.land for each in every)

    def random_stroke(minute):
        cells = tuple(dice.sample(free, dice.randint(1, 2)))
        paints = [make(*cells, ms=60_000 * minute) for make in (shade, dot, clear)]
        return dice.choice([*paints, *paints, UNDO, Stroke("restart")])

    def clearing(cells):
        return clear(*map(puzzle.index, cells))

    for _ in range(60):
        log = [random_stroke(minute) for minute in range(dice.randint(1, 8))]
        mistake = hints.first_mistake(deal, log)
        undos = mistake["undos"] if mistake else 0
        rights = [right_after(log + [UNDO] * count) for count in range(undos + 1)]
        assert rights == [False] * undos + [True]
        if not mistake:
            continue
        wrong = mistake["wrong"]
        assert wrong[0] == mistake["cell"]
        assert right_after([*log, clearing(wrong)])
        assert not any(right_after([*log, clearing({*wrong} - {cell})]) for cell in wrong)
        assert right_after([*log, *[UNDO] * mistake["undos_to_mark"], clearing(mistake["mended"])])
        assert bool(mistake["mended"]) == (mistake["undos_to_mark"] != undos)
        if mistake["steps"]:
            mistakes += 1
            opposite = "land" if mistake["cell"] in mistake["sea"] else "sea"
            assert list(mistake["cell"]) in mistake["steps"][-1][opposite]
    assert mistakes


def test_a_board_that_cannot_be_judged_says_why(monkeypatch):
    with pytest.raises(RefusedError, match="no solution"):
        hints.first_mistake(unsettled("2.2/.../2.2"), [shade(1)])
    monkeypatch.setattr(hints, "SECONDS", 0)
    sparse = "/".join(["9" + "." * 19, *["." * 20] * 18, "." * 19 + "?"])
    with pytest.raises(RefusedError, match="could not judge this board within 0 seconds"):
        hints.is_right(unsettled(sparse), bytes(400))
