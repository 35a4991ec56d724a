from urllib.parse import quote

import pytest
from support.boards import puzzle_of
from support.reading import SAMPLE, boards, deflated, penpa, refusal, shown

from nurikabe import InputError, Puzzle, parse, read
from nurikabe.formats import ReadingWarning, read_inputs

LINK = "https://puzz.link/p?nurikabe/5/4/2q4l1"


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        "http://pzv.jp/p.html?nurikabe/5/4/2q4l1/",
        "https://pzprxs.vercel.app/p?type=editor&nurikabe_edit/5/4/2q4l1",
        "puzz.link/p?nurikabe_play/b/5/4/2q4l1",
        "nurikabe/5/4/2q4l1",
        LINK.upper(),
        LINK + "&fbclid=IwAR0_x/3",
        LINK + "=&fbclid=IwAR0",
        LINK.replace("?", "?").replace("/5/4/", "%2F5%2F4%2F"),
        f"https://example.org/out?u={quote(LINK, safe='')}&h=1",
        f"Try this one: {LINK}.",
        f"(see <{LINK}>, by me)",
        f"[{LINK}]({LINK})",
        f'<a href="{LINK}">today</a>',
        f"[InternetShortcut]\r\nURL={LINK}\r\n",
        f"# Sunday\n\n  {LINK}  \n\nEnjoy",
        f"name,link\nfirst,{LINK}",
        f"1.\n{LINK}",
        LINK[:-3] + "\n" + LINK[-3:] + "\nThanks",
        f"> {LINK[:-3]}\n> {LINK[-3:]}",
        f"# from {LINK}g\n2....\n.....\n..4..\n....1",
        f"{LINK}\n2....\n.....\n..4..\n....1",
    ],
)
def test_a_link_is_found_however_it_was_pasted(text):
    assert shown(text) == boards(SAMPLE)


@pytest.mark.parametrize(
    ("body", "values"),
    [
        ("-10g+100=001", [16, 0, 256, 4097]),
        ("%2B100i", [256, 0, 0, 0]),
        ("g 100h", [0, 256, 0, 0]),
        ("g%20100h", [0, 256, 0, 0]),
        ("fh./", [15, 0, 0, -1]),
        ("fh.&fbclid=x", [15, 0, 0, -1]),
        ("f\nh./", [15, 0, 0, -1]),
        ("2i", [2, 0, 0, 0]),
        ("j", [0, 0, 0, 0]),
    ],
)
def test_each_code_of_a_body(body, values):
    assert parse(f"https://puzz.link/p?nurikabe/4/1/{body}") == Puzzle.from_values(1, 4, values)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("https://puzz.link/p?nurikabe/v:/5/4/2q4l1", "variant rules"),
        ("https://puzz.link/p?nuribou/5/4/2q4l1", "'nuribou' puzzle"),
        ("https://puzz.link/p?nurikabe/5/3/2q4l1", "larger grid"),
        ("https://puzz.link/p?nurikabe/5/4/2q-g", "damaged"),
        ("https://puzz.link/p?nurikabe/5/4/2q_4", "damaged"),
        ("https://puzz.link/p?nurikabe/5/4/0", "clue of 0"),
        ("https://puzz.link/p?nurikabe/5/4/2q…", "ends early"),
        ("https://puzz.link/p?nurikabe/201/4/", "200x200"),
        ("https://puzz.link/p?nurikabe/0/4/", "at least one"),
        ("https://puzz.link/p?nurikabe", "never fetched"),
        ("https://short.example/abc", "never fetched"),
    ],
)
def test_a_link_that_is_no_plain_nurikabe_is_refused(link, cause):
    assert cause in refusal(link)
    (error,) = read_inputs([link])
    assert cause in error.cause


KANPEN = (
    "http://www.kanpen.net/nurikabe.html?problem=4/5/2_._._._._/._._._._._/._._4_._._/._._._._1_//"
)


@pytest.mark.parametrize(
    "text",
    [
        KANPEN,
        KANPEN.removesuffix("//"),
        KANPEN.replace("_/", "/"),
        KANPEN.replace("/._", "%2F._"),
        f"Try {KANPEN}. Good luck",
        f"[{KANPEN}]({KANPEN})",
        f"> {KANPEN[:70]}\n> {KANPEN[70:]}\nThanks",
        "http://www.kanpen.net/nurikabe.html?pzpr=/5/4/2q4l1",
    ],
)
def test_a_kanpen_link_is_read(text):
    assert shown(text) == boards(SAMPLE)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (KANPEN.replace("nurikabe", "hitori"), "'hitori' puzzle"),
        (KANPEN.removesuffix("_//"), "ends early, after 3 of its 4 rows"),
        (KANPEN.replace("4/5", "4/6"), "the size is 4x6, but this row has 5 cells"),
        (KANPEN.replace("4/5", "3/5"), "the size is 3x5, but the grid has 4 rows"),
    ],
)
def test_a_bad_kanpen_link_is_refused(link, cause):
    assert cause in refusal(link)


FILE_LINK = "https://puzz.link/p?type=player&pzprv3/nurikabe/2/3/2%20%2B%20%23%20/.%20.%20-%20//"


