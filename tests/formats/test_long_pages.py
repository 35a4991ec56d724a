import pytest

from nurikabe import InputError
from nurikabe.formats import plain_grid, read, read_past_faults

GRID = "2 . .\n. . .\n. . 2\n"


@pytest.mark.parametrize("lines", [".\n", "1\n", ",\n", ". . 1\n.\n"])
def test_endless_rows_are_refused_from_the_top_of_the_page(lines, monkeypatch):
    def blocks_of(page):
        judged.append(len(page))
        return find_blocks(page)

    judged, find_blocks = [], plain_grid.blocks_of
    monkeypatch.setattr(plain_grid, "blocks_of", blocks_of)
    entry, fault = read_past_faults(f"{GRID}\n\n{lines * 5000}", None)
    assert (entry.puzzle.rows, type(fault), fault.line) == (3, InputError, 6)
    assert "over 1,000 rows" in str(fault)
    assert judged == [2000]


@pytest.mark.parametrize("puzzle", [f"{GRID}\n", f"3 3\n{GRID}"])
def test_a_long_page_of_small_puzzles_is_read_whole(puzzle):
    assert len(read(puzzle * 1001)) == 1001
