from nurikabe.deduce.codes cimport LAND, SEA
from nurikabe.deduce.engine cimport Engine
from nurikabe.generator.dice cimport Dice
from nurikabe.generator.layout cimport Layout, WATER
from nurikabe.generator.moves cimport change
from nurikabe.generator.reader cimport Reader
from nurikabe.native.arena cimport Arena, Ints
from nurikabe.workbench.edits cimport Edits
