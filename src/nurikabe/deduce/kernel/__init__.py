"""What the techniques stand on: the board, searches over it, and the record of a step."""
