from nurikabe.deduce.engine cimport Engine
from nurikabe.generator.layout cimport Layout
from nurikabe.generator.moves cimport change
from nurikabe.generator.reader cimport Reader
from nurikabe.generator.style cimport Style
from nurikabe.native.meter cimport Meter
