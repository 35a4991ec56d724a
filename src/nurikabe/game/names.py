"""The name that a player chooses for the leaderboards."""

from typing import Final

from nurikabe.game.errors import RefusedError
from nurikabe.model.plain_text import plain_line

MAX_NAME: Final = 24


def display_name(text: str | None) -> str | None:
    name = plain_line(text or "")
    if len(name) > MAX_NAME:
        raise RefusedError("invalid", f"A name has at most {MAX_NAME} characters.")
    return name or None
