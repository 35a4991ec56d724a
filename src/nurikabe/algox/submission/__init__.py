"""A solver for CodinGame's judge that needs nothing but Python."""

from importlib.resources import files


def submission_source() -> str:
    """The text of a program that reads the judge's input and prints the answer."""
    return files(__name__).joinpath("program.py").read_text(encoding="utf-8")
