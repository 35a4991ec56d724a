import io
import json
import os
import subprocess
import sys

import pytest
from support.reading import PUZZLE, refusal

from nurikabe import InputError, Puzzle, parse, read, write
from nurikabe.formats import MAX_BYTES, WRITE_FORMATS, read_inputs, separator

SQUARE = Puzzle(5, 5, PUZZLE.clues)
SAVED_AS = [
    ("utf-8", "Café ぬりかべ"),
    ("utf-8-sig", "Café"),
    ("utf-16", "ぬりかべ"),
    ("utf-16-le", "Café"),
    ("utf-16-be", "Café"),
    ("utf-32", "Café"),
    ("cp1252", "Rätsel – “é”"),
    ("cp932", "ぬりかべ表"),
]


@pytest.mark.parametrize("name", WRITE_FORMATS)
def test_every_format_reads_in_any_encoding_and_with_any_line_end(name):
    for encoding, title in SAVED_AS:
        for line_end in ("\n", "\r\n", "\r"):
            text = f"# {title}\n{write(SQUARE, name)}\n\n".replace("\n", line_end)
            assert parse(text.encode(encoding)) == SQUARE, (encoding, line_end)


@pytest.mark.parametrize(("encoding", "title"), SAVED_AS)
def test_a_long_file_keeps_every_title(encoding, title, tmp_path):
    titles = ["plain"] * 2000 + [title * 99] * 3000
    lines = [json.dumps({"grid": ["1"], "title": each}, ensure_ascii=False) for each in titles]
    (path := tmp_path / "long.jsonl").write_bytes("\n".join(lines).encode(encoding))
    assert [entry.fields["title"] for entry in read_inputs(path)] == titles


def test_the_cells_themselves_may_be_in_an_old_encoding():
    assert parse("２・・\n・・１".encode("cp932")) == parse("2··\n··1".encode("cp1252"))
    assert parse("2··\n··1".encode("cp1252")) == parse("2..\n..1")


@pytest.mark.parametrize(
    ("encoding", "blank"),
    [*(("cp932", blank) for blank in "・□－"), *(("cp1252", blank) for blank in "·•–")],
)
def test_a_grid_of_one_sign_over_and_over_is_read_in_its_encoding(encoding, blank):
    text = "\n".join(["2.........", "..........", ".....3....", "..........", "1........4"] * 2)
    text = text.replace(".", blank)
    assert read(text.encode(encoding)) == read(text)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no puzzle found: the input is empty"),
        (b" \n\n", "no puzzle found: the input is empty"),
        (b"Dear friend,\nhow are you?", "line 1: no puzzle found: 'Dear friend,' is no row"),
        (b"Mine\n5x5:ab1cd2", "line 2: no puzzle found: '5x5:ab1cd2' is no row"),
        (
            b"side(5).\nat(1,2,1).\nat(3,4,2).",
            "line 2: no puzzle found: lines such as 'at(1,2,1).'",
        ),
        ("# a title\n1 .\0\n. .", "line 2: this is not a text file, or is damaged"),
        (b"PK\x03\x04....", "save the sheet as CSV"),
        (b"\x89PNG\r\n", "picture"),
        (b"\x7fELF\x02\x01\x00\x00", "not a text file"),
        (b"." * (MAX_BYTES + 1), "1 MB"),
        (b"1 .\n" + b"# and so on\n" * 90_000, "1 MB"),
        (b". .\n" * 201, "200x200"),
        (b"." * 201, "200x200"),
        (b"..\n" * 5000, "200x200"),
        (b"300 300\n. . .", "200x200"),
    ],
    ids=lambda value: repr(value[:16]),
)
def test_what_is_no_puzzle_is_refused_by_name(data, cause):
    assert cause in refusal(data)


def test_the_limit_is_for_a_puzzle_and_not_for_a_file():
    padded = f"# {'long ' * 60_000}\n{write(PUZZLE, 'grid')}\n"
    assert [entry.puzzle for entry in read(separator("grid").join([padded] * 4))] == [PUZZLE] * 4
    captioned = "\n".join([f"# first: {'long ' * 60_000}\n{write(PUZZLE, 'grid')}\n"] * 4)
    assert [entry.line for entry in read(captioned)] == list(range(2, 24, 6))


def test_parse_takes_exactly_one_puzzle():
    with pytest.raises(InputError, match="line 4: expected one puzzle, but found 2"):
        parse("1 .\n\n\n2 .")
    with pytest.raises(InputError, match="not one of the formats"):
        parse("1", "sudoku")
    with pytest.raises(TypeError):
        parse(None)


def test_a_folder_is_read_in_the_order_that_people_count(tmp_path):
    files = {"p10.txt": "3..", "p2.txt": "1..\n\n\n2..", "bad": "1@", ".hidden": "", "z/q": "?"}
    (tmp_path / "z").mkdir()
    (tmp_path / "z" / "loop").symlink_to(tmp_path)
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    error, *entries = read_inputs([tmp_path])
    assert str(error) == f"{tmp_path / 'bad'}:1: '@' at B1 is not a clue, a blank or a mark"
    assert [entry.id for entry in entries] == ["p2-1", "p2-2", "p10", "q"]


def test_each_input_that_cannot_be_read_yields_one_error(tmp_path):
    found = list(read_inputs([tmp_path / "missing", tmp_path, "x" * 5000, "a\0b", ""]))
    assert [type(each) for each in found] == [InputError] * 5
    assert [each.cause for each in found[:2]] == [
        "no such file or folder",
        "the folder holds no files",
    ]


def test_records_are_yielded_as_they_arrive(monkeypatch):
    reading, writing = os.pipe()
    with open(reading) as stdin, open(writing, "w") as pipe:  # noqa: PTH123
        monkeypatch.setattr(sys, "stdin", stdin)
        found = read_inputs(["-"])
        for name in "ab":
            print(f'{{"id": "{name}", "grid": ["1"]}}', file=pipe, flush=True)
            assert next(found).id == name


def test_no_input_means_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"1.")))
    assert [(entry.id, entry.source) for entry in read_inputs([])] == [("stdin", "stdin")]


def test_a_plain_grid_loads_no_other_format():
    script = "import sys, nurikabe; nurikabe.parse(b'1..'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "nurikabe.formats.plain_grid" in loaded
    assert not {
        "xml",
        "defusedxml",
        "chardet",
        "nurikabe.formats.json",
        "nurikabe.formats.links",
    } & {*loaded}
