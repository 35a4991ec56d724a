"""Puzzles as people keep them, read without being told the format, and written for other tools."""

from nurikabe.formats.catalogue import READ_FORMATS, WRITE_FORMATS, separator, write
from nurikabe.formats.catalogue import WRITERS as WRITERS
from nurikabe.formats.catalogue import Writer as Writer
from nurikabe.formats.entry import Entry, ReadingWarning, record
from nurikabe.formats.entry import title_of as title_of
from nurikabe.formats.pictures import can_read_pictures as can_read_pictures
from nurikabe.formats.pictures import is_picture as is_picture
from nurikabe.formats.pictures import read_picture
from nurikabe.formats.reading.inputs import parse, read, read_inputs
from nurikabe.formats.reading.inputs import read_past_faults as read_past_faults
from nurikabe.formats.reading.lines import MAX_BYTES

__all__ = [
    "MAX_BYTES",
    "READ_FORMATS",
    "WRITE_FORMATS",
    "Entry",
    "ReadingWarning",
    "parse",
    "read",
    "read_inputs",
    "read_picture",
    "record",
    "separator",
    "write",
]
