"""Trains the network on cells that it draws, and writes the weights into the package.

It needs PyTorch, and Debian's `apt-get` for the fonts.
"""

import argparse
import random
from itertools import accumulate
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from torch import nn

from nurikabe.formats.pictures import network
from nurikabe.formats.pictures.arrays import Array
from nurikabe.formats.pictures.network import CONVOLUTIONS, LAST_SIGNS, LEADING_SIGNS
from nurikabe.formats.pictures.patches import PATCH, ink_of
from tools.digits import typefaces
from tools.digits.cells import draw_cell

_HEADS = [len(LAST_SIGNS), len(LEADING_SIGNS), len(LEADING_SIGNS)]
_HIDDEN = 96
_BATCH = 128


def examples(count: int, packages: list[str], seed: int) -> tuple[Array, Array]:
    """Patches, and for each the right answer of each head."""
    chance, families = random.Random(seed), typefaces.families(packages)
    weights = list(accumulate(len(family) ** 0.5 for family in families))
    patches = np.empty((count, 1, PATCH, PATCH), np.float16)
    answers: list[list[int]] = []
    while len(answers) < count:
        cell, text = draw_cell(
            chance, chance.choice(chance.choices(families, cum_weights=weights)[0])
        )
        if ink := ink_of(cell):
            patches[len(answers)] = ink.patch
            signs = [*reversed(text), "", ""] if text.isdigit() else [text, "", ""]
            answers.append([LAST_SIGNS.index(signs[0]), *map(LEADING_SIGNS.index, signs[1:3])])
    return patches, np.array(answers)


def untrained() -> Any:
    layers, before, side = [], 1, PATCH
    for channels, halves in CONVOLUTIONS:
        layers += [nn.Conv2d(before, channels, 3, padding=1), nn.BatchNorm2d(channels)]
        layers += [nn.MaxPool2d(2)] * halves + [nn.ReLU()]
        before, side = channels, side // (1 + halves)
    layers += [nn.Flatten(), nn.Linear(before * side * side, _HIDDEN), nn.BatchNorm1d(_HIDDEN)]
    layers += [nn.ReLU(), nn.Linear(_HIDDEN, sum(_HEADS))]
    return nn.Sequential(*layers).to(memory_format=torch.channels_last)


def train(model: Any, patches: Array, answers: Array, rounds: int) -> None:
    steps = len(patches) // _BATCH
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, total_steps=rounds * steps)
    for number in range(1, rounds + 1):
        total = 0.0
        for batch in torch.randperm(len(patches))[: steps * _BATCH].view(steps, _BATCH).numpy():
            with torch.autocast("cpu", torch.bfloat16):
                scores = model(torch.from_numpy(patches[batch]).float())
            heads = zip(scores.float().split(_HEADS, 1), answers[batch].T, strict=True)
            loss: Any = sum(
                nn.functional.cross_entropy(got, torch.tensor(due)) for got, due in heads
            )
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"round {number}: loss {total / steps:.4f}", flush=True)


def save(model: Any, path: Path) -> None:
    """Each normalisation is folded into the layer before it."""
    layers = list(model.eval())
    stored: dict[str, Any] = {}
    for layer, after in zip(layers, [*layers[1:], None], strict=True):
        if isinstance(after, nn.BatchNorm2d):
            layer = nn.utils.fuse_conv_bn_eval(layer, after)
        elif isinstance(after, nn.BatchNorm1d):
            layer = nn.utils.fuse_linear_bn_eval(layer, after)
        if isinstance(layer, nn.Conv2d | nn.Linear):
            number = len(stored) // 2
            stored[f"weights{number}"] = layer.weight.detach().flatten(1).T.half().numpy()
            stored[f"biases{number}"] = layer.bias.detach().half().numpy()
    np.savez_compressed(path, **stored)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cells", type=int, default=300_000)
    parser.add_argument("--rounds", type=int, default=4)
    options = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    model = untrained()
    train(model, *examples(options.cells, typefaces.TRAINING, seed=0), options.rounds)
    save(model, Path(network.__file__).with_name(network.WEIGHTS))


if __name__ == "__main__":
    main()
