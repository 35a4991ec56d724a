"""Puzzles as people keep them, read without being told the format, and written for other tools."""

from nurikabe.formats.catalog import READ_FORMATS, WRITE_FORMATS, separator, write
from nurikabe.formats.entry import Entry, record
from nurikabe.formats.inputs import parse, read, read_inputs
from nurikabe.formats.text import MAX_BYTES

__all__ = [
    "MAX_BYTES",
    "READ_FORMATS",
    "WRITE_FORMATS",
    "Entry",
    "parse",
    "read",
    "read_inputs",
    "record",
    "separator",
    "write",
]
