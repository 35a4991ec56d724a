"""Draws one cell at a time, as screens, presses, pencils and cameras would leave it."""

import random
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from nurikabe.formats.pictures.arrays import Array
from nurikabe.formats.pictures.patches import CELL

_SIDE, _MARGIN = 96, 16  # as drawn, before it is worn
_CANVAS = _SIDE + 2 * _MARGIN
_MIDDLE = _CANVAS // 2
_LETTERS = "ACDEFHKLMNPRTUVWYacdefhkmnprtuvwy#%&@$"  # none that passes for a digit
_GRAIN = np.random.default_rng(0).standard_normal(1 << 20, np.float32)
_KINDS = {
    "digit": 44, "two": 20, "three": 2.5, "?": 4, "blank": 16, "dot": 7, "cross": 3, "shading": 4,
    "other": 7.5,
}  # fmt: skip


def draw_cell(chance: random.Random, font: Path) -> tuple[Array, str]:
    """A grey cell, and what it holds."""
    (kind,) = chance.choices(list(_KINDS), list(_KINDS.values()))
    ink = np.zeros((_CANVAS, _CANVAS), np.uint8)
    text = _text_of(kind, chance)
    if text[0] in "0123456789?":
        _place(ink, _lettering(text, font, chance), chance)
    else:
        _SIGNS[text](ink, font, chance)
    is_small = kind not in ("blank", "cross", "shading", "other") and ink.any(axis=1).sum() < 30
    return _worn(_printed(ink, text, chance), chance, 40 if is_small else 14), text


def _text_of(kind: str, chance: random.Random) -> str:
    if kind == "digit":
        return chance.choice("1112233445566778899" + "0")
    if kind == "two":
        return str(chance.randint(10, chance.choice((19, 39, 99))))
    if kind == "three":
        return str(chance.randint(100, chance.choice((199, 999))))
    return kind


@cache
def _face(font: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font, 72, layout_engine=ImageFont.Layout.BASIC)


@cache
def _glyph(sign: str, font: Path) -> Array:
    """On a common baseline, and cut to its own width."""
    image = Image.new("L", (140, 140))
    ImageDraw.Draw(image).text((30, 100), sign, 255, _face(font), anchor="ls")
    pixels = np.asarray(image)
    left, _, width, _ = cv2.boundingRect(pixels)
    return pixels[:, left : left + max(width, 1)].copy()


def _lettering(text: str, font: Path, chance: random.Random) -> Array:
    parts = []
    for sign in text:
        gap = chance.randint(1, 10) + chance.randint(0, 9) * ("1" in text)
        parts += [_glyph(sign, font), np.zeros((140, gap), np.uint8)]
    line = np.hstack(parts)
    if chance.random() < 0.15:
        line = cv2.dilate(line, np.ones((3, 3), np.uint8))
    left, top, width, height = cv2.boundingRect(line)
    return line[top : top + max(height, 1), left : left + max(width, 1)]


def _place(ink: Array, sign: Array, chance: random.Random) -> None:
    height = _SIDE * chance.triangular(0.13, 0.8, 0.5)
    width = height * sign.shape[1] / sign.shape[0] * chance.triangular(0.7, 1.25, 1)
    if width > (room := _SIDE * chance.uniform(0.7, 0.92)):
        height, width = height * (room / width) ** chance.uniform(0.3, 1), room
    size = max(2, round(width)), max(2, round(height))
    is_astray = chance.random() < 0.12
    left, top = (
        round(
            _MIDDLE
            - extent / 2
            + (chance.choice((-1, 1, chance.uniform(-1, 1))) if is_astray else 0) * free
        )
        for extent, free in ((each, max(0, (_SIDE * 0.84 - each) / 2)) for each in size)
    )
    scaled = cv2.resize(np.ascontiguousarray(sign), size, interpolation=cv2.INTER_AREA)
    ink[top : top + size[1], left : left + size[0]] = scaled


def _near_middle(chance: random.Random, spread: float) -> tuple[int, int]:
    return round(chance.gauss(_MIDDLE, spread)), round(chance.gauss(_MIDDLE, spread))


