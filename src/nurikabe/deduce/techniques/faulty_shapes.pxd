from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.evidence cimport Evidence
from nurikabe.deduce.kernel.searches cimport CellSet, Searches
from nurikabe.deduce.kernel.working_board cimport WorkingBoard, bit
from nurikabe.deduce.techniques.reach cimport watcher_of
from nurikabe.deduce.techniques.sea_connection cimport cite_wall, cut_off_sea
from nurikabe.deduce.techniques.shape_finder cimport ShapeFinder
from nurikabe.deduce.techniques.shapes cimport Shapes, count_bits


cdef class FaultyShapes(ShapeFinder):
    cdef unsigned long long sound, faulty

    cdef int fault(self, WorkingBoard board, Searches searches, int shape) noexcept
    cdef void cite_fault(self, Evidence evidence, WorkingBoard board, int shape, int spot) noexcept
    cdef int argue(self, WorkingBoard board, Searches searches, int island) noexcept
    cdef void cite_argument(self, Evidence evidence, WorkingBoard board) noexcept
    cdef unsigned long long _rule_out(
        self, WorkingBoard board, Searches searches, CellSet cells, int state
    ) noexcept
    cdef bint _all_faulty(
        self, WorkingBoard board, Searches searches, unsigned long long which
    ) noexcept


cdef class PoolingShapes(FaultyShapes):
    cdef int fault(self, WorkingBoard board, Searches searches, int shape) noexcept
    cdef void cite_fault(self, Evidence evidence, WorkingBoard board, int shape, int spot) noexcept
    cdef bint _is_left_sea(self, WorkingBoard board, int cell, int shape) noexcept


cdef class WallingShapes(FaultyShapes):
    cdef int fault(self, WorkingBoard board, Searches searches, int shape) noexcept
    cdef void cite_fault(self, Evidence evidence, WorkingBoard board, int shape, int spot) noexcept


cdef class CrowdingShapes(FaultyShapes):
    cdef int fault(self, WorkingBoard board, Searches searches, int shape) noexcept
    cdef void cite_fault(self, Evidence evidence, WorkingBoard board, int shape, int spot) noexcept
