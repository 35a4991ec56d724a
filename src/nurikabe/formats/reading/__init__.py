"""From an input to the lines that a format reads: decoding, and telling which format it is."""
