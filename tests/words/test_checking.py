"""`python -m tools.words check` passes a whole catalogue, and names each way that one is not."""

import shutil
from pathlib import Path

import pytest
from support.programs import missing

SOLVED = "Solved in {time}."
CELLS = 'say_for(n, "one cell of {name}", "{count} cells of {name}", name=name)'


@pytest.fixture
def translated(project):
    project.write("won.py", f'say("{SOLVED}", time=time)')
    project.run("update")
    project.translate("de", SOLVED, "In {time} gelöst.")
    assert project.faults() == []
    return project


@pytest.fixture
def with_scripts(project):
    if not shutil.which("node") or not (Path(__file__).parents[2] / "node_modules").exists():
        missing("needs Node and `npm ci`")
    return project


def test_a_new_message_is_missing_until_it_is_translated(translated):
    translated.write("lost.py", 'TITLE = later("Lost")')
    assert translated.faults() == ["missing: 'Lost'"]
    assert translated.run("update").exit_code == 1
    assert translated.faults() == ["missing: 'Lost'"]
    translated.translate("de", "Lost", "Verloren")
    assert translated.faults() == []


def test_a_message_that_left_the_source_is_unused_until_an_update(translated):
    translated.write("won.py", "")
    assert translated.faults() == [f"unused: {SOLVED!r}"]
    assert translated.run("update").exit_code == 0


def test_a_fuzzy_translation_fails_and_an_update_leaves_it_fuzzy(translated):
    translated.translate("de", SOLVED, "In {time}.", flags=["fuzzy"])
    translated.run("update")
    assert translated.faults() == [f"marked fuzzy: {SOLVED!r}"]


@pytest.mark.parametrize(
    ("german", "fault"),
    [
        ("Gelöst.", "slots differ"),
        ("In {zeit} gelöst.", "slots differ"),
        ("In {time} von {name} gelöst.", "slots differ"),
        ("In <b>{time}</b> gelöst.", "slots differ"),
        ("In {time} gelöst }", "a brace is not part of a slot"),
        ("In {time.__class__} gelöst.", "a brace is not part of a slot"),
    ],
)
def test_a_translation_has_just_the_slots_of_its_english(translated, german, fault):
    translated.translate("de", SOLVED, german)
    assert translated.faults() == [f"{fault}: {SOLVED!r}"]


@pytest.mark.parametrize(
    ("forms", "fault"),
    [
        (("{count} Feld von {name}", "{count} Felder von {name}"), None),
        (("ein Feld von {name}", "{count} Felder von {name}"), None),
        (("ein Feld", "{count} Felder von {name}"), "slots differ"),
        (("ein Feld von {name}", "Felder von {name}"), "slots differ"),
        (("ein Feld von {name}", ""), "missing"),
    ],
)
def test_only_the_form_for_one_may_spell_out_its_count(project, forms, fault):
    project.write("cells.py", CELLS)
    project.run("update")
    project.translate("de", "one cell of {name}", forms)
    assert [each.split(":")[0] for each in project.faults()] == ([fault] if fault else [])


def test_a_context_makes_another_message(translated):
    translated.write("verbs.py", f'say_as("a verb", "{SOLVED}", time=time)')
    assert translated.faults() == [f"missing: {SOLVED!r}"]


def test_a_message_that_moves_is_noted_anew(translated):
    translated.write("also.py", f'say("{SOLVED}", time=time)')
    assert translated.faults() == [f"used in other files than are noted: {SOLVED!r}"]
    assert translated.run("update").exit_code == 0


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("say(text)", "the message of say is no literal"),
        ('say(f"Solved in {time}.")', "the message of say is no literal"),
        ('say("Solved " + how)', "the message of say is no literal"),
        ('say_for(n, "a cell", plural)', "the message of say_for is no literal"),
        ('say_as(context, "Play")', "the message of say_as is no literal"),
        (f'say("{SOLVED}")', "nothing fills time"),
        (f'say("{SOLVED}", tiem=time)', "nothing fills time"),
        (f'say("{SOLVED}", time=say(text))', "the message of say is no literal"),
        (f'say_for(n, "{SOLVED}", "All.", time=t)', "has another plural, or none, elsewhere"),
    ],
)
def test_a_faulty_call_in_python_is_named_with_its_line(translated, code, fault):
    translated.write("won.py", f'say("{SOLVED}", time=time)\n{code}')
    result = translated.run("check")
    assert result.exit_code == 1
    place, _, said = result.stderr.splitlines()[0].partition(": ")
    assert Path(place).name == "won.py:2"
    assert said.endswith(fault)


def test_calls_in_scripts_are_held_to_the_same_rules(with_scripts):
    calls = [
        "say(`Solved in ${time}.`);",
        'say("Solved in {time}.", { tiem });',
        'sayWith("See <link>the rules</link>.", {});',
        'sayFor(n, "{count} cell", "{count} cells");',
        'say("By " + "{name}", { name: say("Nobody") });',
    ]
    with_scripts.write("won.js", "\n".join(calls))
    with_scripts.run("update")
    faults = with_scripts.faults()
    assert faults[:3] == [
        "the message of say is no literal",
        "nothing fills time",
        "nothing fills link",
    ]
    assert {"missing: 'By {name}'", "missing: 'Nobody'"} < set(faults[3:])
    assert len(faults[3:]) == 5


@pytest.mark.parametrize("german", ["Regeln", "<link>Regeln", "<a>Regeln</a>"])
def test_a_translation_keeps_its_tags(with_scripts, german):
    with_scripts.write("rules.js", 'sayWith("<link>Rules</link>", { link });')
    with_scripts.run("update")
    with_scripts.translate("de", "<link>Rules</link>", german)
    assert with_scripts.faults() == ["slots differ: '<link>Rules</link>'"]
