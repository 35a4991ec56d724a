"""The reader of plain grids.

`page` finds the blocks of rows among titles and notes, `block` takes off a block's header and
labels, `splitting` cuts rows into tokens, and `symbols` says what the tokens mean. `doubts` refuses
a text that has two readings, and `plausibility` a reading that is no likely puzzle. `puzzles` puts
the blocks of a page together, with their solutions (`answers`) and without padding (`margins`).
`stacks` doubts a sheet that may hold more than one grid.
"""
