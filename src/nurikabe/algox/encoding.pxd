from nurikabe.algox.board cimport Board
from nurikabe.algox.matrix cimport Matrix
from nurikabe.algox.shapes cimport Shapes
from nurikabe.algox.walk cimport Walk
from nurikabe.native.arena cimport Arena, Ints
from nurikabe.native.meter cimport Meter
