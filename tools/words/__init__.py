"""Keeps the message catalogues in step with the source: `python -m tools.words`."""
