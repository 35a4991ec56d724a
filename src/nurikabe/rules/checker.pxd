from nurikabe.model.marks cimport LAND, SEA, UNDECIDED
from nurikabe.native.arena cimport Arena, Ints
