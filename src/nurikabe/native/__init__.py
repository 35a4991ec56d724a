"""What every kernel stands on. A kernel is a module that Cython compiles; see `setup.py`."""

from nurikabe.native.arena import COMPILED

__all__ = ["COMPILED"]
