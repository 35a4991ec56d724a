from nurikabe.generator.assessor cimport Assessor
from nurikabe.generator.draft cimport Draft
from nurikabe.generator.moves cimport change
from nurikabe.native.arena cimport Ints
from nurikabe.native.random_source cimport RandomSource
from nurikabe.workbench.edits cimport Edits
