"""The small convolutional network that names a cell's ink. `tools/digits` makes its weights."""

from __future__ import annotations

from functools import cache
from importlib.resources import files
from typing import Final

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from nurikabe.formats.pictures.arrays import Array

LAST_SIGNS: Final = (*"0123456789?", "blank", "dot", "cross", "shading", "other")
"""A number's last digit, or what else the cell holds."""
LEADING_SIGNS: Final = ("", *"0123456789")
"""The digit for its tens, and that for its hundreds."""
CONVOLUTIONS: Final = ((16, True), (32, True), (48, False), (64, True))
"""Each layer's channels, and whether it then halves the picture."""
WEIGHTS: Final = "network.npz"

_BATCH = 64  # bounds the memory
_LEAST_CHANCE = 0.002


def guesses(patches: list[Array]) -> list[dict[str, float]]:
    """For each patch, what it may be, with the chances, likeliest first."""
    found: list[dict[str, float]] = []
    for start in range(0, len(patches), _BATCH):
        scores = _scores(np.stack(patches[start : start + _BATCH]))
        heads = np.split(scores, [len(LAST_SIGNS), len(LAST_SIGNS) + len(LEADING_SIGNS)], axis=1)
        found += map(_spelt, *map(_chances, heads))
    return found


@cache
def _weights() -> dict[str, Array]:
    with files(__package__).joinpath(WEIGHTS).open("rb") as file, np.load(file) as stored:
        return {name: stored[name].astype(np.float32) for name in stored}


def _scores(patches: Array) -> Array:
    weights = _weights()

    def through(layer: int, inputs: Array) -> Array:
        outputs: Array = inputs @ weights[f"weights{layer}"] + weights[f"biases{layer}"]
        return outputs

    values = patches[..., None]
    for layer, (channels, halves) in enumerate(CONVOLUTIONS):
        count, side = values.shape[:2]
        padded = np.pad(values, ((0, 0), (1, 1), (1, 1), (0, 0)))
        windows = sliding_window_view(padded, (3, 3), axis=(1, 2)).reshape(count * side * side, -1)
        values = through(layer, windows).clip(min=0).reshape(count, side, side, channels)
        if halves:
            values = values.reshape(count, side // 2, 2, side // 2, 2, channels).max(axis=(2, 4))
    hidden = through(len(CONVOLUTIONS), values.transpose(0, 3, 1, 2).reshape(len(patches), -1))
    return through(len(CONVOLUTIONS) + 1, hidden.clip(min=0))


def _chances(scores: Array) -> Array:
    powers = np.exp(scores - scores.max(axis=1, keepdims=True))
    chances: Array = powers / powers.sum(axis=1, keepdims=True)
    return chances


def _spelt(last: Array, tens: Array, hundreds: Array) -> dict[str, float]:
    def likely(signs: tuple[str, ...], chances: Array) -> list[tuple[str, float]]:
        return [(signs[at], float(chances[at])) for at in np.flatnonzero(chances > _LEAST_CHANCE)]

    leading = [
        (first + second, one * other)
        for first, one in likely(LEADING_SIGNS, hundreds)
        for second, other in likely(LEADING_SIGNS, tens)
    ]
    found: dict[str, float] = {}
    for sign, chance in likely(LAST_SIGNS, last):
        for start, share in leading if sign.isdigit() else [("", 1.0)]:
            text = start + sign
            if text.startswith("0"):  # some programs write a lone 0 in every empty cell
                text = "other" if start else "blank"
            found[text] = found.get(text, 0) + chance * share
    return dict(sorted(found.items(), key=lambda guess: -guess[1]))
