"""A made-up project, in which the tools of `tools.words` are run as a translator runs them."""

import io
from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from click.testing import CliRunner

from tools.words.__main__ import main
from tools.words.updating import write_catalogue


class Project:
    source = Path("src/nurikabe")
    catalogues = source / "words" / "catalogues"
    for_browsers = source / "client" / "static" / "words"

    def write(self, name, code):
        (self.source / name).write_text(code, encoding="utf-8")

    def run(self, action):
        return CliRunner().invoke(main, [action], catch_exceptions=False)

    def faults(self):
        """What the check prints, without the file of each."""
        result = self.run("check")
        lines = result.stderr.splitlines()
        assert result.exit_code == bool(lines)
        return [line.split(": ", 1)[1] for line in lines]

    def translate(self, language, english, translation, context=None, flags=()):
        path = self.catalogues / f"{language}.po"
        catalogue = read_po(io.BytesIO(path.read_bytes()))
        message = catalogue.get(english, context)
        message.string = translation
        message.flags.update(flags)
        write_catalogue(path, catalogue)


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Its only language besides English is German."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tools.words.__main__.LANGUAGES", ("en", "de"))
    Project.catalogues.mkdir(parents=True)
    Project.for_browsers.parent.mkdir(parents=True)
    return Project()
