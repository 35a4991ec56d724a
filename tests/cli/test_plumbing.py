"""What every command shares. Where it needs signals, pipes or a terminal, it gets real ones."""

import json
import os
import pty
import signal
import subprocess
import sys
from types import SimpleNamespace

import click
import pytest
from support.commands import (
    MULTIPLE,
    OPEN_SEA,
    UNIQUE,
    nurikabe,
    on_terminal,
    record_line,
    records,
    started,
)

from nurikabe import InputError, cli
from nurikabe.cli import options
from nurikabe.cli.entries import entries
from nurikabe.cli.output import write_file
from nurikabe.cli.progress import describe

ENDLESS = ["--count", "--limit", 10**12, "--json"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "no-such-file"], "no-such-file"),
        (["solve", "--timeout", "-1"], "0 or more"),
        (["solve", "--timeout", "nan"], "0 or more"),
        (["solve", "--jobs", "0"], "--jobs"),
        (["solve", "--to", "docx"], "puzzlink"),
        (["solve", "--json", "--to", "csv"], "--json and --to"),
        (["solve", "--count", "--engine", "algox"], "does not count"),
        (["solve", "--jsno"], "--json"),
        (["solve", "https://puzz.link/p?nurikabe/201/5/"], "200x200"),
        (["slove"], "slove"),
    ],
)
def test_a_mistake_is_one_line(arguments, cause):
    result = nurikabe(*arguments, stdin=UNIQUE)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


@pytest.mark.parametrize("name", cli.main.list_commands(None))
def test_every_command_has_help_with_an_example(name):
    assert f"nurikabe {name}" in nurikabe(name, "--help").stdout.split("Options:")[1]


def test_an_id_cannot_command_the_terminal():
    name = "ö\x1b]0;x\x07\n\u202e\x9b"
    pack = record_line(name, MULTIPLE)
    for flags in ([], ["--to", "grid"]):
        assert "ö\\x1b]0;x\\x07\\n\\u202e\\x9b: " in nurikabe("solve", *flags, stdin=pack).output
    printed = nurikabe("solve", "--json", stdin=pack).stdout
    assert (printed.isascii(), records(printed)[0]["id"]) == (True, name)


def test_running_interpreted_is_said_apart_from_the_output(monkeypatch):
    monkeypatch.setattr(cli, "COMPILED", False)
    result = nurikabe("solve", "--json", stdin=UNIQUE)
    assert "interpreted" in result.stderr
    assert records(result.stdout)[0]["status"] == "unique"


def test_sizes():
    assert [options.SIZE(text) for text in ("7", "10x12", " 3 × 4")] == [(7, 7), (10, 12), (3, 4)]
    for text in ("x", "0x4", "5x201", "4x"):
        with pytest.raises(click.BadParameter):
            options.SIZE(text)


def test_a_file_is_replaced_whole_and_keeps_its_mode_and_links(tmp_path):
    target, link = tmp_path / "a.svg", tmp_path / "link.svg"
    target.touch(0o600)
    link.symlink_to(target)
    write_file(link, "new")
    assert (target.read_text(), target.stat().st_mode & 0o777) == ("new", 0o600)
    assert sorted(tmp_path.iterdir()) == [target, link]
    with pytest.raises(InputError, match="cannot be written"):
        write_file(tmp_path / "missing" / "a.svg", "new")


def test_a_terminal_gets_colour_unless_it_is_declined(tmp_path):
    (tmp_path / "a.txt").write_text(UNIQUE)
    _, coloured, _ = on_terminal("solve", tmp_path / "a.txt")
    status, plain, _ = on_terminal("solve", tmp_path / "a.txt", env={"NO_COLOR": "1"})
    assert ("\x1b[" in coloured, "\x1b" in plain, status) == (True, False, 0)
    assert "1 │███ 3 ███    2 │" in plain
    assert click.unstyle(coloured).splitlines()[1:] == plain.splitlines()[1:]


def test_no_input_at_a_terminal_says_what_to_give():
    status, _, errors = on_terminal("solve")
    assert (status, "name a file" in errors) == (2, True)


def test_solve_loads_nothing_heavy():
    quick = "from nurikabe import workers, cli; workers.local.WARM_UP_SECONDS = 3600; cli.main()"
    with started("solve", python=["-X", "importtime", "-c", quick]) as process:
        printed, imports = process.communicate(UNIQUE)
    assert "unique solution" in printed
    loaded = {line.split("|")[-1].strip().split(".")[0] for line in imports.splitlines()}
    heavy = {"rich", "PIL", "reportlab", "distributed", "subprocess", "logging", "xml", "fastapi"}
    assert ("click" in loaded, loaded & heavy) == (True, set())


