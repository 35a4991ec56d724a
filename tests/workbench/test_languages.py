"""Diagnoses, repairs and the editor's refusals, in each language."""

from dataclasses import replace

import pytest
from support.boards import drawn
from support.languages import english_in

from nurikabe import InputError, Puzzle
from nurikabe.generator import GenerationError
from nurikabe.words import PSEUDO, speaking
from nurikabe.workbench import Change, Diagnosis, editor_jobs

ROW = Puzzle(1, 9, {(0, col): col or None for col in range(9)})
CELLS = list(ROW.clues)
NONE = Diagnosis(ROW, "none", True)


def at_odds(count, cause="numbers", complete=True):
    return replace(NONE, conflict=frozenset(CELLS[:count]), cause=cause, complete=complete)


EVERY_KIND = [
    Diagnosis(ROW, "timeout", False),
    Diagnosis(ROW, "unique", False),
    Diagnosis(ROW, "unique", True, grade="hard"),
    replace(NONE, puzzle=Puzzle(2, 2, {})),
    replace(NONE, unreached=frozenset(CELLS)),
    *(at_odds(count, cause, False) for count in (1, 2, 3, 9) for cause in ("numbers", "places")),
    *(
        Diagnosis(ROW, "multiple", complete, ambiguous=frozenset(CELLS[:count]))
        for count in (1, 9)
        for complete in (False, True)
    ),
    Change("add", (0, 0), 2),
    Change("remove", (0, 0), None),
    Change("move", (0, 0), 2, to=(1, 1)),
    Change("renumber", (0, 0), 2, number=3),
]


@pytest.mark.parametrize("language", ["en", "de", "ja", PSEUDO])
def test_every_kind_has_a_sentence_of_its_own(language):
    with speaking(language):
        texts = [each.text for each in EVERY_KIND]
    assert len(set(texts)) == len(texts)
    assert language != PSEUDO or not english_in(texts)


def test_clues_at_odds_are_the_subject_of_their_sentence():
    found = replace(at_odds(2), conflict=frozenset(CELLS[1:3]))
    assert found.text.startswith("No solution. The 1 at B1 and the 2 at C1 cannot both be right")
    with speaking("de"):
        assert "Keine Lösung. Die 1 in B1 und die 2 in C1 können nicht beide" in found.text
    with speaking("ja"):
        assert " " not in found.text


def test_what_cannot_be_kept_or_filled_is_refused_in_the_pages_language():
    touching, crowded = drawn("23./.../...")[0], drawn("9../.../..9")[0]
    with speaking(PSEUDO):
        refusals = [
            editor_jobs.fill(each, None, None, 1)["failure"] for each in (touching, crowded)
        ]
        with pytest.raises(GenerationError, match="A1, B1") as locked:
            next(editor_jobs.offers(touching, [0, 1], 1))
        with pytest.raises(InputError, match="50") as narrow:
            editor_jobs.fill(ROW, None, None, 1)
    assert not english_in([*refusals, str(locked.value), str(narrow.value)])
