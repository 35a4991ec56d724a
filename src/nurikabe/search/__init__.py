"""The exact solver."""

from nurikabe.search.results import Enumeration, Result, Status, result_of, status_of
from nurikabe.search.solver import solutions, solve

__all__ = ["Enumeration", "Result", "Status", "result_of", "solutions", "solve", "status_of"]