def _blank(ink: Array, font: Path, chance: random.Random) -> None:
    """Faint traces: the other side of the page, a crease, or a neighbour's pencil."""
    trace = chance.random()
    if trace < 0.15:
        _place(ink, _lettering(chance.choice(_LETTERS), font, chance)[:, ::-1], chance)
        ink //= 9
    elif trace < 0.35:
        x, y = _near_middle(chance, 25)
        dx, dy = chance.randint(-200, 200), chance.randint(-200, 200)
        ends = (x - 9 * dx, y - 9 * dy), (x + 9 * dx, y + 9 * dy)
        cv2.line(ink, *ends, chance.randint(20, 90), chance.randint(1, 4), cv2.LINE_AA)
    elif trace < 0.55:
        for _ in range(chance.randint(1, 8)):
            y = chance.randint(_MARGIN, _MARGIN + _SIDE)
            end = chance.randint(_MARGIN + 5, _MARGIN + 24), y + chance.randint(-15, 15)
            cv2.line(ink, (0, y), end, 200, chance.randint(1, 4), cv2.LINE_AA)
        ink[:] = np.rot90(ink, chance.randrange(4)).copy()


def _dot(ink: Array, font: Path, chance: random.Random) -> None:
    (x, y), radius = _near_middle(chance, chance.choice((1, 6))), chance.randint(3, 20)
    shape = chance.random()
    if shape > 0.85:
        cv2.circle(ink, (x, y), radius + 4, 255, chance.randint(1, 4), cv2.LINE_AA)
    elif shape < 0.25:
        radius = min(radius, 14)
        cv2.rectangle(ink, (x - radius, y - radius), (x + radius, y + radius), 255, -1)
    else:
        axes = radius, round(radius * chance.uniform(0.7, 1)) if shape < 0.5 else radius
        cv2.ellipse(ink, (x, y), axes, chance.uniform(0, 180), 0, 360, 255, -1, cv2.LINE_AA)


