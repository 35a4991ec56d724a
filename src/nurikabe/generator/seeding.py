"""Seeds: fresh ones, those of a batch, and the random state that each gives."""

from __future__ import annotations

import operator
import secrets
from collections.abc import Iterator
from hashlib import sha256

from nurikabe.model import InputError
from nurikabe.native.random_source import RandomSource

SEED_LIMIT = 2**53  # seeds that we choose survive a JSON reader that has only doubles


def first_seed(seed: int | None) -> int:
    """The seed that was given, or else a fresh one."""
    try:
        return secrets.randbelow(SEED_LIMIT) if seed is None else operator.index(seed)
    except TypeError:
        raise InputError(f"a seed is a whole number, not {seed!r}") from None


def nth_seed(first: int, number: int) -> int:
    """A batch's seeds are not consecutive, so that the batches of 1 and 2 share no puzzle."""
    return _scramble(first, f"batch {number}") % SEED_LIMIT if number else first


def seeds(seed: int | None, count: int) -> Iterator[int]:
    """The seeds of a batch: `seed` itself (a fresh one for None), then others that it decides."""
    first = first_seed(seed)
    return (nth_seed(first, number) for number in range(count))


def random_for(seed: int, purpose: str) -> RandomSource:
    return RandomSource(_scramble(seed, purpose))


def _scramble(seed: int, purpose: str) -> int:
    """64 bits that depend on all of a seed of any size, and tell nothing about it."""
    return int.from_bytes(sha256(f"{purpose}:{seed:x}".encode()).digest()[:8], "big")
