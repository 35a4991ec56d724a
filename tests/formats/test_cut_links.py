"""A link that ends early is refused as such. It is never read as another puzzle."""

from urllib.parse import quote

import pytest
from support.boards import puzzle_of
from support.commands import nurikabe
from support.reading import penpa, refusal

from nurikabe import InputError, parse, read

CUT = "https://puzz.link/p?nurikabe/7/7/3i4q2i3n6o3h1k"
WHOLE = "https://puzz.link/p?nurikabe/10/10/n2n2u2k2g.l2r2k2n-10s2n-16"
FILE = "pzprv3/nurikabe/3/3/2 + # /. . . /. . 12 //"
FILE_LINKS = [
    f"https://puzz.link/p?{quote(FILE)}",
    f"https://puzz.link/p?type=player&{quote(FILE)}",
    f"http://pzv.jp/p.html?{FILE.replace(' ', '_')}",
]
KANPEN = "http://www.kanpen.net/nurikabe.html?problem=3/3/2_._._/._._._/._._12_//"
PROSE = [
    *["{}", "{}.", "({}.)", "Try {}.", "{}...", "{}…", "[a]({})", '{{"url": "{}"}}'],
    *["{} and me", "{} I think", "{} each day", "{} 5 stars", "{}\nThanks", "{}\nDan\n"],
]


def test_the_message_counts_the_cells_and_names_the_way_on():
    assert "ends early, after 48 of its 49 cells" in refusal(CUT)
    assert "add 'g' to it" in refusal(CUT)
    assert "ends early" in refusal(f"{CUT}/")
    assert parse(f"{CUT}g").values[-7:] == (1, 0, 0, 0, 0, 0, 0)
    assert "after 48 of its 49 cells" in refusal(f"Try {CUT}."), "a full stop is no `?` clue"
    assert "after 48 of its 49 cells" in refusal(f"{CUT}. Good luck")
    assert "if its last '.' is a ? clue, add '/'" in refusal(f"{CUT}.")
    assert parse(f"{CUT}./").values[-1] == -1


@pytest.mark.parametrize("link", [WHOLE, *FILE_LINKS, KANPEN, penpa()], ids=lambda link: link[:40])
def test_no_start_of_a_link_is_another_puzzle_whatever_follows_it(link):
    whole = parse(link)
    for end in range(len("https://p"), len(link)):
        for prose in PROSE:
            text = prose.format(link[:end])
            try:
                puzzles = [entry.puzzle for entry in read(text)]
            except InputError:
                continue
            assert puzzles == [whole], text


@pytest.mark.parametrize(
    ("link", "after", "spare"),
    [(WHOLE, "10/10", 0), *((link, "nurikabe", 6) for link in FILE_LINKS), (penpa(), "p=", 4)],
    ids=lambda value: str(value)[:40],
)
def test_every_cut_is_called_one(link, after, spare):
    for end in range(link.index(after) + len(after), len(link) - spare):
        assert "ends early" in refusal(link[:end]), link[:end]


def test_a_lists_numbering_does_not_complete_a_link():
    assert "ends early" in refusal(f"{CUT}\n2.\n{WHOLE}")


@pytest.mark.parametrize("link", FILE_LINKS)
def test_a_whole_file_in_a_link_is_read_with_its_marks(link):
    (entry,) = read(link)
    assert entry.puzzle == puzzle_of("2 . ./. . ./. . 12")
    assert (entry.marks.sea, entry.marks.land) == ({(0, 2)}, {(0, 1)})


def test_a_link_that_mail_has_wrapped_is_whole_wherever_it_broke():
    for at in range(WHOLE.index("/n2") + 1, len(WHOLE)):
        assert parse(f"{WHOLE[:at]}\n{WHOLE[at:]}\nThanks") == parse(WHOLE), at


@pytest.mark.parametrize(
    "command", ["solve", "check", "convert", "explain", "grade", "hint", "render", "repair"]
)
def test_commands_say_so(command):
    result = nurikabe(command, CUT)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "ends early" in result.stderr
