"""Looks a message up by its English, and fills its named slots.

A message is a literal and a whole sentence or label, as `tools.words` reads it from the source.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NewType

from nurikabe.words.languages import catalogue_of, current_language

Message = NewType("Message", str)


def say(message: str, /, **slots: object) -> str:
    return catalogue_of(current_language()).gettext(message).format_map(slots)


def say_for(count: int, one: str, more: str, /, **slots: object) -> str:
    """The form that the language has for `count`, which is a slot too."""
    slots["count"] = count
    return catalogue_of(current_language()).ngettext(one, more, count).format_map(slots)


def say_as(context: str, message: str, /, **slots: object) -> str:
    """For English that means two things. `context` tells the translator which."""
    return catalogue_of(current_language()).pgettext(context, message).format_map(slots)


def later(message: str, /) -> Message:
    """Marks a constant, which is made before the language is known, for `say_now`."""
    return Message(message)


def stored_name(name: str, /) -> Message:
    """`later`, for a game's title. That is kept in English, so the browser gets its words too."""
    return Message(name)


def say_now(message: Message, /, **slots: object) -> str:
    return catalogue_of(current_language()).gettext(message).format_map(slots)


def paragraph(*sentences: str) -> str:
    """Empty ones are left out. Japanese has no space between the others."""
    pattern = say_as("two sentences in a row", "{first} {second}", first="", second="")
    return pattern.join(filter(None, sentences))


def listed(items: Sequence[str], joint: Literal["and", "or", "comma"] = "and") -> str:
    """`A, B and C`."""
    comma = say_as("two items in a list", "{first}, {second}", first="", second="")
    if len(items) < 2 or joint == "comma":
        return comma.join(items)
    others, last = comma.join(items[:-1]), items[-1]
    if joint == "or":
        return say_as("the end of a list", "{others} or {last}", others=others, last=last)
    return say_as("the end of a list", "{others} and {last}", others=others, last=last)


def grouped(number: int) -> str:
    """`20,000`."""
    mark = say_as("the thousands of a number", "{first},{second}", first="", second="")
    return f"{number:,}".replace(",", mark)
