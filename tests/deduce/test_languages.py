"""Explanations, hints and techniques in each language."""

import json
import pickle
import random
import re
import unicodedata
from functools import cache
from itertools import product

import pytest
from support.boards import drawn
from support.commands import MULTIPLE, NONE, UNIQUE, nurikabe, on_terminal, record_line, records
from support.deduction import example_puzzles, findings, random_puzzle
from support.languages import english_in

from nurikabe import InputError, Marks, cell_name, check, explain, hint, parse, solve
from nurikabe.deduce import TECHNIQUES, list_techniques, walkthrough, why_wrong
from nurikabe.deduce.derivation import derive
from nurikabe.deduce.ladder import FINDERS, NAMES
from nurikabe.deduce.telling import grouped, tell
from nurikabe.deduce.wording.phrases import any_of, named, none_of
from nurikabe.game import lessons
from nurikabe.words import LANGUAGES, PSEUDO, speaking

TRIAL = TECHNIQUES["short-trial"].example.puzzle
ALWAYS_ONE_CELL = {"corner", "sea-bridge", "pocket", "fork", "last-gap", "both-ways"}
# With a number of cells that no lesson's board gives.
MORE_BOARDS = {
    "island-of-one": "1#/..",
    "diagonal-clues": "2#./.2./...",
    "dot-exit": "+..4/####",
    "landlocked": "..+../6+.../....#",
}
PROSE = {"text", "title", "verdict", "summary", "headline", "where", "description"}


def cells_in(text):
    return set(re.findall(r"[A-Z]+\d+", text))


def prose_in(data):
    if isinstance(data, dict):
        yield from (data[key] for key in PROSE & data.keys())
        data = [*data.values()]
    for each in data if isinstance(data, list) else ():
        yield from prose_in(each)


def spoken(language, function, *arguments):
    with speaking(language):
        return function(*arguments)


@cache
def loose_puzzles():
    rng = random.Random(22)
    return [random_puzzle(rng, rng.randint(3, 6), rng.randint(3, 6)) for _ in range(40)]


@cache
def steps_by_kind():
    """Findings, with their puzzles, by technique and by whether they decide several cells."""
    found = [(each, derive(each, None).findings) for each in example_puzzles()]
    examples = [each for kind in TECHNIQUES.values() for each in (kind.example, *kind.exercises)]
    boards = [(each.puzzle, each.marks) for each in examples] + [*map(drawn, MORE_BOARDS.values())]
    for name, (puzzle, marks) in product(NAMES[: len(FINDERS)], boards):
        found.append((puzzle, grouped(findings(puzzle, marks, [name])[0])))
    kinds = {}
    for puzzle, steps in found:
        for step in steps:
            kinds.setdefault((step.name, len(step.sea + step.land) > 1), []).append((puzzle, step))
    for name in ("long-trial", "deep-trial", "nested-trial"):  # told as a short one is
        cases = kinds["short-trial", True]
        kinds[name, True] = [(puzzle, step._replace(name=name)) for puzzle, step in cases]
    return kinds


@pytest.mark.parametrize("name", NAMES)
def test_every_techniques_sentence_with_one_cell_and_with_several(name):
    kinds = steps_by_kind()
    several = kinds.get((name, True), [])
    assert bool(several) == (name not in ALWAYS_ONE_CELL)
    for puzzle, finding in kinds[name, False] + several:
        en, de, ja, pseudo = (spoken(each, tell, puzzle, finding) for each in (*LANGUAGES, PSEUDO))
        assert cells_in(en.text) >= set(map(cell_name, en.sea + en.land)) or "…" in en.text
        assert cells_in(en.text) == cells_in(de.text) == cells_in(ja.text)
        assert english_in(prose_in(pseudo.to_json())) == []
        assert re.fullmatch(r"[A-Z][^{}]*(Meer|Land)\.", de.text)
        assert re.fullmatch(r"[^a-z{},.]*[白黒]マスです。", ja.text)
        if not (en.branches or (en.sea and en.land)):
            verb = re.findall(r"\b(ist|sind)\b", de.text)[-1]
            assert verb == ("ist" if len(en.sea + en.land) == 1 else "sind"), de.text


