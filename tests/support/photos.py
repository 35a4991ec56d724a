"""Pictures of puzzles, to be read."""

import io
import random

from PIL import Image, ImageDraw, ImageFont

from bench.pictures import scenes
from bench.pictures.boards import CELL, MARGIN, Look, draw_board
from nurikabe import Marks
from nurikabe.render.fonts import own_font
from support.boards import drawn

FONT = own_font("Regular")  # which the network was not trained on
SMALL, SMALL_MARKS = drawn("..#+2/.4###/..3.3/...../.....")


def board(puzzle=SMALL, marks=None, look=None, seed=1):
    return draw_board(puzzle, marks or Marks(), look or Look(), FONT, random.Random(seed))


def png(image):
    return scenes.saved(image, "PNG")


def overwritten(image, cell, text):
    """With this in the cell, in place of what it held."""
    y, x = (MARGIN + CELL * at + CELL // 2 for at in cell)
    pen = ImageDraw.Draw(image)
    pen.rectangle((x - 30, y - 30, x + 30, y + 30), "white")
    pen.text((x, y), text, "black", ImageFont.truetype(FONT, 44), anchor="mm")
    return image


def opened(data):
    return Image.open(io.BytesIO(data))
