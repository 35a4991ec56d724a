"""Makes puzzles that look hand-made, at a chosen size and grade, from a seed."""

from nurikabe.generator.characters import CHARACTERS as CHARACTERS
from nurikabe.generator.errors import GenerationError
from nurikabe.generator.extreme import extreme_practice as extreme_practice
from nurikabe.generator.keep import Keep as Keep
from nurikabe.generator.keep import Keepable as Keepable
from nurikabe.generator.making import Generated, generate
from nurikabe.generator.making import fulfil as fulfil
from nurikabe.generator.request import LONGEST_SIDE as LONGEST_SIDE
from nurikabe.generator.request import PRESETS
from nurikabe.generator.request import SHORTEST_SIDE as SHORTEST_SIDE
from nurikabe.generator.request import SYMMETRIES as SYMMETRIES
from nurikabe.generator.request import TECHNIQUES as TECHNIQUES
from nurikabe.generator.request import Request as Request
from nurikabe.generator.seeding import first_seed as first_seed
from nurikabe.generator.seeding import nth_seed as nth_seed
from nurikabe.generator.seeding import random_for as random_for
from nurikabe.generator.seeding import seeds
from nurikabe.generator.series import Series as Series
from nurikabe.generator.series import generate_series

__all__ = ["PRESETS", "Generated", "GenerationError", "generate", "generate_series", "seeds"]
