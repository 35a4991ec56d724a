from nurikabe.generator.draft cimport Draft
from nurikabe.generator.moves cimport change
