"""Compiles the message catalogues, and the kernels where there is a C compiler."""

import os
import runpy
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from Cython.Build.Dependencies import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

SOURCE = Path("src")
KERNEL_MARK = "# cython:"
DIRECTIVES = {
    "auto_pickle": False,
    "boundscheck": False,
    "cdivision": True,
    "initializedcheck": False,
    "wraparound": False,
}


def kernels() -> list[Extension]:
    """Every module whose first line is a Cython directive."""
    return [
        Extension(
            ".".join(path.relative_to(SOURCE).with_suffix("").parts),
            [path.as_posix()],
            # Fused multiply-adds round differently, and a seed must give one puzzle everywhere.
            extra_compile_args=[] if os.name == "nt" else ["-O3", "-g0", "-ffp-contract=off"],
        )
        for path in sorted(SOURCE.rglob("*.py"))
        if path.read_text(encoding="utf-8").startswith(KERNEL_MARK)
    ]


class BuildIfPossible(build_ext):
    """All kernels or none: compiled ones share C types, and cannot call interpreted ones."""

    def build_extensions(self) -> None:
        self.remove_stale_extensions()
        if self.can_compile():
            self.parallel = os.cpu_count() or 1
            super().build_extensions()
        else:
            print("nurikabe: no working C compiler; installing interpreted", file=sys.stderr)
            self.extensions = []

    def remove_stale_extensions(self) -> None:
        """That of a module which has moved, or is a kernel no longer, would shadow the source."""
        wanted = {SOURCE / self.get_ext_filename(each.name) for each in self.extensions}
        for path in {*SOURCE.rglob(f"*{EXTENSION_SUFFIXES[0]}")} - wanted:
            path.unlink()

    def can_compile(self) -> bool:
        with tempfile.TemporaryDirectory() as folder:
            probe = Path(folder, "probe.c")
            probe.write_text("#include <Python.h>\n")
            try:
                self.compiler.compile([str(probe)], output_dir=folder)
            except (BaseError, CCompilerError, OSError):
                return False
        return True


runpy.run_path("tools/words/compiling.py", run_name="__main__")
setup(
    cmdclass={"build_ext": BuildIfPossible},
    ext_modules=cythonize(
        kernels(),
        build_dir="build/cython",
        compiler_directives=DIRECTIVES,
        include_path=[str(SOURCE)],
        quiet=True,
    ),
)
