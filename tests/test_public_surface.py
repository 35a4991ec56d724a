"""Pins what programs may rely on. Run this file to rewrite the list after a deliberate addition."""

import dataclasses
import inspect
import pkgutil
import re
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import click
from support.observed import observed

from nurikabe.cli import main

ROOT = Path(__file__).parents[1]
PINNED = ROOT / "tests" / "fixtures" / "public_surface.txt"
PACKAGES = ["", ".algox", ".deduce", ".formats", ".generator", ".render", ".workbench"]


def parameters(name, function):
    """A line each, so that a new parameter adds a line and changes none."""
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        where = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else place
        need = "required" if parameter.default is parameter.empty else "optional"
        yield f"python {name}({where}: {parameter.name}, {need})"


def members(name, cls):
    fields = dataclasses.fields(cls) if dataclasses.is_dataclass(cls) else ()
    for member in {*vars(cls), *(field.name for field in fields)}:
        if not member.startswith("_"):
            yield f"python {name}.{member}"
            if callable(method := getattr(cls, member, None)):
                yield from parameters(f"{name}.{member}", method)


def library():
    described = []
    for package in (import_module(f"nurikabe{suffix}") for suffix in PACKAGES):
        for export in package.__all__:
            name, thing = f"{package.__name__}.{export}", getattr(package, export)
            yield f"python {name}"
            if thing in described:
                continue
            described.append(thing)
            if inspect.isclass(thing):
                yield from members(name, thing)
            if inspect.isfunction(thing.__init__ if inspect.isclass(thing) else thing):
                yield from parameters(name, thing)


def commands():
    context = click.Context(main)
    for name in main.list_commands(context):
        yield from flags(name, main.get_command(context, name))


def flags(name, command):
    yield f"command {name}"
    for parameter in command.params:
        for flag in parameter.opts + parameter.secondary_opts:
            yield f"command {name} {flag}"
        for choice in getattr(parameter.type, "choices", ()):
            yield f"command {name} {parameter.opts[0]} {choice}"
    for inner, subcommand in getattr(command, "commands", {}).items():
        yield from flags(f"{name} {inner}", subcommand)


def import_paths():
    """Those that the manual names, and those that it once did."""
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    text = "".join(page.read_text("utf-8") for page in pages if page.name != "architecture.md")
    paths = {*re.findall(r"\bnurikabe(?:\.\w+)+", text)}
    for module, names in re.findall(r"from (nurikabe\S*) import (.+)", text):
        paths |= {f"{module}.{name}" for name in names.split(", ")}
    for path in paths | {*re.findall(r"^import (.+)", PINNED.read_text(), re.MULTILINE)}:
        with suppress(ImportError, AttributeError):  # such as nurikabe.sqlite3, which is a file
            pkgutil.resolve_name(path)
            yield f"import {path}"


def surface():
    return {*library(), *commands(), *import_paths(), *observed()}


def test_nothing_public_is_lost_or_added_by_accident():
    pinned, found = set(PINNED.read_text().splitlines()), surface()
    assert pinned - found == set(), "these were promised to users"
    assert found - pinned == set(), "new public names: run this file to pin them"


if __name__ == "__main__":
    PINNED.write_text("".join(f"{line}\n" for line in sorted(surface())))
