import json

import pytest
from support.reading import boards, refusal, shown

from nurikabe import InputError, read, write
from nurikabe.formats import MAX_BYTES, read_inputs

RECORD = {"id": "a", "rows": 2, "cols": 3, "grid": ["2 . .", ". . ?"]}
LINE = json.dumps(RECORD)


@pytest.mark.parametrize(
    "text",
    [
        LINE,
        f"[{LINE}]",
        json.dumps(RECORD, indent=2),
        json.dumps([RECORD], indent="\t"),
        json.dumps({"version": 1, "puzzles": [RECORD]}, indent=1),
        json.dumps({"data": {"a": {"problem": "2 3\n2 - -\n- - ?"}}}),
        f"// my list\n\n{LINE}\n# the end",
        f"A title\n{json.dumps(RECORD, indent=2)}\nA note",
        '{"Grid": ["2..", "..?"], "Rows": "2", "Cols": 3.0}',
        '{"grid": "2../..?"}',
        '{"board": [2, 0, 0, 0, 0, "?"], "width": 3, "height": 2}',
        '{"url": "https://puzz.link/p?nurikabe/3/2/2j./"}',
        '["https://puzz.link/p?nurikabe/3/2/2j./"]',
        '["2..", "..?"]',
        '[[2, 0, 0], [0, 0, "?"]]',
        '[\n [2.0, null, null],\n [null, null, "?"]\n]',
        '[[["2", "", ""], ["", "", "?"]]]',
        '[[2, -1, -1], [-1, -1, "?"]]',
        "[[2, None, None],\n [None, None, '?'],\n]",
        '{"grid": ["2 . .", ". . ?",], "note": ",]",}',
        '{"puzzles": [[[2, 0, 0], [0, 0, "?"]]], "solutions": [[[0, 0, 1], [1, 1, 0]]]}',
        "[[2 0 0]\n [0 0 ?]]",
        "grid = [[2, 0, 0], [0, 0, '?']]",
        "grid = [[2, 0, 0],\n        [0, 0, '?']]",
    ],
)
def test_each_shape_of_json_is_read(text):
    assert shown(text) == boards("2../..?")


def test_a_record_keeps_all_that_it_holds():
    whole = RECORD | {"marks": [".+#", "..."], "solution": ["..#", "##."], "title": "Ré", "n": [1]}
    (entry,) = read(json.dumps(whole))
    assert (entry.puzzle, entry.marks) == boards("2+#/..?")[0]
    assert entry.solution.sea == {(0, 2), (1, 0), (1, 1)}
    assert entry.fields == {"title": "Ré", "n": [1]}
    assert json.loads(write(entry, "json")) == whole


def test_a_solution_drawn_in_another_way_stays_a_field():
    (entry,) = read(json.dumps(RECORD | {"solution": [[0, 0, 1], [1, 1, 0]]}))
    assert entry.solution is None
    assert entry.fields == {"solution": [[0, 0, 1], [1, 1, 0]]}


def test_what_is_written_is_strict_json_in_ascii():
    (entry,) = read('{"id": "\\ud800\\u001b é", "grid": ["1"], "a": NaN, "b": 1e999}')
    assert write(entry, "json") == (
        '{"id": "?\\u001b \\u00e9", "rows": 1, "cols": 1, "grid": ["1"], "a": null, "b": null}'
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps(RECORD | {"rows": 3}), "the record says 3x3, but its grid is 2x3"),
        (json.dumps(RECORD | {"rows": "two"}), "'rows' is a whole number"),
        (json.dumps(RECORD | {"marks": ["#"]}), "'marks' has a row"),
        (json.dumps(RECORD | {"grid": []}), "empty"),
        (json.dumps(RECORD | {"grid": ["2 . .", ". ."]}), "2 cells"),
        ('{"id": "a", "tiles": []}', "record 'a': a record needs a 'grid'"),
        ('{"side": 5, "tiles": [{"at": 3}]}', "this one has only 'side', 'tiles'"),
        ('{"easy": {"first": [[1, 0], [0, 0]]}}', "the rows under 'easy' > 'first'"),
        ('{"clues": [{"x": 1, "y": 0, "n": 2}]}', "lists its cells as objects"),
        ('{"clues": [[0, 1, 1], [2, 0, 2]]}', "coordinates"),
        ('{"grid": ["1"], "grid": ["2"]}', "twice"),
        ("[[1, true], [0, 0]]", "'true' at B1"),
        ("[[1, -1], [0, 0]]", "'-1' at B1"),
        ("[[1, 2.5], [0, 0]]", "'2.5' at B1"),
        ('[[1, 0], "0 0"]', "all strings, or all arrays"),
        ("[[0, 0, 3], [2, 4, 1], [4, 1, 5]]", "coordinates"),
        (LINE[:-9], "not valid JSON"),
        ('{"grid": [' + "9" * 5000 + "]}", "too long"),
        ("[" * 100_000, "nested too deeply"),
        ('{"a":' * 40 + "1" + "}" * 40, "nested too deeply"),
        (f"[{LINE},", "never closed"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_record_is_refused(text, cause):
    assert cause in refusal(text)


@pytest.mark.parametrize(
    ("pack", "message"),
    [
        (
            {"data": {"a": RECORD, "b": {"problem": "2 3\n2 - -\n- @ ?"}}},
            "line 12: record 'b': on line 3 of its 'problem', '@' at B2",
        ),
        ({"all": [RECORD, {"grid": ["1 .", "."]}]}, "line 12: record 2: row 2 has 1 cell"),
        ([RECORD, RECORD | {"id": "[{", "rows": 3}], "line 11: record '[{': the record says"),
    ],
)
def test_a_bad_record_in_a_document_is_cited_by_its_own_line_and_name(pack, message):
    assert refusal(json.dumps(pack, indent=1)).startswith(message)


BAD_LINES = ["not json", LINE[:-9], LINE[:20], '{"id": 1}', "[1, 2", "42", LINE + "}", "{oops}"]


@pytest.mark.parametrize("place", range(3))
@pytest.mark.parametrize("bad", [*BAD_LINES, '{"a": "' + "b" * 3 * MAX_BYTES + '"}'], ids=len)
def test_one_bad_record_harms_no_other(tmp_path, bad, place):
    lines = [LINE, LINE]
    lines.insert(place, bad)
    path = tmp_path / "pack.jsonl"
    path.write_text("\n".join(lines) + "\n")
    found = list(read_inputs([path]))
    errors = [(each.source, each.line) for each in found if isinstance(each, InputError)]
    assert errors == [(str(path), place + 1)]
    assert len(found) - 1 == 2 + bad.startswith(LINE)


@pytest.mark.parametrize("layout", ["lines", "array", "one line"])
def test_a_file_of_records_may_pass_the_limit_of_one_puzzle(layout):
    records = [RECORD | {"id": str(n), "note": '\\"]}' * 2000} for n in range(200)]
    text = {
        "lines": "\n".join(map(json.dumps, records)),
        "array": json.dumps(records, indent=1),
        "one line": json.dumps(records),
    }[layout]
    assert len(text) > 2 * MAX_BYTES
    assert [entry.id for entry in read(text)] == [record["id"] for record in records]
