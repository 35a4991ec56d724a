"""Compares a language's catalogue with the messages in the source."""

from __future__ import annotations

import re
from collections.abc import Iterator

from babel.messages import Catalog, Message

from tools.words.compiling import forms_of
from tools.words.extracting import slots_in

_SLOT = re.compile(r"\{\w+\}")


def faults_in(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    for message in catalogue:
        if message.id and template.get(forms_of(message.id)[0], message.context) is None:
            yield f"unused: {message.id!r}"
    for wanted in template:
        if wanted.id and (fault := _fault(wanted, catalogue)):
            yield f"{fault}: {wanted.id!r}"


def _fault(wanted: Message, catalogue: Catalog) -> str | None:
    english = forms_of(wanted.id)
    found = catalogue.get(english[0], wanted.context)
    if found is None or forms_of(found.id) != english or not all(forms := forms_of(found.string)):
        return "missing"
    if found.fuzzy:
        return "marked fuzzy"
    if len(forms) != (catalogue.num_plurals if wanted.pluralizable else 1):
        return "wrong number of plural forms"
    # The form for one thing may spell out its count, in English or in the translation.
    optional = {"count"} if wanted.pluralizable else set()
    english = english if len(forms) == len(english) else english[-1:] * len(forms)
    for form, original in zip(forms, english, strict=True):
        if slots_in(form) - optional != slots_in(original) - optional:
            return "slots differ"
        if form.count("{") + form.count("}") != 2 * len(_SLOT.findall(form)):
            return "a brace is not part of a slot"
    if not slots_in(forms[-1]) >= slots_in(english[-1]):
        return "slots differ"
    # A build gives the browser the messages that the catalogue says are its own.
    if {path for path, _ in found.locations} != {path for path, _ in wanted.locations}:
        return "used in other files than are noted"
    if found.auto_comments != wanted.auto_comments:
        return "used in another way than is noted"
    return None
