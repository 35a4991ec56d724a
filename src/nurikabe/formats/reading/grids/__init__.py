"""The reader of plain grids.

`page` finds the blocks of rows among titles and notes, `block` takes off a block's header and
labels, `splitting` cuts rows into tokens, and `symbols` says what the tokens mean. `doubts` refuses
a result that may not be the grid that was meant.
"""
