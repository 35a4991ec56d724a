"""The browser's modules, and the one-file page that is made of them."""

from pathlib import Path
from typing import Final

STATIC: Final = Path(__file__).with_name("static")
