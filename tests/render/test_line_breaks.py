import random

import pytest

from nurikabe.render.line_breaks import balanced, wrapped
from nurikabe.render.titles import one_line

JAPANESE = "B12の「3」は、ちょっと遠いマス（C4）へ伸びます。2×2のかたまりはルールでダメ！第10章へ。"


@pytest.mark.parametrize("wrap", [wrapped, balanced])
@pytest.mark.parametrize("width", range(6, 40))
def test_japanese_keeps_to_kinsoku_and_keeps_names_whole(wrap, width):
    lines = wrap(JAPANESE, width, len)
    assert "".join(lines) == JAPANESE
    assert max(map(len, lines)) <= width
    assert not {line[0] for line in lines} & set("、。」）ょっー！")
    assert not {line[-1] for line in lines} & set("「（第")
    assert all(
        any(name in line for line in lines) for name in ("B12の", "C4", "2×2", "第10章", "ます。")
    )


def test_a_space_in_japanese_does_not_cut_its_line_short():
    assert wrapped("あ い うえおかきくけこ", 8, len) == ["あ い うえおか", "きくけこ"]


def test_german_breaks_after_a_hyphen_but_not_at_a_no_break_space():
    assert wrapped("viele Nurikabe-Rätsel", 16, len) == ["viele Nurikabe-", "Rätsel"]
    assert wrapped("ein 2×2-Block", 10, len) == ["ein", "2×2-Block"]
    assert wrapped(one_line("auf Seite\xa012"), 10, len) == ["auf", "Seite\xa012"]


def test_centred_lines_are_alike_and_break_between_clauses_if_they_can():
    assert balanced("aa bb cc dd ee ff", 14, len) == ["aa bb cc", "dd ee ff"]
    assert balanced("あいう、えおかきくけこさ。", 10, len) == ["あいう、", "えおかきくけこさ。"]


@pytest.mark.parametrize("wrap", [wrapped, balanced])
def test_any_text_fits_and_loses_only_spaces(wrap):
    rng = random.Random(1)
    for _ in range(500):
        text = one_line("".join(rng.choices("aaab  -1あ漢。「」\u3000", k=rng.randrange(60))))
        lines = wrap(text, width := rng.randrange(3, 20), len)
        assert "".join(lines).replace(" ", "") == text.replace(" ", "")
        assert all(0 < len(line) <= width for line in lines)


def test_a_typed_line_break_is_no_space_in_japanese():
    assert (
        one_line("シマを\n数えます。\r\nB2は\u3000白\nland\nsea")
        == "シマを数えます。B2は\u3000白land sea"
    )
