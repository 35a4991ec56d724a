"""Puts a drawn board on a page, and the page before a screen grab, a scanner or a phone."""

import io
import random
from pathlib import Path

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageDraw, ImageFont

from bench.pictures.boards import CELL, Look
from nurikabe.formats.pictures.arrays import Array

_WORDS = ["Nurikabe", "No. 128", "shade", "the", "cells", "so", "that", "each", "island", "10x10"]
_ORIENTATIONS = {1: 0, 3: 2, 6: 1, 8: 3}  # EXIF's number, and the quarter turns that it undoes


def on_page(board: Image.Image, look: Look, font: Path | str, chance: random.Random) -> Image.Image:
    """Among lines of text, rules and buttons."""
    left, top, right, bottom = (chance.randint(CELL // 3, 4 * CELL) for _ in range(4))
    page = Image.new("RGB", (left + board.width + right, top + board.height + bottom), look.page)
    pen, face = ImageDraw.Draw(page), ImageFont.truetype(font, chance.randint(18, 34))
    y = 0
    while y < page.height:
        if chance.random() < 0.12:
            for x in range(chance.randrange(CELL), page.width, CELL * 2)[: chance.randint(1, 5)]:
                pen.rounded_rectangle((x, y, x + CELL * 1.7, y + 50), 6, outline=look.ink, width=2)
                pen.text((x + 10, y + 10), chance.choice(_WORDS), look.ink, face)
            y += 20
        elif chance.random() < 0.1:
            pen.line((0, y, page.width, y), look.ink, 2)
        elif chance.random() < 0.7:
            pen.text((5, y), " ".join(chance.choices(_WORDS, k=page.width // 60)), look.ink, face)
        y += round(face.size * 1.4)
    clear = chance.randint(0, CELL // 2)
    box = left - clear, top - clear, left + board.width + clear, top + board.height + clear
    pen.rectangle(box, look.page)
    page.paste(board, (left, top))
    return page


def screenshot(page: Image.Image, chance: random.Random) -> bytes:
    scale = chance.uniform(22, 80) / CELL
    size = round(page.width * scale), round(page.height * scale)
    kind = chance.choice(("PNG", "PNG", "JPEG", "GIF", "WEBP"))
    return saved(page.resize(size, Image.Resampling.LANCZOS), kind, quality=chance.randint(60, 95))


def scan(page: Image.Image, chance: random.Random) -> bytes:
    """A little askew, with the page's other side showing through."""
    pixels: Array = np.asarray(page.convert("L"), np.float32)
    pixels *= 1 - chance.uniform(0, 0.1) * (1 - cv2.blur(pixels[:, ::-1], (5, 5)) / 255)
    scale = chance.uniform(28, 80) / CELL
    pixels = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    image = _grainy(pixels, chance).rotate(
        chance.uniform(-3, 3), Image.Resampling.BICUBIC, expand=True, fillcolor=255
    )
    return saved(image, chance.choice(("JPEG", "PNG")), quality=chance.randint(45, 90))


def photo(page: Image.Image, chance: random.Random) -> bytes:
    """Curled, at an angle, on a table, in uneven light with a shadow, and stored on its side."""
    scale = chance.uniform(34, 80) / CELL
    pixels = cv2.resize(np.asarray(page), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    seen = _lit(_tilted(_curled(pixels, CELL * scale, chance), chance), chance)
    orientation = chance.choice(list(_ORIENTATIONS))
    unrecorded = chance.choice((1, 2, 3)) if chance.random() < 0.15 else 0
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    image = _grainy(np.rot90(seen, _ORIENTATIONS[orientation] + unrecorded).copy(), chance)
    return saved(image, "JPEG", quality=chance.randint(55, 92), exif=exif)


def saved(image: Image.Image, kind: str, **options: object) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def _curled(pixels: Array, cell: float, chance: random.Random) -> Array:
    y, x = map(np.asarray, np.indices(pixels.shape[:2], np.float32))
    lift = chance.uniform(0, 0.35) * cell * np.sin(x / x.max() * np.pi + chance.uniform(-1, 1))
    return cv2.remap(pixels, x, y + lift, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def _tilted(pixels: Array, chance: random.Random) -> Array:
    height, width = pixels.shape[:2]
    corners = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32)
    angles = np.radians([chance.uniform(-30, 30), chance.uniform(-20, 20), chance.uniform(-15, 15)])
    placed = np.c_[corners - corners.mean(axis=0), np.zeros(4)] @ cv2.Rodrigues(angles)[0].T
    seen = placed[:, :2] / (1 + placed[:, 2:] / (1.4 * max(width, height)))
    seen += 20 - seen.min(axis=0)
    view = cv2.getPerspectiveTransform(corners, seen.astype(np.float32))
    table = [chance.randint(30, 200) for _ in "rgb"]
    size = seen.max(axis=0).astype(int) + 20
    return cv2.warpPerspective(pixels, view, tuple(size), borderValue=table)


def _lit(pixels: Array, chance: random.Random) -> Array:
    height, width = pixels.shape[:2]
    y, x = np.indices((height, width), np.float32) / max(height, width)

    def slope() -> Array:
        angle = chance.uniform(0, 2 * np.pi)
        along: Array = (x - x.mean()) * np.cos(angle) + (y - y.mean()) * np.sin(angle)
        return along

    shadow = np.tanh((slope() + chance.uniform(-0.3, 0.3)) * chance.uniform(8, 90)) / 2 + 0.5
    light = chance.uniform(0.6, 0.95) * (1 + 0.4 * slope()) * (1 - chance.uniform(0, 0.5) * shadow)
    tint = [1, chance.uniform(0.9, 1), chance.uniform(0.75, 1)]
    lit: Array = ((pixels * 0.88 + 25) * light[..., None] * tint).astype(np.float32)
    return lit


def _grainy(pixels: Array, chance: random.Random) -> Image.Image:
    blurred = cv2.GaussianBlur(pixels, (0, 0), chance.uniform(0.4, 1.2))
    grain = np.random.default_rng(chance.getrandbits(32)).standard_normal(pixels.shape, np.float32)
    return Image.fromarray((blurred + grain * chance.uniform(1, 6)).clip(0, 255).astype(np.uint8))
