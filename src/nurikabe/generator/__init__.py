"""Makes puzzles that look hand-made, at a chosen size and grade, from a seed."""

from nurikabe.generator.making import Generated, generate
from nurikabe.generator.request import PRESETS, GenerationError
from nurikabe.generator.seeding import seeds

__all__ = ["PRESETS", "Generated", "GenerationError", "generate", "seeds"]
