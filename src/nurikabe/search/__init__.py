"""The exact solver."""

from nurikabe.search.results import Enumeration, Result, Status, result_of, status_of
from nurikabe.search.solver import solutions, solve
from nurikabe.search.wandering import cells_that_vary

__all__ = [
    "Enumeration",
    "Result",
    "Status",
    "cells_that_vary",
    "result_of",
    "solutions",
    "solve",
    "status_of",
]
