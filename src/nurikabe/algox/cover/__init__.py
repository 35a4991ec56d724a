"""Algorithm X for any exact cover problem. It knows nothing of Nurikabe."""

from nurikabe.algox.cover.problem import ExactCover

__all__ = ["ExactCover"]
