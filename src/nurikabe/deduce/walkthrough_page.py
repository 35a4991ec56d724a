"""The published name of a function of `client`, which is loaded only when it is used."""

from __future__ import annotations

from nurikabe.deduce.explaining import Explanation


def walkthrough(explanation: Explanation, title: str = "Nurikabe") -> str:
    """A page that steps through the explanation, and needs nothing else to run."""
    from nurikabe.client.standalone import walkthrough_page

    return walkthrough_page(explanation, title)
