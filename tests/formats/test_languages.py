"""What reading and writing tell a player is in their language, with the same place and options."""

import random
import re

import pytest
from support.boards import puzzle_of
from support.languages import english_in
from support.reading import PUZZLE, damaged, deflated, penpa

from nurikabe import InputError, Marks, Puzzle, write
from nurikabe.formats import READ_FORMATS, WRITE_FORMATS, Entry, read_past_faults
from nurikabe.words import PSEUDO, speaking

SHEET = ",3,,,\n,,1,,\n,,,,3\n,2,,,\n1,,,,1"
SQUARE = puzzle_of(".3.../..1../....3/.2.../1...1")
LINK = "https://puzz.link/p?"
PENPA_TEXT = "Genre: Nurikabe\nVariation: Standard\nSolving Times:\n"
PENCILBOX = '<puzzle type="nurikabe"><size row="2" col="2"/>{}</puzzle>'
AT_FAULT = [
    *("", "hello", "c(1,2,3)\nc(3,2,1)", "A1 2\nC3 4", "1\0", "1 . 1e+99", "a" * (2**20 + 1)),
    *(b"PK\3\4", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"\x1f\x8b", b"%PDF", bytes(range(256))),
    *("2 . .\n. .\n. . 1", "2../../..1", "5\n5\n9\n" + str(SQUARE), "1\n5 5\n" + str(SQUARE)),
    *("x . 2\n. . .\na . .", "2 . -\n. . .", "2,NaN,\n,,", "a . .\n. . A", "n n 2\nn b n\n1 n n"),
    *("3 3 1\n8 1 1", "3x3\n. .\n. 1", "2024\n. . .\n. 1 .", "5 5\n1 1 2\n3 3 4", "0\n1\n0\n0\n0"),
    *("." * 201, ".\n" * 500, ".\n" * 5000, "0" * 14 + "20", "..1|...|2..", "2  \n1\n  3"),
    *("\n".join(f"# {row}" for row in SQUARE.grid), "#####\n#2..#\n#...#\n#####"),
    *("2 . .   . . 1\n. . .   . . .\n. 1 .   2 . .", "0,1,2\n,,2\n3,,", "11....\n11....\n..11.."),
    *(SHEET.replace("\n", ",\n") + ",", f"40,,,,\n{SHEET}", f"{SHEET}\n,,,,\n9,,,,9\n{SHEET}"),
    *(f",,,,,\n,{SHEET.replace(chr(10), chr(10) + ',')}", f"{SHEET}\n,,,,", "9,,,\n,9,,\n9,,9,"),
    *("{", '{"grid": [". 1"] "a": 1}', '[{"grid": ["1 ."]}', '{"a": 1}', '{"a": [[1]]}', "{}"),
    *('{"grid": []}', '{"grid": ["1", [1]]}', '{"grid": [{"a": 1}]}', '{"grid": [0, 1, 0]}'),
    *('{"id": "a", "grid": "2 .\\n."}', '{"grid": "3x3\\n. .\\n. 1"}', '{"a": 1, "a": 2}'),
    *('{"grid": ["1 ."], "rows": 3}', '{"grid": ["1 ."], "rows": "a"}', "[" * 40 + "]" * 40),
    *('{"grid": ["1 ."], "marks": ["?"]}', '{"grid": [[0]], "a": [[1]]}', "[[1,1,2],[3,3,4]]"),
    *(LINK + end for end in ("", "lits/2/2/j", "nurikabe/v:/2/2/j", "nurikabe/5/5/2g")),
    *(LINK + f"nurikabe/2/2/{end}" for end in ("2z2", "2...", "2-1", "0i", "2~", "2h.")),
    *(LINK + f"pzprv3/{end}" for end in ("nurikabe/", "nurikabe/2/2/._./", "lits/1/1/./")),
    *("pzprv3\nnurikabe", "pzprv3\nnurikabe\n2\n2\n. .", "pzprv3\nnurikabe\n0\n2\n."),
    *("size 2\nvariant a\nproblem\n- -\n- 1", "rows 2\nproblem\n- -", "size 2\nproblem\n-\n- 1"),
    *(PENPA_TEXT + end for end in ("", "2 1\n2 .\n. 1", "2 1\n2 .\nX")),
    *(penpa()[:-20], penpa(answer='zS:{"20":5}'), penpa(problem=',zL:{"1,2":1}')),
    *(penpa(lines={at: text}) for at, text in [(0, "hex"), (1, "a"), (5, "[20]"), (17, '["a"]')]),
    *(penpa(clues={(0, 0): ["a", 1, "1"]}), f"#m=edit&p={deflated('a' * 2**20)}"),
    *("<?xml?><a/>", "<?xml", "<Legup/>", "<Legup><a></Legup>", PENCILBOX.format("<size/>")),
    '<?xml?>\n<!DOCTYPE Legup [<!ENTITY a "b">]><Legup/>',
    PENCILBOX.format('<board><number r="3" c="1" n="1"/></board>'),
    PENCILBOX.format('<board><number r="1" c="1" n="-7"/></board>'),
    PENCILBOX.format('<answer><arow row="1"><w n="3"/></arow></answer>'),
]
# What was quoted from the input, an element's or a cell's name, and an option.
DATA = re.compile(r"'(?:\\.|[^'\\])*'|\"(?:\\.|[^\"\\])*\"|<[^<>]+>|--from \w+")
NAMES = {*READ_FORMATS, "LEGUP", "PencilBox", "CodinGame", "XML", "NaN", "NA"}


