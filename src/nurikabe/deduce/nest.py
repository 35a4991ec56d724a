# cython: language_level=3
"""Trials within trials: the last resort."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.deduce.board import Board
    from nurikabe.deduce.lab import Lab

DEEPEST = cython.declare(cython.int, 4)


class Nest:
    def __init__(self, lab: Lab, size: cython.int) -> None:
        self.lab = lab

    def take_step(self, board: Board, mask: cython.int) -> cython.int:
        return False
