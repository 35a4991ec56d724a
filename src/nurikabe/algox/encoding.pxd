from nurikabe.algox.cover.backtracking cimport CoverSearch
from nurikabe.algox.cover.matrix cimport Matrix
from nurikabe.algox.partial_board cimport PartialBoard
from nurikabe.algox.shape_table cimport ShapeTable
from nurikabe.model.marks cimport LAND, SEA, UNDECIDED
from nurikabe.native.arena cimport Arena, Ints
from nurikabe.native.meter cimport Meter
