"""Reading what hints and lessons show."""

from support.browser import PATIENCE_MS

MOST_FRAMES = 30

UNTIL = f"""const until = async (condition) => {{
  for (const end = Date.now() + {PATIENCE_MS}; !condition(); ) {{
    if (Date.now() > end) throw new Error(`waited in vain for ${{condition}}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }}
}};"""
"""For scripts that run in the page, where Playwright sets no time limit."""


def frames_until(goal):
    """Yields until `goal` shows. Each time, the caller turns to the next frame."""
    for _ in range(MOST_FRAMES):
        if goal.is_visible():
            return
        yield
    raise AssertionError(f"no frame showed {goal}")


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)


def cells_named(board, note):
    """The cells of which a screen reader says this, such as "evidence"."""
    labels = board.grid.locator("[role=gridcell]").evaluate_all(
        "cells => cells.map(cell => cell.ariaLabel.split(', '))"
    )
    return [name for name, *notes in labels if note in notes]


def ghost_outlines(page):
    """The board's ghost marks as they are drawn; empty if it has none."""
    paths = page.locator(".board [class^=paint-ghost]")
    return "".join(paths.evaluate_all("paths => paths.map(path => path.getAttribute('d') ?? '')"))
