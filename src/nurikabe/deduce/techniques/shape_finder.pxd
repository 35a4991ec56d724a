from nurikabe.deduce.kernel.attention cimport Attention
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.evidence cimport Evidence
from nurikabe.deduce.kernel.finder cimport Finder
from nurikabe.deduce.kernel.searches cimport CellSet, Searches
from nurikabe.deduce.kernel.working_board cimport WorkingBoard
from nurikabe.deduce.techniques.reach cimport recount_reaches
from nurikabe.deduce.techniques.shapes cimport Shapes, cite_shapes


cdef class ShapeFinder(Finder):
    cdef Shapes shapes
    cdef CellSet sea, land
    cdef int detail

    cdef int argue(self, WorkingBoard board, Searches searches, int island) noexcept
    cdef void cite_argument(self, Evidence evidence, WorkingBoard board) noexcept
    cdef int take_step(self, WorkingBoard board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, WorkingBoard board, int cell) noexcept
    cdef void show(self, Evidence evidence, WorkingBoard board, int shape, int spot) noexcept
    cdef WorkingBoard sketch_of(self, WorkingBoard board, Searches searches, int shape)
    cdef int _argue_afresh(self, WorkingBoard board, Searches searches, int island) noexcept
