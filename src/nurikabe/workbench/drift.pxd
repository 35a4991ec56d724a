from nurikabe.generator.layout cimport Layout
from nurikabe.generator.moves cimport change