def test_a_reader_that_leaves_is_no_error():
    with started("solve", "--json", "-j", 2) as process:
        process.stdout.close()
        process.stdin.write(record_line("a", UNIQUE) * 3)
        process.stdin.flush()  # and left open, so that the command is still reading as it ends
        assert (process.stderr.read(), process.wait()) == ("", 141)


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_keeps_what_is_finished(jobs):
    with started("solve", *ENDLESS, "-j", jobs) as process:
        process.stdin.write(record_line("quick", UNIQUE) + record_line("endless", OPEN_SEA) * 2)
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["id"] == "quick"
        process.send_signal(signal.SIGINT)
        assert process.stderr.read() == "nurikabe: interrupted, with 1 done\n"
        assert (process.stdout.read(), process.wait()) == ("", 130)


def test_a_long_batch_shows_progress_and_wipes_it(tmp_path):
    pack = tmp_path / "pack.jsonl"
    pack.write_text(record_line("quick", UNIQUE) + "\n" + record_line("endless", OPEN_SEA))
    screen, device = pty.openpty()
    with started("solve", *ENDLESS, "-j", 1, pack, stderr=device) as process:
        os.close(device)
        shown = b""
        while b"1 of 2" not in shown:
            shown += os.read(screen, 4096)
        process.send_signal(signal.SIGINT)
        while b"\n" not in shown:
            shown += os.read(screen, 4096)
        assert len(records(process.stdout.read())) == 1
    os.close(screen)
    *_, drawn, _, wiped, message, _ = shown.decode().split("\r")
    assert wiped == " " * len(drawn)
    assert message.endswith("nurikabe: interrupted, with 1 done")


def test_only_record_files_are_counted_in_advance(tmp_path):
    (tmp_path / "a.jsonl").write_text(record_line("a", UNIQUE) * 3)
    assert entries([str(tmp_path / "a.jsonl")] * 2, None).__length_hint__() == 6
    assert entries([str(tmp_path), "x" * 5000 + ".jsonl"], None).__length_hint__() == 0


def test_the_progress_line():
    assert describe(1, 4, 1300) == "[######------------------] 1 of 4, 21:40, about 1:05:00 left"
    assert describe(1200, 0, 5) == "1,200 done, 0:05"
    assert describe(0, 1, 5) == "working, 0:05"


@pytest.mark.parametrize(("command", "option"), [("render", "-o"), ("explain", "--html")])
def test_an_output_does_not_replace_its_own_puzzle(tmp_path, command, option):
    path = tmp_path / "puzzle"
    path.write_text("2..")
    result = nurikabe(command, path, option, path)
    assert (result.exit_code, path.read_text()) == (2, "2..")
    assert "the puzzle itself" in result.stderr


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("--bad", "No such option"),
        ("slove", "Did you mean 'solve'?"),
        ("zzz", "command 'zzz'. See"),
    ],
)
def test_a_slip_before_the_command_gets_one_line(word, cause):
    result = nurikabe(word)
    (line,) = result.stderr.splitlines()
    assert result.exit_code == 2
    assert cause in line


def in_shell(line, folder):
    (folder / "puzzle.txt").write_text(UNIQUE)
    shell = ["sh", "-c", f'unset PYTHONUNBUFFERED; "$0" -m nurikabe {line}', sys.executable]
    return subprocess.run(shell, cwd=folder, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    "line",
    [
        "solve puzzle.txt >&-",
        "render puzzle.txt --to png -o - <&- >&-",
        "solve puzzle.txt >/dev/full",
        "--help >/dev/full",
        "solve --help >/dev/full",
    ],
)
def test_output_that_cannot_be_written_is_one_line(line, tmp_path):
    done = in_shell(line, tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "standard output cannot be written" in done.stderr


def test_a_closed_standard_error_is_no_error(tmp_path):
    assert "unique solution" in in_shell("solve puzzle.txt 2>&-", tmp_path).stdout


@pytest.mark.parametrize(("platform", "keys"), [("linux", "Ctrl-D"), ("win32", "Ctrl-Z and Enter")])
def test_typing_ends_with_the_platforms_own_keys(platform, keys, monkeypatch, capsys):
    monkeypatch.setattr("nurikabe.cli.entries.at_keyboard", lambda: True)
    monkeypatch.setattr("nurikabe.cli.entries.sys", SimpleNamespace(platform=platform, stdin=None))
    monkeypatch.setattr(sys, "stdin", None)
    entries(["-"], None)
    assert f"press {keys} on" in capsys.readouterr().err
