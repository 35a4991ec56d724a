"""Updating and compiling catalogues, and that translators' own tools take ours."""

import gettext
import io
import json
import shutil
import subprocess

import pytest
from babel import Locale
from support.programs import missing

from nurikabe.words import ENGLISH, LANGUAGES, PSEUDO
from nurikabe.words.languages import CATALOGUES
from tools.words.compiling import compile_catalogues

CELLS = "{count} cell", "{count} cells"


def compiled(project, language):
    compile_catalogues()
    for_python = io.BytesIO((project.catalogues / f"{language}.mo").read_bytes())
    for_browsers = (project.for_browsers / f"{language}.json").read_bytes()
    return gettext.GNUTranslations(for_python), json.loads(for_browsers)


def assert_msgfmt_takes(path):
    if not shutil.which("msgfmt"):
        missing("needs gettext's msgfmt")
    checked = subprocess.run(["msgfmt", "--check", "-o", "-", path], capture_output=True)
    assert (checked.returncode, checked.stderr.decode()) == (0, "")


@pytest.mark.parametrize("language", sorted({*LANGUAGES} - {ENGLISH}))
def test_gettext_finds_no_fault_in_ours(language):
    assert_msgfmt_takes(CATALOGUES / f"{language}.po")


def test_an_update_keeps_what_a_translator_wrote_and_a_second_changes_nothing(project):
    project.write("b.py", 'say("100% sure"); say("Two\\n\\"lines\\""); say_as("a verb", "Play")')
    project.write("a.py", 'say("Play"); say_for(n, "{count} cell", "{count} cells")')
    project.run("update")
    path = project.catalogues / "de.po"
    begun = path.read_bytes()
    project.run("update")
    assert path.read_bytes() == begun

    edit = b'# Said of a hint.\n#: b.py\nmsgid "100% sure"\nmsgstr "100 % sicher"'
    edited = begun.replace(b'#: b.py\nmsgid "100% sure"\nmsgstr ""', edit)
    assert edited != begun
    path.write_bytes(edited)
    project.run("update")
    assert path.read_bytes() == edited
    assert_msgfmt_takes(path)


@pytest.mark.parametrize(
    ("language", "examples"),
    [
        ("pl", [[1], [2, 4, 22], [0, 5, 12, 112]]),
        ("ru", [[1, 21, 101], [2, 34], [0, 5, 11, 111]]),
        ("ar", [[0], [1], [2], [3, 110], [11, 199], [100, 102]]),
        ("fr", [[0, 1], [1_000_000], [2, 1000]]),
        ("ja", [[0, 1, 2]]),
    ],
)
def test_a_new_language_has_its_own_plural_forms(project, monkeypatch, language, examples):
    """`examples` has some counts for each form, from the language's grammar."""
    monkeypatch.setattr("tools.words.__main__.LANGUAGES", ("en", language))
    project.write("cells.py", 'say_for(n, "{count} cell", "{count} cells")')
    project.run("update")
    forms = tuple(f"{{count}} in form {place}" for place in range(len(examples)))
    project.translate(language, CELLS[0], forms)
    assert project.faults() == []
    path = project.catalogues / f"{language}.po"
    assert_msgfmt_takes(path)

    path.write_bytes(path.read_bytes().replace(b"#: cells.py", b"#: cells.js cells.py"))
    for_python, for_browsers = compiled(project, language)
    category_of = Locale(language).plural_form  # CLDR's, as `Intl.PluralRules` gives it
    for form, counts in zip(forms, examples, strict=True):
        for count in counts:
            assert for_python.ngettext(*CELLS, count) == form
            assert for_browsers[CELLS[0]][category_of(count)] == form
    assert category_of(1.5) in for_browsers[CELLS[0]]


def test_each_side_gets_its_own_finished_messages(project):
    (project.catalogues / "de.po").write_text(
        """
        msgid ""
        msgstr "Language: de\\nContent-Type: text/plain; charset=utf-8\\n"

        #: a.py
        msgid "Book"
        msgstr "Buch"

        #: a.js
        msgctxt "a verb"
        msgid "Play <b>{name}</b>"
        msgstr "<b>{name}</b> spielen"

        #: a.js a.py
        #, fuzzy
        msgid "Hint"
        msgstr "Wink"

        #: a.js a.py
        msgid "Sea"
        msgstr ""
        """
    )
    for_python, for_browsers = compiled(project, "de")
    assert [*map(for_python.gettext, ("Book", "Hint", "Sea"))] == ["Buch", "Hint", "Sea"]
    assert for_python.pgettext("a verb", "Play <b>{name}</b>") == "Play <b>{name}</b>"
    assert for_browsers == {"a verb\x04Play <b>{name}</b>": "<b>{name}</b> spielen"}

    for_python, for_browsers = compiled(project, PSEUDO)
    assert for_python.gettext("Sea") == "Šéá"
    assert for_browsers["a verb\x04Play <b>{name}</b>"] == "Þłáý <b>{name}</b>"
