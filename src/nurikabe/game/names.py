"""The name that a player chooses for the leaderboards."""

from typing import Final

from nurikabe.game.errors import RefusedError
from nurikabe.model.plain_text import is_visible, plain_line
from nurikabe.words import say

MAX_NAME: Final = 24


def display_name(text: str | None) -> str | None:
    name = plain_line(text or "")
    if len(name) > MAX_NAME:
        raise RefusedError("invalid", say("A name has at most {most} characters.", most=MAX_NAME))
    if name and not is_visible(name):
        raise RefusedError("invalid", say("A name needs a character that can be seen."))
    return name or None
