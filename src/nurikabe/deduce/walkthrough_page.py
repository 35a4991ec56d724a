"""The published name of a function of `client`, which is loaded only when it is used."""

from __future__ import annotations

from nurikabe.deduce.explaining import Explanation, explain
from nurikabe.words import current_language, speaking


def walkthrough(
    explanation: Explanation, title: str = "Nurikabe", *, language: str | None = None
) -> str:
    """A page that steps through the explanation, and needs nothing else to run.

    It is in the explanation's language. For another `language`, the puzzle is explained anew.
    """
    from nurikabe.client.standalone import walkthrough_page

    with speaking(explanation.language if language is None else language):
        if explanation.language != current_language():
            explanation = explain(explanation.puzzle)
        return walkthrough_page(explanation, title)
