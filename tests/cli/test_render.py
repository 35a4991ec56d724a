import pytest
from support.commands import MULTIPLE, NONE, UNIQUE, nurikabe, on_terminal, record_line, records

from nurikabe.render import palette


def test_svg_goes_to_standard_output():
    puzzle, solution = (nurikabe("render", *f, stdin=UNIQUE).stdout for f in ([], ["--solution"]))
    assert puzzle.startswith("<svg")
    assert (palette.SEA in puzzle, palette.SEA in solution) == (False, True)


@pytest.mark.parametrize(
    ("name", "start"), [("a.svg", b"<svg"), ("a.PNG", b"\x89PNG"), ("a.pdf", b"%PDF")]
)
def test_the_files_name_gives_its_format(tmp_path, name, start):
    assert nurikabe("render", "-o", tmp_path / name, stdin=UNIQUE).exit_code == 0
    assert (tmp_path / name).read_bytes().startswith(start)


def test_ids_name_the_files_but_cannot_leave_the_folder_or_collide(tmp_path):
    pack = "".join(record_line(name, UNIQUE) for name in ["../up", "UP", "up-2", "/", "é" * 300])
    result = nurikabe("render", "--json", "-o", f"{tmp_path}/new/", stdin=pack)
    names = ["up", "UP-2", "up-2-2", "puzzle", "é" * 60]
    files = [tmp_path / "new" / f"{name}.svg" for name in names]
    assert [each["file"] for each in records(result.stdout)] == list(map(str, files))
    assert sorted(tmp_path.rglob("*.svg")) == sorted(files)


@pytest.mark.parametrize(
    ("flags", "stdin", "exit_code", "cause"),
    [
        (["-o", "a.svg"], record_line("a", UNIQUE) * 2, 2, "give a folder"),
        (["-o", "a.jpg"], UNIQUE, 2, ".svg, .png or .pdf"),
        (["-o", "a.svg", "--to", "png"], UNIQUE, 2, "does not agree"),
        (["-o", "missing/a.svg"], UNIQUE, 2, "cannot be written"),
        (["-o", "a.svg", "--solution"], NONE, 1, "no solution"),
    ],
)
def test_refusals_write_nothing(tmp_path, monkeypatch, flags, stdin, exit_code, cause):
    monkeypatch.chdir(tmp_path)
    result = nurikabe("render", *flags, stdin=stdin)
    assert (result.exit_code, list(tmp_path.iterdir())) == (exit_code, [])
    assert cause in result.stderr


def test_one_of_several_solutions_is_drawn_with_a_warning():
    result = nurikabe("render", "--solution", stdin=MULTIPLE)
    assert (result.exit_code, result.stdout[:4]) == (3, "<svg")
    assert "several solutions" in result.stderr


def test_a_png_is_not_sent_to_a_terminal():
    status, shown, errors = on_terminal("render", "--to", "png")
    assert (status, shown, "-o FILE.png" in errors) == (2, "", True)
