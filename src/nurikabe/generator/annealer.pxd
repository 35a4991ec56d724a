from nurikabe.deduce.engine cimport Engine
from nurikabe.generator.assessor cimport Assessor
from nurikabe.generator.draft cimport Draft
from nurikabe.generator.moves cimport change
from nurikabe.generator.shortfall cimport Shortfall
from nurikabe.generator.style cimport PuzzleStyle
from nurikabe.native.meter cimport Meter
