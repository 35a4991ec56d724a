"""The exact solver."""

from nurikabe.search.results import Enumeration, Result, Status
from nurikabe.search.solver import solutions, solve

__all__ = ["Enumeration", "Result", "Status", "solutions", "solve"]