def _cross(ink: Array, font: Path, chance: random.Random) -> None:
    (x, y), reach, width = _near_middle(chance, 2), chance.randint(8, 42), chance.randint(2, 7)
    shake = chance.choice((0, reach // 5))
    for slope in (-1, 1):
        start, end = (
            (x + way * reach + chance.randint(-shake, shake), y + way * slope * reach)
            for way in (-1, 1)
        )
        cv2.line(ink, start, end, 255, min(width, reach // 3), cv2.LINE_AA)


def _shading(ink: Array, font: Path, chance: random.Random) -> None:
    """A pencil's scribble, or a blot that does not fill the cell."""
    shape, reach = chance.random(), chance.randint(28, 46)
    if shape < 0.12:
        cv2.rectangle(ink, (_MIDDLE - reach,) * 2, (_MIDDLE + reach,) * 2, 255, -1)
    elif shape < 0.24:
        cv2.circle(ink, (_MIDDLE, _MIDDLE), reach, 255, -1, cv2.LINE_AA)
    else:
        count, slant = chance.randint(7, 26), chance.uniform(-0.9, 0.9)
        across = np.linspace(-reach, reach, count) + [chance.gauss(0, 2) for _ in range(count)]
        along = np.array([(-1) ** at * reach * chance.uniform(0.7, 1.1) for at in range(count)])
        points = np.c_[(across + slant * along).clip(-reach - 4, reach + 4), along] + _MIDDLE
        path = points[:, :: chance.choice((1, -1))].astype(np.int32)
        cv2.polylines(ink, [path], False, 255, chance.randint(2, 7), cv2.LINE_AA)


def _other(ink: Array, font: Path, chance: random.Random) -> None:
    """A letter, a mouse's pointer, or a digit on its side, which tells of a turned picture."""
    shape = chance.random()
    if shape < 0.3:
        sign = _lettering(
            "".join(chance.choices(_LETTERS, k=chance.choice((1, 1, 2)))), font, chance
        )
    elif shape < 0.36:
        sign = np.zeros((80, 50), np.uint8)
        arrow = np.array([(2, 2), (2, 66), (17, 52), (28, 77), (38, 72), (28, 48), (47, 48)])
        cv2.polylines(sign, [arrow], True, 255, 4)
        if chance.random() < 0.5:
            cv2.fillPoly(sign, [arrow], 255)
    elif shape < 0.55:
        sign = np.rot90(_lettering(chance.choice("3347"), font, chance), 2)
    else:
        sign = np.rot90(_lettering(chance.choice("123456789"), font, chance), chance.choice((1, 3)))
    _place(ink, sign, chance)


_SIGNS = {"blank": _blank, "dot": _dot, "cross": _cross, "shading": _shading, "other": _other}


def _printed(ink: Array, text: str, chance: random.Random) -> Array:
    """The ink on its ground, between lines and neighbours."""
    ground = chance.uniform(110, 255) if chance.random() < 0.8 else chance.uniform(0, 110)
    pen = ground * chance.uniform(0, 0.65) if ground > 110 else chance.uniform(ground + 70, 255)
    cell = np.full(ink.shape, ground, np.float32)
    line = chance.choice((pen, pen, (pen + ground) / 2, chance.uniform(0, 255)))
    if chance.random() < 0.07 and text != "shading":  # a ring or a rounded tile around the sign
        if chance.random() < 0.5 and text[0].isdigit() and ink.any(axis=0).sum() < 50:
            cv2.circle(cell, (_MIDDLE, _MIDDLE), chance.randint(40, 47), line, 3, cv2.LINE_AA)
        else:
            cell[:] = line
            radius = chance.randint(6, 30)
            low, high = _MARGIN + 4 + radius, _MARGIN + _SIDE - 4 - radius
            for thickness in (-1, 2 * radius):
                cv2.rectangle(cell, (low, low), (high, high), ground, thickness)
    half = chance.choice((0, 1, 1, 1, 2, 2, 3, 4, 6))
    for side in (cell, cell[::-1], cell.T, cell.T[::-1]):
        if chance.random() < 0.2:
            side[:_MARGIN] = chance.uniform(0, 255)
        side[_MARGIN - half - 1 : _MARGIN + half + 4 * (chance.random() < 0.1)] = line
    printed: Array = cell + (pen - cell) * (ink.astype(np.float32) / 255)
    return printed


def _worn(cell: Array, chance: random.Random, least_pixels: int) -> Array:
    """Seen askew, in poor light and at a low resolution, and straightened again."""
    pixels = round(least_pixels * (_SIDE / least_pixels) ** chance.random())
    matrix = cv2.getRotationMatrix2D((_MIDDLE, _MIDDLE), chance.gauss(0, 2), chance.gauss(1, 0.03))
    matrix = matrix + np.array([(0, 0, chance.gauss(0, 2.5) - _MARGIN) for _ in "xy"])
    cell = cv2.warpAffine(cell, matrix, (_SIDE, _SIDE), borderMode=cv2.BORDER_REPLICATE)
    cell = cv2.resize(cell, (pixels, pixels), interpolation=cv2.INTER_AREA)
    if chance.random() < 0.55:
        cell = cv2.GaussianBlur(cell, (0, 0), chance.uniform(0.3, 0.4 + pixels / 45))
        ramp = np.arange(pixels, dtype=np.float32) * 2 / pixels - 1
        slope = (
            ramp * chance.gauss(0, 1) + ramp[:, None] * chance.gauss(0, 1) + chance.gauss(0, 0.7)
        )
        if chance.random() < 0.2:  # a shadow's edge
            cell = cell * (0.8 + chance.uniform(0, 0.2) * np.tanh(slope * chance.uniform(0.5, 5)))
        start = chance.randrange(len(_GRAIN) - cell.size)
        grain = _GRAIN[start : start + cell.size].reshape(cell.shape)
        cell = cell * (1 + 0.02 * slope) + grain * chance.uniform(0, 9)
    grey = cell.clip(0, 255).astype(np.uint8)
    if chance.random() < 0.05:  # a scan in black and white
        grey = cv2.threshold(grey, 0, 255, cv2.THRESH_OTSU)[1].astype(np.uint8)
    if chance.random() < 0.4:
        jpeg = cv2.imencode(".jpg", grey, [cv2.IMWRITE_JPEG_QUALITY, chance.randint(30, 90)])[1]
        grey = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE))
    return cv2.resize(grey, (CELL, CELL), interpolation=cv2.INTER_LINEAR)
