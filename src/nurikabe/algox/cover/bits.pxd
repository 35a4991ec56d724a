cdef inline int bit_count(unsigned long long word) noexcept:
    # Shifts and adds alone, which a C compiler can vectorise for any processor.
    word -= word >> 1 & 0x5555555555555555ULL
    word = (word & 0x3333333333333333ULL) + (word >> 2 & 0x3333333333333333ULL)
    word = word + (word >> 4) & 0x0F0F0F0F0F0F0F0FULL
    word += word >> 8
    word += word >> 16
    return <int>(word + (word >> 32) & 127)


cdef inline unsigned long long bit(int place) noexcept:
    return 1ULL << (place & 63)
