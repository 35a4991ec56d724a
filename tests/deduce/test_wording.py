"""Every message is a whole sentence with named slots, so that it can be translated."""

import ast
from importlib.resources import files
from string import Formatter

import pytest

from nurikabe.deduce.wording.phrases import any_of, named

DEDUCE = files("nurikabe.deduce")
MODULES = [
    *(DEDUCE / f"{name}.py" for name in ("steps", "telling", "explaining", "grading")),
    *sorted((DEDUCE / "catalogue").glob("*.py")),
    *sorted(set((DEDUCE / "wording").glob("*.py")) - {DEDUCE / "wording" / "phrases.py"}),
]


def templates(tree):
    for call in ast.walk(tree):
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("say", "say_for"):
            yield from call.args[call.func.id == "say_for" :]


def glued(source):
    """The text in a module that is not a whole sentence, or not said through `say`."""
    tree = ast.parse(source)
    whole = {each.value for each in ast.walk(tree) if isinstance(each, ast.Expr)}  # docstrings
    for each in ast.walk(tree):
        name = ast.unparse(each.targets[0]) if isinstance(each, ast.Assign) else ""
        if name == "_json_keys":
            whole.add(each.value)
        elif getattr(each, "arg", "") in ("title", "description"):
            whole.update(each.value.args)  # of `later`
    for template in templates(tree):
        text = template.value if isinstance(template, ast.Constant) else ""
        slots = [name for _, name, _, _ in Formatter().parse(text) if name is not None]
        opens = text[:1].isupper() or text.startswith("{")
        if opens and text.endswith(".") and all(map(str.isidentifier, slots)):
            whole.add(template)
        else:
            yield ast.unparse(template)
    for each in ast.walk(tree):
        words = isinstance(each, ast.Constant) and isinstance(each.value, str) and " " in each.value
        if isinstance(each, ast.JoinedStr) or (words and each not in whole):
            yield ast.unparse(each)


@pytest.mark.parametrize("module", MODULES, ids=lambda path: path.stem)
def test_no_message_is_glued_from_fragments(module):
    assert list(glued(module.read_text(encoding="utf-8"))) == []


@pytest.mark.parametrize(
    "source",
    [
        'x = f"So {cell} is sea."',
        'x = "So " + cell',
        'say("so {cell} is sea", cell=cell)',
        'say("So {} is sea.")',
        'say("So {cell} {verb}.", verb="is sea")',
        "say(sentence)",
    ],
)
def test_glue_is_noticed(source):
    assert list(glued(source))


def test_a_long_list_is_cut_short_without_words():
    cells = [(0, col) for col in range(40)]
    assert (named(cells[:3]), any_of(cells[:2])) == ("A1, B1 and C1", "A1 or B1")
    assert named(cells).endswith("AB1, AC1, … (+11)")
