cdef inline int positive(int variable) noexcept: return 2 * variable
cdef inline int negative(int variable) noexcept: return 2 * variable + 1
cdef inline int literal_of(int variable, int is_false) noexcept: return 2 * variable + is_false
cdef inline int negated(int literal) noexcept: return literal ^ 1
cdef inline int variable_of(int literal) noexcept: return literal >> 1
cdef inline int is_negative(int literal) noexcept: return literal & 1
