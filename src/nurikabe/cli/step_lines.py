"""Steps of deduction, as lines for a terminal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nurikabe.cli.output import Style
from nurikabe.words import ENGLISH

if TYPE_CHECKING:
    from nurikabe.deduce import Step

_WIDEST = 100
_NARROWEST = 30


def step_lines(step: Step, label: str, style: Style) -> list[str]:
    """The step after its label. A trial is spelt out, with each branch's steps set in under it."""
    name = style.dim(f"[{step.technique if step.language == ENGLISH else step.title}]")
    indent = " " * len(label)
    lines = []
    if not step.branches:
        lines.append(wrapped(f"{step.text} {name}", label, style))
    for branch in step.branches:
        first = not lines
        lines.append(wrapped(f"{branch.text} {name}" if first else branch.text, label, style))
        label = indent
        for each in branch.steps:
            lines += step_lines(each, f"{indent}- ", style)
        if branch.contradiction:
            lines.append(wrapped(branch.contradiction.text, f"{indent}! ", style))
    if step.branches:
        lines.append(wrapped(step.verdict, indent, style))
    return lines


def wrapped(text: str, label: str, style: Style) -> str:
    """Wrapped under its label in a terminal; one line in a pipe."""
    if not style.columns:
        return label + text
    from wcwidth import wrap  # Japanese has wide characters, and no spaces at which to break

    width = max(min(style.columns, _WIDEST), len(label) + _NARROWEST)
    indent = " " * len(label)
    return "\n".join(
        wrap(text, width, initial_indent=label, subsequent_indent=indent, break_on_hyphens=False)
    )
