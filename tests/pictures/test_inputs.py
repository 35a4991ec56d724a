"""Pictures as input to the library and the commands, and those that are refused."""

import io
import json
import random
import struct
import subprocess
import sys
import zlib

import pytest
from click.testing import CliRunner
from support.photos import SMALL, SMALL_MARKS, board, overwritten, png

from bench.pictures.scenes import saved
from nurikabe import InputError, parse, read, read_picture
from nurikabe.cli import main
from nurikabe.formats import ReadingWarning, read_inputs
from nurikabe.formats.pictures import MAX_PICTURE_BYTES

MARKED = png(board(SMALL, SMALL_MARKS))


def claiming(width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + MARKED[24:29]
    return MARKED[:12] + header + struct.pack(">I", zlib.crc32(header)) + MARKED[33:]


def test_the_library_reads_a_pictures_bytes():
    (entry,) = read(MARKED)
    assert (entry.puzzle, entry.marks, entry.notes) == (SMALL, SMALL_MARKS, ())


def test_parse_warns_of_a_doubt():
    with pytest.warns(ReadingWarning) as warned:
        parse(png(overwritten(board(), (1, 1), "K")))
    assert "doubtful, so check against the picture: B2" in str(warned[0].message)


def test_files_are_told_by_their_content_and_a_bad_one_stops_no_other(tmp_path):
    (tmp_path / "1.png").write_bytes(MARKED[:200])
    (tmp_path / "2.txt").write_bytes(saved(board(), "WEBP"))
    bad, good = read_inputs(tmp_path)
    assert "1.png: the picture is damaged or cut short" in str(bad)
    assert (good.id, good.puzzle) == ("2", SMALL)


@pytest.mark.parametrize("command", ["solve", "hint", "check", "grade", "explain", "convert"])
def test_commands_take_a_picture(command, tmp_path):
    (path := tmp_path / "photo.png").write_bytes(MARKED)
    result = CliRunner().invoke(main, [command, "--json", str(path)])
    assert json.loads(result.stdout)["grid"] == SMALL.grid


def test_a_command_reads_a_piped_picture_and_tells_its_doubts():
    piped = io.BytesIO(png(overwritten(board(), (1, 1), "K")))
    result = CliRunner().invoke(main, ["convert", "--json"], input=piped)
    assert "nurikabe: stdin: doubtful, so check against the picture: B2" in result.stderr
    assert json.loads(result.stdout)["doubtful"] == [[1, 1]]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (claiming(9000, 8000), "9,000 by 8,000; the limit is 64 million pixels"),
        (claiming(90_000, 80_000), "too large; the limit is 64 million pixels"),
        (MARKED[: len(MARKED) // 2], "damaged or cut short"),
        (b"\0\0\0\x18ftypheic" + bytes(40), "HEIC and AVIF pictures are not read"),
    ],
    ids=["large", "huge", "cut", "heic"],
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        parse(data)


def test_too_many_bytes_are_refused():
    with pytest.raises(InputError, match="limit of 32 MB"):
        parse(MARKED + bytes(MAX_PICTURE_BYTES))


def test_a_files_name_is_not_its_bytes():
    with pytest.raises(TypeError, match="expected a picture's bytes, not str"):
        read_picture("photo.jpg")


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF"])
def test_a_damaged_file_is_read_or_refused_but_never_a_crash(kind):
    chance, whole, refused = random.Random(kind), saved(board().reduce(6), kind), 0
    for _ in range(12):
        data = bytearray(whole[: chance.choice((len(whole), len(whole) // 2))])
        data[chance.randrange(4, 130)] = chance.randrange(256)
        try:
            read_picture(data, max_pixels=1_000_000)
        except InputError:
            refused += 1
    assert refused


def test_without_the_extra_text_is_read_and_a_picture_says_what_to_install(tmp_path):
    (tmp_path / "a.png").write_bytes(MARKED)
    (tmp_path / "b.txt").write_text(str(SMALL))
    hiding = "import sys; sys.modules.update(cv2=None, numpy=None, PIL=None)"
    program = f"{hiding}; from nurikabe.cli import main; main()"
    done = subprocess.run(
        [sys.executable, "-c", program, "solve", "-j1", tmp_path], capture_output=True, text=True
    )
    assert "a.png: reading a picture needs the extra 'pictures': pip install" in done.stderr
    assert "b: unique solution" in done.stdout