@pytest.mark.parametrize(
    "text",
    [
        f"{FILE_LINK}&fbclid=x",
        f'<a href="{FILE_LINK.replace("&", "&amp;")}">so far</a>',
        f"[{FILE_LINK}]({FILE_LINK})",
        FILE_LINK.replace("v3/nurikabe/2/3/", "v3.1%0Anurikabe%0A2%0A3%0A"),
        f"{FILE_LINK[:-8]}\n{FILE_LINK[-8:]}\nThanks",
    ],
)
def test_a_link_with_marks_is_found_however_it_was_pasted(text):
    assert shown(text) == shown(text, "pzprv3") == boards("2+#/..?")


def test_a_list_may_mix_every_kind_of_link():
    links = "\n".join([LINK, FILE_LINK, KANPEN, penpa()])
    assert shown(links) == boards(SAMPLE, "2+#/..?", SAMPLE, SAMPLE)


def test_a_shared_link_keeps_its_title():
    shared = "http://localhost/open?title={}&puzzle=nurikabe/5/4/2q4l1"
    first, second = read(f"{shared.format('Tom+%26+%C3%8Ele+%2B1')}\n<{shared.format('B')}>")
    assert (first.fields, second.fields) == ({"title": "Tom & Île +1"}, {"title": "B"})


def test_a_bad_link_in_a_list_has_its_line_and_stops_nothing(tmp_path):
    path = tmp_path / "list.txt"
    path.write_text(f"{LINK}\nhttps://puzz.link/p?lits/2/2/\nhttps://short.example/a\n{penpa()}\n")
    found = list(read_inputs([path]))
    assert [isinstance(each, InputError) for each in found] == [False, True, True, False]
    assert [each.line for each in found] == [1, 2, 3, 4]


@pytest.mark.parametrize(
    "text",
    [
        penpa(),
        penpa(margins=(1, 0, 2, 1)),
        penpa(lines={17: "[]", 4: "", 5: ""}),
        penpa(problem=',zE:{"82,83":2}'),
        penpa().replace("#", "?") + "&a=RcnBCQAwDALAXXz7",
        penpa().partition("#")[2],
        penpa().replace("+", "%2B").replace("/7", "%2F7"),
        penpa().replace("+", " "),
        f"Have a go: {penpa()} and tell me",
        "\n".join(penpa()[at : at + 70] for at in range(0, 600, 70)),
    ],
)
def test_a_penpa_link_is_read(text):
    assert shown(text) == boards(SAMPLE)


@pytest.mark.parametrize("layer", ["answer", "problem"])
def test_penpa_dots_are_marks(layer):
    drawing = 'zS:{"21":1},zY:{"22":[8,"ox_B",2],"20":[8,"ox_B",2]}'
    link = penpa(answer=drawing) if layer == "answer" else penpa(problem=f",{drawing}")
    assert shown(link) == boards("2#+../...../..4../....1")


def test_other_penpa_shapes_are_marks_or_said_to_be_left_out():
    shapes = '"21":[2,"circle_M",2],"22":[1,"circle_M",2],"23":[1,"star",2],"99":[1,"star",2]'
    with pytest.warns(ReadingWarning, match="left out of 2 cells, from D1"):
        found = shown(penpa(answer=f'zS:{{"24":6}},zY:{{{shapes}}}'))
    assert found == boards("2#+../...../..4../....1")


def test_a_penpa_link_keeps_its_title_marks_and_any_clue():
    clues = {(0, 0): [12, 1, "1"], (3, 4): ["?", 1, "1"]}
    (entry,) = read(penpa(clues=clues, answer='zS:{"21":1,"22":2}'))
    assert entry.puzzle == puzzle_of("12 . . . ./. . . . ./. . . . ./. . . . ?")
    assert (entry.marks.sea, entry.marks.land) == ({(0, 1)}, {(0, 2)})
    assert entry.fields == {"title": "Dawn, late"}


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (penpa(lines={0: "hex,5,4,38,0,1,1"}), "'hex' grid"),
        (penpa(lines={0: "square,5,4,38,90,1,1"}), "turned"),
        (penpa(lines={0: "square,500,4"}), "200x200"),
        (penpa(lines={17: '["kurotto"]'}), "'kurotto' puzzle"),
        (penpa(lines={5: "[20,1,1]"}), "holes"),
        (penpa(lines={3: "[1]"}), "does not hold a drawing"),
        (penpa(lines={3: "[" * 5000}), "nested too deeply"),
        (penpa(lines={3: '{zN:{"0":["3",1,"1"]}}'}), "outside"),
        (penpa(problem=',zY:{"21":[1,"circle_L",1]}'), "shapes"),
        (penpa(problem=',zE:{"92,93":2}'), "lines"),
        (penpa(clues={(0, 1): ["3_2", 1, "2"]}), "'3_2' at B1"),
        (penpa(clues={(0, 1): ["12", 1, "4"]}), "'12' at B1"),
        (penpa()[:-30], "ends early"),
        ("#m=edit&p=" + deflated("0" * 3_000_000), "1 MB"),
    ],
    ids=lambda value: value if len(value) < 30 else "",
)
def test_a_penpa_link_that_is_no_plain_nurikabe_is_refused(link, cause):
    assert cause in refusal(link)
