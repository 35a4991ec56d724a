"""The files of other programs: pzprv3, janko.at, LEGUP, PencilBox and Penpa+."""

import pytest
from support.reading import boards, refusal, shown

from nurikabe import read

BOARD = "2 + #/. . ?"
PZPRV3 = "pzprv3\nnurikabe\n2\n3\n2 + # \n. . - \n"
JANKO = """begin
puzzle Nurikabe
author Somebody
rows 2
cols 3
problem
2 - -
- - ?
solution
- - x
x x -
moves
ba,1;bb,1;
end
"""
LEGUP = """<?xml version="1.0" encoding="UTF-8"?>
<Legup version="2.0.0">
  <puzzle name="Nurikabe">
    <board height="2" width="3">
      <cells>
        <cell value="2" x="0" y="0"/>
        <cell value="0" x="1" y="0"/>
        <cell value="-1" x="2" y="0"/>
        <cell value="-2" x="0" y="1"/>
      </cells>
      <goal type="PROVE_CELL_MUST_BE"><cell value="-1" x="1" y="1"/></goal>
    </board>
    <proof><board><cells><cell value="-1" x="2" y="1"/></cells></board></proof>
  </puzzle>
</Legup>
"""
PENCILBOX = """<?xml version="1.0" encoding="UTF-8"?>
<puzzle type="nurikabe">
  <size row="2" col="3"/>
  <property><author value="“A” Setter"/><source value=""/></property>
  <board>
    <number r="1" c="1" n="2"/>
    <number r="2" c="3" n="-3"/>
  </board>
  <answer>
    <arow row="1"><u/><s/><w/></arow>
    <arow row="2"><u n="3"/></arow>
  </answer>
</puzzle>
"""
PENPA = """Author: A Setter
Genre: Nurikabe
Variation: Standard
Theme:
Entry:
Solution:
Solving Times:
Status:
3 2
2 . .
. . .
..X
XXX
"""


@pytest.mark.parametrize(
    "text",
    [
        PZPRV3,
        PZPRV3.replace("\n", "/"),
        PZPRV3.replace("v3", "v3.1").upper(),
        PZPRV3 + 'info:{\n "metadata": {\n  "author": "a/b"\n }\n}',
        PZPRV3 + 'history:{\n "datas": [\n [\n "CA,1,1,0,1"\n ]\n ]\n}',
        PZPRV3 + "https://puzz.link/p?nurikabe/3/2/2j./",
        "My puzzle\n\n" + PZPRV3.replace("\n", "\r\n  "),
        "https://puzz.link/p?" + PZPRV3.replace("\n", "/").replace(" ", "%20"),
        "2\n3\n2 + # \n. . ? \n",
    ],
)
def test_pzprv3_and_pencilbox_keep_their_marks(text):
    assert shown(text) == boards(BOARD)


@pytest.mark.parametrize(
    "text",
    [
        JANKO,
        JANKO.upper(),
        "[setup]\nrows 2\ncols 3\n\n[problem]\n2 - -\n- - ?\n\n[solution]\n2 - x\nx x ?\n[end]",
    ],
)
def test_janko_keeps_its_solution(text):
    (entry,) = read(text)
    assert (entry.puzzle, entry.marks) == boards("2../..?")[0]
    assert entry.solution.grid == ["..#", "##."]


def test_janko_keeps_its_credits_and_may_give_one_size():
    assert read(JANKO)[0].fields == {"author": "Somebody"}
    assert shown("size 2\nproblem\n1 -\n- -") == boards("1./..")
    assert shown("2 2\n1 -\n- -", "janko") == boards("1./..")


@pytest.mark.parametrize(
    "text",
    [
        LEGUP,
        LEGUP.replace("\n", ""),
        LEGUP.replace("Legup", "org.example.Legup"),
        LEGUP.replace('"', "'").upper().replace("<?XML VERSION", "<?xml version"),
        LEGUP.replace("UTF-8", "UTF-16").encode("utf-16"),
        LEGUP.replace("UTF-8", "windows-1252").replace("2.0.0", "“é”").encode("cp1252"),
        LEGUP.replace("<Legup", '<!DOCTYPE Legup>\n<!-- a note -->\n<Legup xmlns="urn:x"'),
        LEGUP.replace('value="2"', 'value=" 2.0 "'),
        f"A title\n\n{LEGUP}\nand a note",
    ],
)
def test_legup_has_givens_and_marks_but_no_goals(text):
    assert shown(text) == boards("2+#/...")


