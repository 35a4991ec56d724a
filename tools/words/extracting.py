"""Finds the messages in the source.

Each language's own parser reads it, since Babel's scanners miss a call inside another's slots.
"""

from __future__ import annotations

import ast
import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog

from tools.words.compiling import STORED_NAME

_CONSTANTS = ("later", "stored_name")
# What each function's leading arguments are.
_ROLES = {
    **dict.fromkeys(("say", "sayWith", *_CONSTANTS), ("message",)),
    **dict.fromkeys(("say_for", "sayFor"), ("count", "message", "plural")),
    **dict.fromkeys(("say_as", "sayAs"), ("context", "message")),
}
_ANY_CALL = re.compile(rf"\b(?:{'|'.join(_ROLES)})\(")


class Call(NamedTuple):
    path: str
    line: int
    name: str
    texts: list[str | None]
    """Each argument, where it is a literal."""
    slots: list[str] | None
    """Those that it fills; None if that cannot be told."""


def slots_in(text: str) -> set[str]:
    """Each `{name}`, and each `<name>` that is closed."""
    tags = re.findall(r"<(\w+)>.*?</\1>", text)
    return {*re.findall(r"\{(\w*)[^}]*\}", text), *(f"<{tag}>" for tag in tags)}


def extract(source: Path) -> tuple[Catalog, list[str]]:
    """The messages under `source`, and the calls that are at fault."""
    template, faults = Catalog(), []
    for call in (*_in_python(_calling(source, "py")), *_in_scripts(_calling(source, "js"))):
        roles = [role for role in _ROLES[call.name] if role != "count"]
        given = dict(zip(_ROLES[call.name], call.texts, strict=False))
        texts = {role: text for role in roles if (text := given.get(role))}
        place = f"{call.path}:{call.line}"
        if len(texts) < len(roles):
            faults.append(f"{place}: the message of {call.name} is no literal")
            continue
        message, plural, context = texts["message"], texts.get("plural"), texts.get("context")
        if call.slots is not None and call.name not in _CONSTANTS:
            needed = {name.strip("<>") for name in slots_in(f"{message} {plural}")}
            if unfilled := needed - {*call.slots, *(["count"] if plural else [])}:
                faults.append(f"{place}: nothing fills {', '.join(sorted(unfilled))}")
        key = (message, plural) if plural else message
        if (earlier := template.get(message, context)) and earlier.id != key:
            faults.append(f"{place}: {message!r} has another plural, or none, elsewhere")
        path = Path(call.path).relative_to(source).as_posix()
        notes = [STORED_NAME] if call.name == "stored_name" else []
        template.add(key, locations=[(path, 0)], auto_comments=notes, context=context)
    return template, faults


def _calling(source: Path, suffix: str) -> list[Path]:
    files = sorted(source.rglob(f"*.{suffix}"))
    return [path for path in files if _ANY_CALL.search(path.read_text(encoding="utf-8"))]


def _in_python(files: list[Path]) -> Iterator[Call]:
    for path in files:
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name(name), arguments, keywords) if name in _ROLES:
                    slots = [each.arg for each in keywords if each.arg]
                    told = slots if len(slots) == len(keywords) else None
                    yield Call(str(path), node.lineno, name, [*map(_literal, arguments)], told)


def _literal(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _in_scripts(files: list[Path]) -> list[Call]:
    if not files:  # loading TypeScript takes most of a second
        return []
    command = ["node", Path(__file__).with_name("scripts.js"), *files]
    printed = subprocess.check_output([*map(str, command)], input=json.dumps([*_ROLES]).encode())
    return [Call(**call) for call in json.loads(printed)]
