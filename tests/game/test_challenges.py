"""A challenge's code: what it holds, and what becomes of one that is damaged."""

import json
import random
import string
import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace

import pytest
from support.deals import deal_of, shade, strip, winning

from nurikabe.game import challenges, play
from nurikabe.game.errors import RefusedError
from nurikabe.game.play import Game
from nurikabe.game.strokes import Stroke

PACE = [0] * challenges.PACE_READINGS


def code_of(deal, *strokes, name="Mo", **facts):
    game, _ = play.save(Game.begin("id", deal, 0), 0, strokes, lambda _: (), 10**6)
    log = json.dumps([stroke.to_json() for stroke in strokes])
    return challenges.code_for(replace(game, **facts), log, name)


def sealed(text, version=1):
    """A code with a right check, around any text."""
    body = urlsafe_b64encode(zlib.compress(text.encode(), 9, -15)).decode().rstrip("=")
    checked = f"{version}.{body}"
    return f"{checked}.{zlib.crc32(checked.encode()):08x}"


def refusal_of(code):
    with pytest.raises(RefusedError) as refused:
        challenges.read(code)
    assert refused.value.code == "invalid"
    return refused.value.message


@pytest.fixture(scope="module")
def code():
    undo = Stroke("undo", 13_000)
    strokes = shade(3, ms=6000), shade(1, ms=12_000), undo, shade(4, 5, 7, ms=24_000)
    return code_of(deal_of(), *strokes, mistakes=2)


def test_a_code_holds_the_puzzle_the_result_and_the_count_of_shaded_cells(code):
    challenge = challenges.read(code)
    rival = challenge.rival
    assert (challenge.puzzle, challenge.grade) == (deal_of().puzzle, "easy")
    assert (rival.name, rival.elapsed_ms, rival.mistakes, rival.helped) == ("Mo", 24_000, 2, False)
    assert rival.pace == (0,) * 6 + (25,) * 6 + (50,) + (25,) * 11
    assert "grid" not in challenge.to_json(None, None)


def test_a_link_that_has_been_sent_opens_in_every_later_version():
    sent = "1.izbWMdaJNtYxgENDEI7VUUpNLK5U0olW8s1X0jE1MABJpSXmFKfqRBvokARjY2MB.fce6b2af"
    challenge = challenges.read(sent)
    assert (challenge.puzzle, challenge.rival.name) == (deal_of().puzzle, "Mo")
    assert challenge.source == "challenge/4803b6ae2857e281"


def test_every_cut_is_called_one(code):
    assert all("cut short" in refusal_of(code[:length]) for length in range(len(code)))


def test_every_changed_lost_or_added_character_is_noticed(code):
    rng = random.Random(1)
    for at, own in enumerate(code):
        other = rng.choice((string.ascii_letters + string.digits + "-_é").replace(own, ""))
        assert "changed" in refusal_of(code[:at] + other + code[at:])
        for middle in (other, ""):
            message = refusal_of(code[:at] + middle + code[at + 1 :])
            assert "changed" in message or "cut short" in message


@pytest.mark.parametrize("around", ["{}.", "{}),", " {}\n", "{}!”", "{}）。"])
def test_a_sentence_around_a_link_does_no_harm(code, around):
    assert challenges.read(around.format(code)) == challenges.read(code)


def test_a_link_that_a_mail_program_broke_into_lines_is_whole(code):
    assert challenges.read(f"{code[:20]}\r\n {code[20:]}") == challenges.read(code)


@pytest.mark.parametrize(
    "parts",
    [
        [1, 2, [1], None, ["Mo", 1, 0, False, PACE]],
        [1, 2, [1, -2], None, ["Mo", 1, 0, False, PACE]],
        [1, 2, [1, 0.0], None, ["Mo", 1, 0, False, PACE]],
        [1, 2, [1, 0], "<b>", ["Mo", 1, 0, False, PACE]],
        [1, 2, [1, 0], None, [["Mo"], 1, 0, False, PACE]],
        [1, 2, [1, 0], None, ["Mo", -1, 0, False, PACE]],
        [1, 2, [1, 0], None, ["Mo", 1, 0, False, []]],
        [1, 2, [1, 0], None, ["Mo", 1, 0, False, [101, *PACE[1:]]]],
        [60, 60, [0] * 3600, None, ["Mo", 1, 0, False, PACE]],
        " " * 10**6,
        {},
    ],
    ids=lambda parts: str(parts)[:50],
)
def test_a_code_that_the_game_never_wrote_is_refused(parts):
    assert "changed" in refusal_of(sealed(json.dumps(parts)))


def test_a_later_format_is_named_as_such():
    assert "newer version" in refusal_of(sealed("[]", version=2))


def test_a_name_is_one_short_visible_line():
    def name_in(name):
        parts = [1, 2, [1, 0], None, [name, 1, 0, False, PACE]]
        return challenges.read(sealed(json.dumps(parts))).rival.name

    assert name_in("<b>\u202eMo\n\x00</b>\ud800") == "<b>Mo </b>"
    assert name_in("x" * 500) == "x" * 24
    assert name_in("\u200b") is None


def test_hints_assists_and_marks_from_a_file_are_owned_up_to():
    dealt, brought = deal_of(), deal_of(kind="imported", grade=None)
    codes = [
        code_of(brought, winning(brought, 9)),
        code_of(dealt, winning(dealt, 9), hinted=True),
        code_of(dealt, replace(winning(dealt, 9), assisted=True)),
        code_of(brought, shade(3), shade(4, 5, 7, ms=9)),
    ]
    assert [challenges.read(each).rival.helped for each in codes] == [False, True, True, True]


def test_only_a_win_is_a_challenge():
    with pytest.raises(RefusedError, match="Solve the puzzle first"):
        code_of(strip(3))
