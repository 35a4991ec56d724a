"""How well pictures are read: `python -m bench.pictures`. The tests draw with the same code."""
