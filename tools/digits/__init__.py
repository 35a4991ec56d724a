"""Trains the network that reads a cell of a picture: `python -m tools.digits.train`."""
