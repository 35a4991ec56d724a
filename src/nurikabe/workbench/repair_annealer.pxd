from nurikabe.deduce.engine cimport Engine
from nurikabe.deduce.kernel.codes cimport LAND, SEA
from nurikabe.generator.assessor cimport Assessor
from nurikabe.generator.draft cimport Draft, SEA_CELL
from nurikabe.generator.moves cimport change
from nurikabe.generator.random_source cimport RandomSource
from nurikabe.native.arena cimport Arena, Ints
from nurikabe.workbench.edits cimport Edits
