"""The rule checker. It shares no code with any solver, so that it can judge their answers."""

from nurikabe.rules.violations import Rule, Violation, check

__all__ = ["Rule", "Violation", "check"]
