"""What is read from a picture: its clues, its marks, and how sure that is."""

import random
from itertools import product

import pytest
from PIL import ExifTags, Image, ImageDraw, ImageFont, ImageOps
from support.boards import drawn, puzzle_of
from support.photos import FONT, SMALL, SMALL_MARKS, board, overwritten, png

from bench.pictures import scenes
from bench.pictures.boards import CELL, MARGIN, ON_SCREEN, PRINTED, Look
from bench.pictures.cases import SCENES
from nurikabe import InputError, Marks, Puzzle, read_picture, solve
from nurikabe.render import Board, to_png

WIDE = puzzle_of(
    ". . . . . . . . / . 12 . . . . 2 . / . . . . . . . . / . . . . . ? . . / 1 . . . . . . 7"
)
WIDE_MARKS = Marks([(3, 0), (3, 1), (4, 1), (0, 5), (1, 5)], [(0, 0), (2, 3)])
LOOKS = ON_SCREEN | PRINTED


@pytest.mark.parametrize("look", LOOKS)
def test_each_look_is_read_with_its_marks(look):
    reading = read_picture(png(board(WIDE, WIDE_MARKS, LOOKS[look])))
    assert (reading.puzzle, reading.marks) == (WIDE, WIDE_MARKS)


@pytest.mark.parametrize("look", ["grey", "dark", "tiles"])
def test_the_colour_of_undecided_cells_is_no_mark(look):
    assert not read_picture(png(board(WIDE, look=LOOKS[look]))).marks


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("scene", SCENES)
def test_a_board_among_clutter_is_read_in_each_scene(scene, seed):
    chance = random.Random(seed)
    page = scenes.on_page(board(WIDE, WIDE_MARKS, seed=seed), Look(), FONT, chance)
    reading = read_picture(SCENES[scene](page, chance))
    assert (reading.puzzle, reading.marks) == (WIDE, WIDE_MARKS)


@pytest.mark.parametrize("look", ["print", "blue", "dark"])
def test_a_solved_board_keeps_its_border_rows_of_sea(look):
    puzzle, marks = drawn("#######/#1#2+#3/#####.+/2+#1###/#####2+")
    reading = read_picture(png(board(puzzle, marks, LOOKS[look])))
    assert (reading.puzzle, reading.marks) == (puzzle, marks)


@pytest.mark.parametrize("seed", [7, 21], ids=["halves of cells line up", "text lines up"])
def test_a_scan_of_a_board_that_is_mostly_sea(seed):
    puzzle, marks = drawn("######/3++#+#/####+#/2#+#3#/+#+##7/##++++")
    chance = random.Random(seed)
    page = scenes.on_page(board(puzzle, marks), Look(), FONT, chance)
    assert read_picture(scenes.scan(page, chance)).puzzle == puzzle


@pytest.mark.parametrize("grid", ["..#+2/.4###/..3.3/...../.....", "++#+2/+4###/.#3.3/#++.+/###.+"])
@pytest.mark.parametrize(
    "look",
    [
        Look("#111", "#d9c797", "#1a252d", "#29749b", "#222", "#456"),
        Look(land="#6c4", undecided="#9cf", sea="#15c"),
    ],
    ids=["sea between the two others", "pale water"],
)
def test_sea_is_told_from_the_colours_of_land_and_of_undecided_cells(look, grid):
    puzzle, marks = drawn(grid)
    assert read_picture(png(board(puzzle, marks, look))).marks == marks


def test_a_solution_that_is_drawn_without_lines():
    marks = Marks(solve(SMALL).solution.sea)
    image = board(SMALL, marks, Look(lines="none"))
    reading = read_picture(png(image))
    assert (reading.puzzle, reading.marks) == (SMALL, marks)


@pytest.mark.parametrize("cell_size", [16, 48, 200])
@pytest.mark.parametrize("labels", [False, True])
def test_our_own_pictures_open_again(cell_size, labels):
    solution = solve(SMALL).solution
    for marks, due in ((SMALL_MARKS, SMALL_MARKS), (solution, Marks(solution.sea))):
        reading = read_picture(to_png(Board(SMALL, marks, labels), cell_size))
        assert (reading.puzzle, reading.marks, reading.sure) == (SMALL, due, True)


def test_a_large_grid_with_a_clue_of_three_digits():
    puzzle = Puzzle(24, 30, {(0, 0): 104, (11, 20): 36, (23, 29): 250, (5, 7): None})
    assert read_picture(to_png(Board(puzzle), 32)).puzzle == puzzle


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF"])
def test_each_kind_of_file(kind):
    assert read_picture(scenes.saved(board(), kind)).puzzle == SMALL


@pytest.mark.parametrize("mode", ["1", "L", "I;16", "P", "CMYK", "black ink", "white ink"])
def test_each_kind_of_pixel(mode):
    image = board()
    if mode.endswith("ink"):
        alpha, image = ImageOps.invert(image.convert("L")), Image.new("RGB", image.size, mode[:5])
        image.putalpha(alpha)
    elif mode == "I;16":
        image = (
            image.convert("L").convert("I").point(lambda level: level * 200 + 9000).convert(mode)
        )
    else:
        image = image.convert(mode)
    assert read_picture(scenes.saved(image, "JPEG" if mode == "CMYK" else "PNG")).puzzle == SMALL


