"""What each technique's file must hold, and that a file is all that the ladder needs."""

import os
import shutil
import subprocess
import sys
from importlib.resources import files

import pytest
from support.deduction import after

from nurikabe import hint, solve
from nurikabe.deduce import TECHNIQUES
from nurikabe.deduce.engine import Engine
from nurikabe.deduce.kernel.codes import MOST_TECHNIQUES
from nurikabe.deduce.ladder import DEFINITIONS, NAMES, mask_of

# Finds nothing, since the technique that it copies has always gone before it.
IDLE = """
from nurikabe.deduce.catalogue import island_of_one
DEFINITION = island_of_one.DEFINITION._replace(name={name!r}, **{changes!r})
"""
EVERY_USE_OF_A_MASK = """
from nurikabe import explain, generate, parse, repair
from nurikabe.algox import run_stage
from nurikabe.deduce import TECHNIQUES
print(list(TECHNIQUES).index("nested-trial"))
for name, technique in TECHNIQUES.items():
    if not name.startswith("idle"):
        print(technique.example.step, explain(technique.example.puzzle).to_json())
for wish in {"grade": "expert"}, {"technique": "pool-breaker"}:
    print(generate(7, seed=1, **wish).puzzle.grid)
print([offer.puzzle.grid for offer in repair(parse("3 . .\\n. . .\\n. . 2"), timeout=None)])
print(run_stage(TECHNIQUES["deep-trial"].example.puzzle, "full").counts)
"""


def test_each_file_is_named_after_its_technique_and_has_a_rank_of_its_own():
    found = {file.name for file in files("nurikabe.deduce.catalogue").iterdir() if file.is_file()}
    assert found == {"__init__.py", *(f"{name.replace('-', '_')}.py" for name in NAMES)}
    assert len({(each.grade, each.rank) for each in DEFINITIONS.values()}) == len(NAMES)


@pytest.mark.parametrize("name", NAMES)
def test_its_example_shows_it(name):
    technique = TECHNIQUES[name]
    example = technique.example
    assert solve(example.puzzle).status == "unique"
    assert example.step.technique == name
    assert example.step.grade == technique.grade
    assert technique.to_json()["example"]["step"]["text"] == example.step.text


@pytest.mark.parametrize("name", NAMES)
def test_each_exercise_needs_its_technique_in_one_place(name):
    assert TECHNIQUES[name].exercises
    for exercise in TECHNIQUES[name].exercises:
        puzzle, marks = exercise.puzzle, exercise.marks
        assert solve(puzzle).status == "unique"
        assert exercise.step.technique == name
        if not exercise.step.branches:  # in place of a long trial, a hint finds a briefer one
            found = hint(puzzle, marks)
            assert (found.kind, found.lead_up, found.step) == ("step", (), exercise.step)
            engine = Engine(puzzle.rows, puzzle.cols)
            engine.load_puzzle(puzzle.values, marks.states(puzzle))
            engine.run(mask_of([name]), -1)
            assert engine.states() == after(marks, found.step).states(puzzle)


def run_with_more_techniques(folder, count, program, **changes):
    """Runs a copy of the package, with nothing changed but so many more files in its catalogue."""
    package = shutil.copytree(files("nurikabe"), folder / "nurikabe")
    for number in range(count):
        source = IDLE.format(name=f"idle-{number}", changes={"rank": 11} | changes)
        (package / "deduce" / "catalogue" / f"idle_{number}.py").write_text(source)
    environment = os.environ | {"PYTHONPATH": str(folder)}
    command = [sys.executable, "-c", program]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def test_a_full_ladder_works_like_a_short_one(tmp_path):
    room = MOST_TECHNIQUES - len(NAMES)
    short, full = (
        run_with_more_techniques(tmp_path / name, count, EVERY_USE_OF_A_MASK)
        for name, count in (("short", 0), ("full", room))
    )
    assert (short.stderr, full.stderr) == ("", "")
    last_code, *results = full.stdout.splitlines()
    assert last_code == "63"
    assert results == short.stdout.splitlines()[1:]


@pytest.mark.parametrize(
    ("count", "changes", "message"),
    [
        (65 - len(NAMES), {}, "room for 64 techniques, not 65"),
        (1, {"grade": "expert"}, "must rank before the first trial"),
    ],
)
def test_a_ladder_that_the_engine_cannot_follow_is_refused(tmp_path, count, changes, message):
    done = run_with_more_techniques(tmp_path, count, "import nurikabe.deduce", **changes)
    assert message in done.stderr
