# cython: language_level=3
"""Zeroed buffers for kernels: C pointers when compiled, bounds-checked arrays when interpreted.

A pointer costs nothing to pass or copy, where a typed memoryview is a Python object that counts
references. A buffer lives as long as its arena, so its owner keeps the arena.
"""

from __future__ import annotations

from typing import Any, TypeAlias, cast

import cython

COMPILED: bool = cython.compiled

if not cython.compiled:
    from array import array

    Ints: TypeAlias = "array[int]"  # C int
    Words: TypeAlias = "array[int]"  # unsigned, 64 bits
    Reals: TypeAlias = "array[float]"  # C double
    Address: TypeAlias = Any

    # arena.pxd cimports these, and only compiled code reaches them.
    PyMem_Calloc = PyMem_Free = PyMem_Malloc = memcpy = memset = cast(Any, None)

BLOCK_BYTES = cython.declare(cython.size_t, 32768)
LINK_BYTES = cython.declare(cython.size_t, 16)


class Arena:
    """Hands out buffers from a chain of blocks, and frees them all at once."""

    def ints(self, count: cython.Py_ssize_t) -> Ints:
        if cython.compiled:
            return cython.cast(Ints, self._take(count * 4))
        else:
            return array("i", [0]) * count

    def words(self, count: cython.Py_ssize_t) -> Words:
        if cython.compiled:
            return cython.cast(Words, self._take(count * 8))
        else:
            return array("Q", [0]) * count

    def reals(self, count: cython.Py_ssize_t) -> Reals:
        if cython.compiled:
            return cython.cast(Reals, self._take(count * 8))
        else:
            return array("d", [0]) * count

    def grown(self, old: Ints, kept: cython.Py_ssize_t, count: cython.Py_ssize_t) -> Ints:
        """A buffer of `count` items that starts with the first `kept` of `old`."""
        new: Ints = self.ints(count)
        if cython.compiled:
            memcpy(new, old, kept * 4)
        else:
            new[:kept] = old[:kept]
        return new

    def _take(self, size: cython.size_t) -> Address:
        size = (size + 8) // 8 * 8
        if size > BLOCK_BYTES // 2:
            return self._add_block(size, True)  # untouched pages of a large block cost nothing
        if size > self.spare_bytes:
            # Many arenas hold just two like buffers, and a full block for each is slow to get.
            block: cython.size_t = BLOCK_BYTES if self.newest_block else 2 * size
            self.spare: Any = cython.cast(cython.p_char, self._add_block(block, False))
            self.spare_bytes: int = block
        self.spare_bytes -= size
        return memset(self.spare + self.spare_bytes, 0, size)

    def _add_block(self, size: cython.size_t, zeroed: cython.bint) -> Address:
        size += LINK_BYTES
        block = cython.cast(cython.pp_void, PyMem_Calloc(size, 1) if zeroed else PyMem_Malloc(size))
        if not block:
            raise MemoryError
        block[0] = self.newest_block
        self.newest_block: Any = block
        return cython.cast(cython.p_char, block) + LINK_BYTES

    def __dealloc__(self) -> None:
        while self.newest_block:
            block = self.newest_block
            self.newest_block = cython.cast(cython.pp_void, block[0])
            PyMem_Free(block)
