import pytest

from nurikabe import generate
from nurikabe.generator import seeds
from nurikabe.native.random_source import RandomSource

# A change to the annealer, or to which step the techniques take, alters these. Users would see
# that, as their seeds would give other puzzles: make it on purpose, and paste in the new ones.
PINNED = [
    ("5x5", "easy", 1, "4..../...../2..1./...../5...."),
    ("6x6", "medium", 2**200, "...3../..4.../....../....../...4../..2..."),
    ("4x5", "hard", -3, "6..../...../...../..2.."),
    ("5x5", "expert", 1, "5...4/...../...../4..../...1."),
]


@pytest.mark.kernel
@pytest.mark.parametrize(("size", "grade", "seed", "expected"), PINNED)
def test_a_seed_gives_the_same_puzzle_compiled_or_interpreted(size, grade, seed, expected):
    assert "/".join(generate(size, grade, seed).puzzle.grid).replace(" ", "") == expected


@pytest.mark.kernel
def test_a_board_made_in_patches_is_the_same_compiled_or_interpreted():
    rows = [row.replace(" ", "") for row in generate("4x38", "hard", 1).puzzle.grid]
    assert rows == [
        "....3............................1....",
        "..2......2...3.3......4.7...2......2..",
        "......................................",
        "....5.2.....6.4........5.5.....4.5....",
    ]


@pytest.mark.kernel
def test_the_random_source_is_splitmix64():
    random, bound = RandomSource(0), 2**31 - 1
    published = [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]
    assert [random.below(bound) for _ in published] == [(n >> 32) * bound >> 32 for n in published]


def test_all_of_a_long_seed_counts():
    many = [0, 1, -1, 2**64, 2**64 + 1, 2**256, 10**5000]
    assert len({generate(seed=seed).puzzle for seed in many}) == len(many)


def test_a_fresh_seed_is_new_and_makes_its_puzzle_again():
    one, other = generate(), generate()
    assert one.seed != other.seed
    assert 0 <= one.seed < 2**53
    assert generate(seed=one.seed) == one


def test_batches_start_with_their_seed_and_share_no_other():
    one, two = list(seeds(1, 100)), list(seeds(2, 100))
    assert (one[0], two[0]) == (1, 2)
    assert len({*one, *two}) == 200
    assert one[:10] == list(seeds(1, 10))
