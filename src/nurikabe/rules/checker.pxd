from nurikabe.native.arena cimport Arena, Ints
