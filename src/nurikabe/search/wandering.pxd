from nurikabe.native.meter cimport Meter
from nurikabe.search.learning.trail cimport Trail
from nurikabe.search.local.shaping cimport Shaper
from nurikabe.search.propagators.theory cimport NurikabeTheory
from nurikabe.search.variables cimport MOST_OPTIONS, Variables
