from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.evidence cimport Evidence
from nurikabe.deduce.kernel.searches cimport CellSet, Searches
from nurikabe.deduce.kernel.working_board cimport WorkingBoard, bit
from nurikabe.deduce.techniques.reach cimport watcher_of
from nurikabe.deduce.techniques.sea_connection cimport cite_wall, cut_off_sea
from nurikabe.deduce.techniques.shape_finder cimport ShapeFinder
from nurikabe.deduce.techniques.shapes cimport Shapes, cite_shapes
from nurikabe.native.arena cimport Arena, Words


cdef class IslandPairs(ShapeFinder):
    cdef Shapes others
    cdef Arena arena
    cdef Words fitting

    cdef int argue(self, WorkingBoard board, Searches searches, int island) noexcept
    cdef void cite_argument(self, Evidence evidence, WorkingBoard board) noexcept
    cdef void _cite_misfit(
        self, Evidence evidence, WorkingBoard board, WorkingBoard sketch
    ) noexcept
    cdef bint _are_neighbours(self, WorkingBoard board) noexcept
    cdef int _fit(self, WorkingBoard board, Searches searches) noexcept
    cdef unsigned long long _apart_from(self, int shape) noexcept
    cdef WorkingBoard _sketch_both(
        self, WorkingBoard board, Searches searches, int shape, int other
    )
    cdef int _pool(self, WorkingBoard board, WorkingBoard sketch) noexcept
    cdef bint _is_left_sea(self, WorkingBoard sketch, int cell) noexcept
    cdef void _agree(self, WorkingBoard board, CellSet cells) noexcept
