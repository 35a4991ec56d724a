"""How many are playing, and so how long a browser should gather strokes between its saves."""

from __future__ import annotations

import random
from collections.abc import Hashable
from typing import Final

SAVES_A_SECOND: Final = 250
"""What a crowd is asked to keep to. A save of several strokes costs little more than one."""
SMALLEST_CROWD: Final = 200
LONGEST_GAP_MS: Final = 6000
_SPREAD = (0.5, 1.5)  # or those who came back together, as after a restart, would stay in step
_COUNTING_MS = 5000


class Crowd:
    def __init__(self) -> None:
        self._seen: set[Hashable] = set()
        self._since = 0
        self._counted = 0

    def gap_ms(self, visitor: Hashable, now: int) -> int:
        """For a visitor who has just saved."""
        if not 0 <= now - self._since < _COUNTING_MS:
            self._counted = len(self._seen) if now - self._since < 2 * _COUNTING_MS else 0
            self._seen, self._since = set(), now
        self._seen.add(visitor)
        players = max(self._counted, len(self._seen))
        if players < SMALLEST_CROWD:
            return 0
        gap = min(1000 * players / SAVES_A_SECOND, LONGEST_GAP_MS / _SPREAD[1])
        return round(gap * random.uniform(*_SPREAD))
