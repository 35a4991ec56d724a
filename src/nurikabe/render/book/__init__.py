"""A book of puzzles. `volume` is what it holds, `design` its measures, and `binding` makes it."""
