"""What a player or a book's reader sees, in their language. See docs/translating.md."""

from nurikabe.words.languages import ENGLISH, LANGUAGES, PSEUDO, current_language, speaking
from nurikabe.words.names import grade_name
from nurikabe.words.saying import Message, later, listed, paragraph, say, say_as, say_for, say_now

__all__ = [
    "ENGLISH",
    "LANGUAGES",
    "PSEUDO",
    "Message",
    "current_language",
    "grade_name",
    "later",
    "listed",
    "paragraph",
    "say",
    "say_as",
    "say_for",
    "say_now",
    "speaking",
]
