"""Whatever happens to a file, reading it ends in puzzles or in the package's own error."""

import random
from contextlib import suppress

import pytest
from support.reading import PUZZLE, damaged

from nurikabe import InputError, Puzzle, read, write
from nurikabe.formats import READ_FORMATS, WRITE_FORMATS


@pytest.mark.parametrize("name", WRITE_FORMATS)
def test_damage_raises_only_an_input_error(name):
    rng = random.Random(name)
    whole = write(Puzzle(5, 5, PUZZLE.clues), name).encode()
    refused = 0
    for _ in range(300):
        try:
            entries = read(damaged(whole, rng), rng.choice([None, rng.choice(READ_FORMATS)]))
        except InputError:
            refused += 1
        else:
            with suppress(InputError):
                write(entries[0], rng.choice(WRITE_FORMATS))
    assert 0 < refused < 300


@pytest.mark.parametrize("name", ["grid", "csv"])
def test_a_word_in_any_cell_never_yields_a_smaller_grid(name):
    between = " " if name == "grid" else ","
    for word in ("oops", "n/a", "#REF!", "2.5"):
        for row, col in ((row, col) for row in range(4) for col in range(1, 5)):
            table = [line.split(between) for line in write(PUZZLE, name).split("\n")]
            table[row][col] = word
            with pytest.raises(InputError, match=f"line {row + 1}"):
                read("\n".join(map(between.join, table)))
