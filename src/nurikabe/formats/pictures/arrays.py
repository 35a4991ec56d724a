"""The type of pixels and points, as NumPy and OpenCV pass them to each other."""

from typing import Any, TypeAlias

from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
