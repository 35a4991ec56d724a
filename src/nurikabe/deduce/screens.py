"""How long an argument is for a player, who reads one idea to a screen.

The browser's `learn/frames.js` does the cutting that is counted here.
"""

from __future__ import annotations

from collections.abc import Sequence

from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.telling import grouped

MOST_SCREENS = 6


def as_told(findings: Sequence[Finding]) -> list[Finding]:
    """An argument's steps, with those before its last grouped as a reader sees them."""
    return [*grouped(findings[:-1]), *findings[-1:]]


def screens_of_hint(findings: Sequence[Finding]) -> int:
    """Where to look, which technique, and why. A trial's opening can serve for the first two."""
    return (0 if findings[0].chains else 2) + screens_of_argument(findings)


def screens_of_argument(findings: Sequence[Finding]) -> int:
    return sum(map(_screens_of_step, as_told(findings)))


def _screens_of_step(finding: Finding) -> int:
    """A trial has its opening, each consequence and broken rule, and its verdict.

    Where there is one branch, the verdict follows the broken rule on the same screen.
    """
    branches = sum(
        sum(map(_screens_of_step, grouped(chain.findings))) + bool(chain.broken)
        for chain in finding.chains
    )
    return 1 + branches + (len(finding.chains) > 1)
