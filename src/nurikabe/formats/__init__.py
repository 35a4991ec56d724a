"""Puzzles as people keep them, read without being told the format, and written for other tools."""

from nurikabe.formats.catalog import READ_FORMATS, WRITE_FORMATS, separator, write
from nurikabe.formats.catalog import WRITERS as WRITERS
from nurikabe.formats.catalog import Writer as Writer
from nurikabe.formats.entry import Entry, record
from nurikabe.formats.entry import title_of as title_of
from nurikabe.formats.inputs import parse, read, read_inputs
from nurikabe.formats.inputs import read_past_faults as read_past_faults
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
