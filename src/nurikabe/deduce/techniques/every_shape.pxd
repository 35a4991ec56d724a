from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.evidence cimport Evidence
from nurikabe.deduce.kernel.searches cimport CellSet, Searches
from nurikabe.deduce.kernel.working_board cimport WorkingBoard, bit
from nurikabe.deduce.techniques.sea_connection cimport bridged_sea, cite_wall, cut_off_sea
from nurikabe.deduce.techniques.shape_finder cimport ShapeFinder
from nurikabe.deduce.techniques.shapes cimport Shapes


cdef class IslandShapes(ShapeFinder):
    cdef int argue(self, WorkingBoard board, Searches searches, int island) noexcept
    cdef void cite_argument(self, Evidence evidence, WorkingBoard board) noexcept


cdef class LastGap(ShapeFinder):
    cdef int argue(self, WorkingBoard board, Searches searches, int island) noexcept
    cdef void cite_argument(self, Evidence evidence, WorkingBoard board) noexcept
