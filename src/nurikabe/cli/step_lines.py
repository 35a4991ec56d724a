"""Steps of deduction, as lines for a terminal."""

from __future__ import annotations

import textwrap
from typing import TYPE_CHECKING

from nurikabe.cli.output import Style

if TYPE_CHECKING:
    from nurikabe.deduce import Step

_WIDEST = 100
_NARROWEST = 30


def step_lines(step: Step, label: str, style: Style) -> list[str]:
    """The step after its label. A trial is spelt out, with each branch's steps set in under it."""
    name = f"[{step.technique}]"
    indent = " " * len(label)
    lines = []
    if not step.branches:
        lines.append(paragraph(f"{step.text} {name}", label, style))
    for branch in step.branches:
        first = not lines
        lines.append(paragraph(f"{branch.text} {name}" if first else branch.text, label, style))
        label = indent
        for each in branch.steps:
            lines += step_lines(each, f"{indent}- ", style)
        if branch.contradiction:
            lines.append(paragraph(branch.contradiction.text, f"{indent}! ", style))
    if step.branches:
        lines.append(paragraph(step.verdict, indent, style))
    lines[0] = lines[0].replace(name, style.dim(name))
    return lines


def paragraph(text: str, label: str, style: Style) -> str:
    """Wrapped under its label in a terminal; one line in a pipe."""
    if not style.columns:
        return label + text
    width = max(min(style.columns, _WIDEST), len(label) + _NARROWEST)
    return textwrap.fill(
        text,
        width,
        initial_indent=label,
        subsequent_indent=" " * len(label),
        break_on_hyphens=False,
    )
