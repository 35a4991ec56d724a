"""What a player or a book's reader sees, in their language. See docs/translating.md."""

from nurikabe.words.languages import ENGLISH, LANGUAGES, PSEUDO, current_language, speaking
from nurikabe.words.names import grade_name
from nurikabe.words.saying import (
    Message,
    grouped,
    later,
    listed,
    paragraph,
    say,
    say_as,
    say_for,
    say_now,
    stored_name,
)

__all__ = [
    "ENGLISH",
    "LANGUAGES",
    "PSEUDO",
    "Message",
    "current_language",
    "grade_name",
    "grouped",
    "later",
    "listed",
    "paragraph",
    "say",
    "say_as",
    "say_for",
    "say_now",
    "speaking",
    "stored_name",
]