def test_exif_data_turns_and_mirrors_the_picture():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 5
    stored = board(WIDE).transpose(Image.Transpose.TRANSPOSE)
    assert read_picture(scenes.saved(stored, "JPEG", exif=exif)).puzzle == WIDE


@pytest.mark.parametrize("degrees", [90, 180, 270, 35])
def test_a_turned_picture_is_set_upright_by_its_digits(degrees):
    turned = board(SMALL, SMALL_MARKS).rotate(degrees, Image.Resampling.BICUBIC, expand=True)
    reading = read_picture(png(turned))
    assert (reading.puzzle, reading.marks) == (SMALL, SMALL_MARKS)


def test_a_picture_cropped_inside_its_frame():
    assert read_picture(png(ImageOps.crop(board(), MARGIN + 3))).puzzle == SMALL


def test_a_spreadsheets_wide_cells_and_labels():
    image = board(Puzzle(6, 6, {(r + 1, c + 1): clue for (r, c), clue in SMALL.clues.items()}))
    for at in range(1, 6):
        overwritten(overwritten(image, (0, at), "ABCDE"[at - 1]), (at, 0), str(at))
    assert read_picture(png(image.resize((image.width * 3 // 2, image.height)))).puzzle == SMALL


@pytest.mark.parametrize("left", range(10, 13))
def test_a_spreadsheets_hairlines_and_numbers_at_the_right(left):
    image = Image.new("RGB", (360, 130), "white")
    pen, font = ImageDraw.Draw(image), ImageFont.truetype(FONT, 15)
    for row, col in product(range(5), repeat=2):
        x, y = left + 64 * col, 10 + 20 * row
        pen.rectangle((x, y, x + 64, y + 20), outline="#d4d4d4")
        pen.text((x + 60, y + 10), str(SMALL.clues.get((row, col), "")), "black", font, "rm")
    reading = read_picture(png(image))
    assert (reading.puzzle, reading.notes) == (SMALL, ())


@pytest.mark.parametrize(("cells", "kind"), [([(1, 2), (1, 3)], "sea"), ([(0, 0), (0, 1)], "land")])
def test_crosses_are_sea_or_land_as_the_solution_suggests(cells, kind):
    image = board()
    for cell in cells:
        overwritten(image, cell, "×")
    assert read_picture(png(image)).marks == Marks(**{kind: cells})


def side_by_side(*images):
    page = Image.new("RGB", (sum(each.width + 40 for each in images), 720), "white")
    for at, image in enumerate(images):
        page.paste(image, (sum(each.width + 40 for each in images[:at]), 20))
    return png(page)


def test_a_sudoku_beside_the_puzzle_is_passed_over():
    digits = {(r, c): (r * 3 + c) % 9 + 1 for r in range(9) for c in range(9) if (r + c) % 3}
    reading = read_picture(side_by_side(board(Puzzle(9, 9, digits)), board()))
    assert (reading.puzzle, reading.notes) == (SMALL, ())


def test_of_several_puzzles_the_first_is_read_and_that_is_said():
    mirrored = Puzzle(5, 5, {(row, 4 - col): clue for (row, col), clue in SMALL.clues.items()})
    reading = read_picture(side_by_side(board(mirrored), board()))
    assert (reading.puzzle, reading.other_grids) == (mirrored, 1)
    assert "several puzzles" in reading.notes[0]


def test_a_solution_beside_its_puzzle_is_no_second_puzzle():
    reading = read_picture(side_by_side(board(), board(marks=solve(SMALL).solution.marks)))
    assert (reading.puzzle, reading.marks, reading.notes) == (SMALL, Marks(), ())


def test_a_grid_that_is_cut_off_is_not_passed_off_as_sure():
    image = board()
    reading = read_picture(png(image.crop((0, 0, image.width - CELL * 3 // 4, image.height))))
    assert not reading.sure
    assert "as read" in reading.notes[-1]


def test_a_sign_that_is_no_clue_is_doubtful():
    reading = read_picture(png(overwritten(board(), (1, 1), "K")))
    assert list(reading.doubtful) == [(1, 1)]
    assert not reading.sure
    assert "doubtful, so check against the picture: B2 as " in reading.notes[0]


def test_a_picture_without_a_puzzle_is_refused():
    chance = random.Random(0)
    text = scenes.on_page(Image.new("RGB", (300, 300), "white"), Look(), FONT, chance)
    noise = Image.frombytes("L", (400, 300), chance.randbytes(400 * 300))
    box = Image.new("RGB", (300, 300), "white")
    ImageDraw.Draw(box).rectangle((50, 50, 250, 250), outline="black")
    for image in (text, noise, box, Image.new("L", (1, 1)), Image.new("L", (9000, 2))):
        with pytest.raises(InputError, match="no grid was found"):
            read_picture(png(image))
    with pytest.raises(InputError, match="a grid of 4x6 was found in the picture, but no clue"):
        read_picture(png(board(Puzzle(4, 6, {}))))
