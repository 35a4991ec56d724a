"""Pictures of boards: text for a terminal, SVG, PNG and PDF."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from nurikabe.render.board import Board
from nurikabe.render.text import to_terminal, to_text

if TYPE_CHECKING:
    from nurikabe.render.book.binding import to_book
    from nurikabe.render.book.volume import BookPuzzle
    from nurikabe.render.pdf import to_pdf
    from nurikabe.render.png import to_png
    from nurikabe.render.svg import to_svg

__all__ = ["Board", "BookPuzzle", "to_book", "to_pdf", "to_png", "to_svg", "to_terminal", "to_text"]

# Loaded on first use, so that drawing in a terminal does not pay for Pillow and ReportLab.
_MODULE_OF = {
    "BookPuzzle": "book.volume",
    "to_book": "book.binding",
    "to_pdf": "pdf",
    "to_png": "png",
    "to_svg": "svg",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)
