"""Choosing puzzles for publication: a book's plan, ratings and filters, and lessons for print."""
