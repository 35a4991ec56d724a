"""The generator's one error of its own."""

from nurikabe.model import Cell, NurikabeError


class GenerationError(NurikabeError):
    """A request that makes sense, but that no puzzle was found for."""

    timed_out = False
    """Whether it was the timeout that ended the search."""
    cells: tuple[Cell, ...] = ()
    """Those of `keep` that cannot stand together, if that is the cause."""
