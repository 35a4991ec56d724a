"""Breaks text into lines: at spaces and hyphens, and in Japanese or Chinese between characters."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator

from nurikabe.render.titles import UNSPACED, clusters

Measure = Callable[[str], float]

# Kinsoku: closing marks, stops, small kana and marks of length or repetition start no line.
_NEVER_FIRST = (
    "、。，．・：；！？）」』】〕〉》］｝〜～…‥々ゝゞヽヾー％”’)!?,.:;"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ\u3000\ufe00-\ufe0f\U000e0100-\U000e01ef"
)
_NEVER_LAST = "（「『【〔〈《［｛“‘(第"
_BETWEEN_WORDS = re.compile(
    rf"(?<= )(?=[^ ])|(?<=[^\W\d]{{2}}-)(?=[^\W\d]{{2}})"
    # A sentence's last character is not left alone on a line.
    rf"|(?<=[{UNSPACED}])(?<![{_NEVER_LAST}])(?=[^ {_NEVER_FIRST}])(?!.。)"
    # Not after a digit, as a number or a cell's name belongs with its counter or particle.
    rf"|(?<=[^ \d{UNSPACED}{_NEVER_LAST}])(?=[{UNSPACED}])(?![{_NEVER_FIRST}])"
)
_BETWEEN_CLAUSES = re.compile(rf"(?<=[ 、。！？\u3000])(?=[^ {_NEVER_FIRST}])|(?<=[^（])(?=（)")


def wrapped(text: str, width: float, measure: Measure) -> list[str]:
    """Each line is as full as it can be. A word is split only if it is wider than a line."""
    return _filled(_measured(_BETWEEN_WORDS.split(text), width, measure), width, measure(" "))


def balanced(text: str, width: float, measure: Measure) -> list[str]:
    """As many lines as `wrapped` gives, but about equally long, as centred text should be."""
    count, space = len(wrapped(text, width, measure)), measure(" ")
    for breaks in (_BETWEEN_CLAUSES, _BETWEEN_WORDS):
        pieces = breaks.split(text)
        is_whole = all(measure(piece.rstrip(" ")) <= width for piece in pieces)
        words = list(_measured(pieces, width, measure))
        if is_whole and len(_filled(words, width, space)) == count:
            break
    too_narrow = 0.0
    while width - too_narrow > 1:
        middle = (too_narrow + width) / 2
        if len(_filled(words, middle, space)) > count:
            too_narrow = middle
        else:
            width = middle
    return _filled(words, width, space)


def splits_a_word(text: str, width: float, measure: Measure) -> bool:
    return any(measure(word.rstrip(" ")) > width for word in _BETWEEN_WORDS.split(text))


def _measured(words: list[str], width: float, measure: Measure) -> Iterator[tuple[str, float]]:
    for word in words:
        if (length := measure(word)) <= width or measure(word.rstrip(" ")) <= width:
            yield word, length
            continue
        letters: list[str] = []
        for letter in clusters(word):
            if letters and letter in f" {_NEVER_FIRST}" and measure(letters[-1] + letter) < width:
                letters[-1] += letter
            else:
                letters.append(letter)
        yield from ((letter, measure(letter)) for letter in letters)


def _filled(words: Iterable[tuple[str, float]], width: float, space: float) -> list[str]:
    lines: list[str] = []
    used = 0.0
    for word, length in words:
        if not lines or used + length - space * word.endswith(" ") > width:
            lines.append("")
            used = 0.0
        lines[-1] += word
        used += length
    return [line.rstrip(" ") for line in lines if line.strip(" ")]