def told(text, language, format_name=None):
    with speaking(language):
        found = read_past_faults(text, format_name)
        return [said for f in found for said in (f.notes if isinstance(f, Entry) else [str(f)])]


def english_among(messages):
    return english_in([DATA.sub("", message) for message in messages], NAMES)


@pytest.mark.parametrize("text", AT_FAULT, ids=range(len(AT_FAULT)))
def test_a_fault_or_note_has_no_english_left_and_keeps_its_options(text):
    english = told(text, "en")
    assert english
    assert english_among(told(text, PSEUDO)) == []
    for language in ("de", "ja"):
        for original, message in zip(english, told(text, language), strict=True):
            assert message != original
            assert re.findall("--from [a-z]+", message) == re.findall("--from [a-z]+", original)


@pytest.mark.parametrize("name", WRITE_FORMATS)
def test_nor_has_what_is_said_of_a_damaged_file(name):
    rng = random.Random(name)
    whole = write(Puzzle(5, 5, PUZZLE.clues), name).encode()
    formats = [rng.choice([None, rng.choice(READ_FORMATS)]) for _ in range(100)]
    messages = [said for each in formats for said in told(damaged(whole, rng), PSEUDO, each)]
    assert len(messages) > 30
    assert english_among(messages) == []


@pytest.mark.parametrize(
    ("entry", "name"),
    [
        (Entry("", Puzzle(2, 2, {(0, 0): None})), "legup"),
        (Entry("", Puzzle(2, 2, {})), "codingame"),
        (Entry("", Puzzle(2, 2, {(0, 0): 9000})), "puzzlink"),
        (Entry("", PUZZLE, Marks([(0, 0)])), "grid"),
    ],
)
def test_nor_has_what_a_format_cannot_hold(entry, name):
    with speaking(PSEUDO), pytest.raises(InputError) as caught:
        write(entry, name)
    assert english_among([caught.value.cause]) == []


def test_the_line_and_the_cause_make_one_sentence():
    text = "2 . .\n. .\n. . 1"
    assert told(text, "en") == ["line 2: this line has 2 cells, but line 1 has 3"]
    assert told(text, "de") == ["Zeile 2: Diese Zeile hat 2 Felder, Zeile 1 aber 3"]
    assert told(text, "ja") == ["2行目：この行は2マスですが、1行目は3マスです"]


@pytest.mark.parametrize("heading", ["Solution", "Lösung", "解答"])
def test_the_heading_that_each_language_advises_is_understood(heading):
    [entry] = read_past_faults(f"2 . .\n. . .\n\n{heading}\n. . #\n# # #", None)
    assert entry.solution.grid == ["..#", "###"]