@pytest.mark.parametrize("told", [None, "pencilbox"])
def test_pencilbox_xml_keeps_its_answer_as_marks_and_its_author(told):
    assert shown(PENCILBOX, told) == shown(PENCILBOX.partition("\n")[2], told) == boards(BOARD)
    assert read(PENCILBOX, told)[0].fields == {"author": "“A” Setter"}
    assert shown(PENCILBOX.replace('<u n="3"/>', '<w n="2"/><u/>')) == boards("2+#/##?")


@pytest.mark.parametrize("told", [None, "penpa"])
def test_penpas_text_gives_columns_first_and_its_answer_is_a_solution_or_marks(told):
    solved, begun, bare = read(
        PENPA + PENPA.replace("XXX", "...") + PENPA.removesuffix("..X\nXXX\n"), told
    )
    assert [(each.puzzle, each.marks) for each in (solved, begun, bare)] == boards(
        "2../...", "2.#/...", "2../..."
    )
    assert (solved.solution.grid, begun.solution, bare.solution) == (["..#", "###"], None, None)
    assert solved.fields == {"author": "A Setter"}


def test_a_square_legup_board_may_give_one_size():
    assert shown('<Legup><puzzle name="Nurikabe"><board size="2"/></puzzle></Legup>') == boards(
        "../.."
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PZPRV3.replace("nurikabe", "lits"), "line 2: this file is a 'lits' puzzle"),
        (PZPRV3.replace("2\n3", "3\n2"), "line 1: the size is 3x2, but the grid has 2 rows"),
        (PZPRV3 + ". . .", "line 1: the size is 2x3, but the grid has 3 rows"),
        (PZPRV3.replace(". -", "-"), "line 6: the size is 2x3, but this row has 2 cells"),
        (PZPRV3.replace("+", "@"), "line 5: '@' at B1"),
        (PZPRV3.replace("\n3", "\n9999"), "line 1: the grid is 2x9999; the limit is 200x200"),
        ("pzprv3\nnurikabe", "line 1: a pzprv3 file goes on with"),
        (JANKO.replace("Nurikabe", "hitori"), "line 1: this file is a 'hitori' puzzle"),
        (JANKO.replace("author", "variant"), "line 1: this file announces the variant"),
        (JANKO.replace("cols 3", "cols 4"), "line 7: the size is 2x4"),
        (JANKO.replace("cols 3", ""), "line 1: the size is missing"),
        (LEGUP.replace("Nurikabe", "Sudoku"), "line 3: this file is a 'Sudoku' puzzle"),
        (LEGUP.replace('x="2" y="0"', 'x="3" y="0"'), "line 8: x='3' y='0' is no cell"),
        (LEGUP.replace('x="1" y="0"', 'x="0" y="0"'), "line 7: the cell A1 is given two values"),
        (LEGUP.replace('"-2"', '"-3"'), "line 9: the value '-3'"),
        (LEGUP.replace('width="3"', 'width="300"'), "line 4: the grid is 2x300"),
        (LEGUP.replace("</cells>", "", 1), "line 12: this is not valid XML"),
        (LEGUP.replace("<Legup", '<!DOCTYPE Legup [<!ENTITY a "2">]><Legup'), "line 2: XML ent"),
        ('<?xml version="1.0"?>\n<game/>', "line 2: this XML starts with <game>, and only"),
        (PENCILBOX.replace("nurikabe", "hitori"), "line 2: this file is a 'hitori' puzzle"),
        (PENCILBOX.replace('r="2" c="3"', 'r="2" c="4"'), "line 7: r='2' c='4' is no cell"),
        (PENCILBOX.replace('r="2" c="3"', 'r="1" c="1"'), "line 7: the cell A1 is given two"),
        (PENCILBOX.replace('"-3"', '"-4"'), "line 7: the number '-4'"),
        (PENCILBOX.replace('<u n="3"/>', '<w n="4"/>'), "line 11: this answer runs off"),
        (PENPA.replace("Nurikabe", "Kurotto"), "line 9: this file is a 'Kurotto' puzzle"),
        (PENPA.replace("Standard", "Pairs"), "line 9: this file announces the variation"),
        (PENPA.replace("3 2", "2 3"), "line 10: the size is 3x2, but this row has 3 cells"),
        (PENPA.replace("3 2", "3 1"), "line 11: the answer that starts here is not 1x3"),
        (PENPA.replace("XXX\n", ""), "line 12: the answer that starts here is not 2x3"),
        (PENPA.replace("3 2\n", ""), "Penpa+'s text has a line of its size"),
    ],
    ids=lambda value: value if value.startswith(("line", "this")) else "",
)
def test_a_fault_is_named_with_its_line(text, message):
    assert refusal(text).startswith(message)