def test_no_explanation_hint_or_mistake_has_english_left():
    rng, told = random.Random(22), []
    faulty = [*map(parse, [MULTIPLE, NONE, "9 .\n. .", "2 . 2", "1 . .\n. . .", "3 . .\n. . 1"])]
    with speaking(PSEUDO):
        told += [lessons.lesson(name) for name in NAMES]
        for puzzle in [*example_puzzles(), *loose_puzzles(), *faulty]:
            explanation = explain(puzzle)
            marks = rng.choice([Marks(), *explanation.boards()])
            told += explanation.to_json(), hint(puzzle, marks).to_json()
            told += explain(puzzle, 0).to_json(), hint(puzzle, marks, 0).to_json()
            if solution := solve(puzzle).solution:
                cells = rng.sample(sorted(solution.sea | solution.marks.land), 2)
                wrong = Marks(set(cells) - solution.sea, solution.sea.intersection(cells))
                told += hint(puzzle, wrong).to_json(), hint(puzzle, solution.marks).to_json()
                told += [{"text": each.text} for each in check(puzzle, wrong, finished=True)]
    assert {each.get("kind") for each in told} >= {"step", "mistake", "solved", "stuck"}
    assert {each.get("status") for each in told} >= {"unique", "multiple", "none"}
    assert english_in(set(prose_in(told))) == []


def test_a_result_keeps_its_language_whatever_is_spoken_when_it_is_read():
    mistake = drawn("..5./.+../.1../....")
    makers = [
        lambda **language: explain(TRIAL, **language),
        lambda **language: hint(TRIAL, **language),
        lambda **language: why_wrong(*mistake, (1, 1), **language),
        lambda **language: list_techniques(**language)["corner"],
    ]
    for make in makers:
        english, japanese = make(), make(language="ja")
        expected = spoken("ja", lambda make=make: make().to_json())
        assert pickle.loads(pickle.dumps(japanese)).to_json() == expected
        assert spoken("de", japanese.to_json) == expected
        assert spoken("de", english.to_json) == english.to_json() != expected
        with pytest.raises(InputError, match="there is no language 'fr'; choose from en, de, ja"):
            make(language="fr")


def test_cached_lessons_are_in_the_language_of_each_request():
    for language, title in [("de", "Die Ecke"), ("en", "The corner"), ("ja", "二択のカド")] * 2:
        lesson = spoken(language, lessons.lesson, "corner")
        assert lesson["title"] == lesson["exercises"][0]["step"]["title"] == title


def test_a_walk_through_is_in_its_explanations_language_or_the_one_asked_for():
    page = walkthrough(explain(TRIAL, language="de"))
    assert '<html lang="de"' in page
    assert "Angenommen, F3 ist Land." in page
    assert walkthrough(explain(TRIAL), language="de") == page


def test_japanese_has_no_or_in_a_list_that_is_denied():
    lists = [spoken("ja", each, [(0, 0), (0, 1), (0, 2)]) for each in (named, any_of, none_of)]
    assert lists == ["A1、B1、C1", "A1、B1またはC1", "A1、B1、C1"]


def test_the_commands_speak_the_language_in_workers_and_keep_their_keys():
    batch = record_line("a", UNIQUE) + record_line("b", NONE)
    shown = nurikabe("explain", "--json", "--jobs", "2", "--language", "ja", stdin=batch).stdout
    for record, grid in zip(records(shown), (UNIQUE, NONE), strict=True):
        expected = json.loads(json.dumps(explain(parse(grid), language="ja").to_json()))
        assert record.items() >= expected.items()
    shown = nurikabe("explain", "--language", "de", stdin=str(TRIAL)).stdout
    assert "8. Angenommen, F3 ist Land. [Kurzer Versuch]\n" in shown
    assert "    Also ist F3 Meer.\n" in shown
    attempt = ". . 5 .\n. # . .\n# 1 # .\n. # . .\n"
    nudge = nurikabe("hint", "--nudge", "--language", "ja", stdin=attempt).stdout
    assert nudge.endswith("B3の1の近くに注目しましょう。使う手筋は「囲まれたマス」です。\n")


def test_japanese_wraps_within_a_terminal_and_no_line_opens_with_a_stop(tmp_path):
    (path := tmp_path / "trial.txt").write_text(str(TRIAL))
    status, shown, _ = on_terminal("explain", path, "--language", "ja", env={"NO_COLOR": "1"})
    lines = [line for line in shown.splitlines() if re.search("[ぁ-ヶ]", line)]
    widths = [sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in line) for line in lines]
    assert (status, max(widths)) == (0, 80)
    assert [line for line in lines if line.strip()[0] in "、。」"] == []
    piped = nurikabe("explain", path, "--language", "ja").stdout
    assert "".join("".join(lines[:-1]).split()) in "".join(piped.split())
