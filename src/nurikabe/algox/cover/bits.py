"""Sets of numbers, 64 to a word, for interpreted kernels. Compiled ones inline `bits.pxd`."""

bit_count = int.bit_count


def bit(place: int) -> int:
    """The bit that stands for `place` in its word, which is word `place >> 6`."""
    return 1 << (place & 63)
