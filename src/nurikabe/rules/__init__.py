"""The rule checker. It shares no code with any solver, so that it can judge their answers."""

from nurikabe.rules.checker import Rule, broken_rules
from nurikabe.rules.violations import Violation, check, verified

__all__ = ["Rule", "Violation", "broken_rules", "check", "verified"]
