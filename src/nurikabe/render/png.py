"""Boards as PNG."""

from __future__ import annotations

from functools import cache
from io import BytesIO
from math import ceil

from PIL import Image, ImageDraw, ImageFont
from PIL.PngImagePlugin import PngInfo

from nurikabe.model import InputError
from nurikabe.render.board import Board, require_board
from nurikabe.render.drawing import ON_SCREEN, PADDING, Box, Dot, Style, draw, extent, printed_cell
from nurikabe.render.fonts import own_font
from nurikabe.render.kinds import stamp_of
from nurikabe.render.lengths import INCH
from nurikabe.render.titles import one_line
from nurikabe.words import ENGLISH, current_language, speaking

MAX_PIXELS = 10_000  # along a side
PRINT_DPI, MAX_DPI = 300, 4800
_SMOOTHING = 4


def to_png(
    board: Board,
    cell_size: float = 48,
    title: str | None = None,
    *,
    width: str | None = None,
    dpi: float | None = None,
    crop: bool = False,
    language: str | None = None,
) -> bytes:
    """A picture with `cell_size` pixels to a cell. A title is kept in the file, and not drawn.

    A `width`, such as `"85mm"`, takes the place of `cell_size`, and draws for print at `dpi` (300).
    The file records its `dpi`. `crop` leaves no white around the grid. `language` is the title's.
    """
    require_board(board)
    with speaking(language):
        language = current_language()
    if dpi is not None and not 1 <= dpi <= MAX_DPI:
        raise InputError(f"a PNG has 1 to {MAX_DPI} pixels to an inch, not {dpi}")
    padding, style = 0 if crop else PADDING, ON_SCREEN
    largest = int(MAX_PIXELS / max(extent(board, padding)))
    if width is not None:
        cell, dpi = printed_cell(board, width, padding), dpi or PRINT_DPI
        cell_size, style = cell * dpi / INCH, Style.for_print(cell)
        if cell_size > largest:
            raise InputError(f"at {width} this grid takes at most {int(largest * INCH / cell)} dpi")
        # Whole pixels, so that the lines are equally thick.
        style = style._replace(grid_line=ceil(style.grid_line * cell_size) / cell_size)
    if not 1 <= cell_size <= largest:
        raise InputError(
            f"a PNG of this grid has 1 to {largest} pixels to a cell, not {cell_size:g}"
        )
    drawing = draw(board, padding, style)

    def pixels(cells: float) -> int:
        return int(cells * cell_size + 0.5001)  # halves go up, whatever the floats' error

    @cache
    def font(size: float) -> ImageFont.FreeTypeFont:
        return ImageFont.truetype(own_font("Semibold"), max(1, size * cell_size))

    image = Image.new("RGB", (pixels(drawing.width), pixels(drawing.height)))
    pen = ImageDraw.Draw(image)
    for shape in drawing.shapes:
        if isinstance(shape, Box):
            left, top = pixels(shape.x), pixels(shape.y)
            right = max(left + 1, pixels(shape.x + shape.width))
            bottom = max(top + 1, pixels(shape.y + shape.height))
            image.paste(shape.colour, (left, top, right, bottom))
        elif isinstance(shape, Dot):
            corner = pixels(shape.x - shape.radius), pixels(shape.y - shape.radius)
            image.paste(shape.colour, corner, _disc(max(1, pixels(2 * shape.radius))))
        else:
            at = shape.x * cell_size, shape.y * cell_size
            pen.text(at, shape.text, shape.colour, font(shape.size), anchor="ms")
    png, details = BytesIO(), PngInfo()
    details.add_text("Comment", stamp_of(board))
    if title and language == ENGLISH:
        details.add_text("Title", one_line(title))
    elif title:
        details.add_itxt("Title", one_line(title), language)
    if width is not None and not board.highlights():  # so that its black is black ink alone
        image = image.convert("L")
    image.save(png, "PNG", pnginfo=details, dpi=dpi and (dpi, dpi))
    return png.getvalue()


def _disc(diameter: int) -> Image.Image:
    """Drawn large and shrunk, as Pillow does not smooth the edges of shapes."""
    side = diameter * _SMOOTHING
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).ellipse((0, 0, side - 1, side - 1), fill=255)
    return mask.reduce(_SMOOTHING)
