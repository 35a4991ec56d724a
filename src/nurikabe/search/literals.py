"""Literals, for interpreted kernels. Compiled ones inline the same from `literals.pxd`.

A literal says that a variable is true (it is *positive*) or false. A variable's two literals are
neighbouring numbers, so that they index one array.
"""


def positive(variable: int) -> int:
    return 2 * variable


def negative(variable: int) -> int:
    return 2 * variable + 1


def literal_of(variable: int, is_false: int) -> int:
    return 2 * variable + is_false


def negated(literal: int) -> int:
    return literal ^ 1


def variable_of(literal: int) -> int:
    return literal >> 1


def is_negative(literal: int) -> int:
    return literal & 1
