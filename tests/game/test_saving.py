import json
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st
from support.deals import deal_of, shade, strip

from nurikabe.game.errors import ConflictError
from nurikabe.game.play import Game
from nurikabe.game.saving import LIGHT_CELLS, LIGHT_STROKES, Save
from nurikabe.game.strokes import Stroke

UNDO = Stroke("undo")
NEW = Game.begin("game", deal_of(), 0)
logs = st.lists(st.sampled_from([shade(1), shade(2, ms=5), UNDO, Stroke("redo")]), max_size=5)


def outcome(work, *arguments):
    try:
        return work(*arguments)
    except ConflictError:
        return "conflict"


@given(logs, st.integers(0, 6), logs, st.sampled_from([None, 1]))
def test_a_worker_makes_the_same_of_a_save_from_the_end_of_the_log(log, seq, strokes, pause_turns):
    game, _ = Save(0, log, 0, 100).onto(NEW, lambda _: [])
    sent = Save(seq, strokes, 1, 200, pause_turns)
    text = json.dumps([each.to_json() for each in log[sent.reads_from(game) :]])
    assert outcome(sent.onto_text, game, text) == outcome(sent.onto, game, lambda at: log[at:])


def test_only_what_is_quick_is_light():
    def is_light(game, *strokes, behind=0):
        return Save(game.seq - behind, strokes, 0, 0).is_light(game)

    long, wide = replace(NEW, seq=LIGHT_STROKES), replace(NEW, seq=9, painted=LIGHT_CELLS + 1)
    unsettled = replace(NEW, deal=replace(strip(3), solution=None), marks=bytes(LIGHT_CELLS))
    assert is_light(long, shade(1))
    assert is_light(long, shade(1), behind=1)
    assert is_light(replace(NEW, seq=9), UNDO)
    assert not is_light(long, UNDO)
    assert not is_light(wide, UNDO)
    assert not is_light(long, shade(1), behind=LIGHT_STROKES)
    assert not is_light(NEW, *[shade(1)] * (LIGHT_STROKES + 1))
    assert not is_light(unsettled, shade(1))
