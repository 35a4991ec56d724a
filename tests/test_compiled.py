from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from support.programs import missing

import nurikabe
from nurikabe.native import COMPILED

PACKAGE = Path(nurikabe.__file__).parent


def test_every_kernel_is_compiled():
    if not COMPILED:
        missing("the kernels are not compiled: there is no C compiler")
    kernels = [path for path in PACKAGE.rglob("*.py") if path.read_bytes().startswith(b"# cython:")]
    assert kernels
    for path in kernels:
        module = import_module(".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts))
        assert module.__file__.endswith(tuple(EXTENSION_SUFFIXES)), path
