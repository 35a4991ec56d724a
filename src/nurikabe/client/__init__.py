"""The browser's modules, and the one-file pages that are made of them."""

from pathlib import Path
from typing import Final

STATIC: Final = Path(__file__).with_name("static")
