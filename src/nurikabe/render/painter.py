"""Shapes, boards and text on ReportLab's canvas. Lengths are points, and y runs down."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from reportlab.pdfgen.canvas import Canvas

from nurikabe.render.board import Board
from nurikabe.render.drawing import Box, Dot, Style, Text, draw
from nurikabe.render.embedding import embedded
from nurikabe.render.fonts import own_font
from nurikabe.render.lettering import Face, set_colour
from nurikabe.render.outlines import outline

_NON_ZERO_WINDING = 1


@dataclass(frozen=True, slots=True)
class Painter:
    canvas: Canvas
    height: float
    names: Mapping[Path, str]
    """ReportLab's, of each embedded font."""

    def text(self, x: float, y: float, text: str, face: Face, colour: str) -> None:
        face.draw(self.canvas, self.names, (x, self.height - y), text, colour)

    def box(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        set_colour(self.canvas, colour)
        self.canvas.rect(x, self.height - y - height, width, height, stroke=0, fill=1)

    def dot(self, x: float, y: float, radius: float, colour: str) -> None:
        set_colour(self.canvas, colour)
        self.canvas.circle(x, self.height - y, radius, stroke=0, fill=1)

    def board(
        self, board: Board, x: float, y: float, cell: float, style: Style, outlines: bool
    ) -> None:
        for shape in draw(board, style=style).shapes:
            across, down = x + shape.x * cell, y + shape.y * cell
            if isinstance(shape, Box):
                self.box(across, down, shape.width * cell, shape.height * cell, shape.colour)
            elif isinstance(shape, Dot):
                self.dot(across, down, shape.radius * cell, shape.colour)
            else:
                write = self._outlined if outlines else self._lettered
                write(shape._replace(x=across, y=down, size=shape.size * cell))

    def _lettered(self, text: Text) -> None:
        set_colour(self.canvas, text.colour)
        font = own_font("Regular" if text.is_label else "Semibold")
        self.canvas.setFont(embedded(font), text.size)
        self.canvas.drawCentredString(text.x, self.height - text.y, text.text)

    def _outlined(self, text: Text) -> None:
        path = self.canvas.beginPath()
        verbs: dict[str, Callable[..., None]]
        verbs = {"M": path.moveTo, "L": path.lineTo, "C": path.curveTo, "Z": path.close}
        for verb, at in outline(text):
            verbs[verb](*(self.height - each if n % 2 else each for n, each in enumerate(at)))
        set_colour(self.canvas, text.colour)
        self.canvas.drawPath(path, stroke=0, fill=1, fillMode=_NON_ZERO_WINDING)
