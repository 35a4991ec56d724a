"""Algorithm X for any exact cover problem, and Nurikabe as one. See docs/algorithm-x.md."""

from nurikabe.algox.cover import ExactCover

__all__ = ["ExactCover"]
