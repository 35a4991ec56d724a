"""The kernels as WebAssembly modules, from the C that `make build` has Cython write.

`pyodide-build` would do this, but it downloads its compiler from GitHub at each version.
"""

from __future__ import annotations

import hashlib
import os
import re
import shutil
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.site.toolchain import PYTHON, Toolchain

_CYTHON_OUTPUT = Path("build/cython")
# Fused multiply-adds round differently, and a seed must give one puzzle everywhere.
_COMPILING = ("-O2", "-g0", "-fPIC", "-DNDEBUG", "-ffp-contract=off", "-w")
# Linking at -O2 needs a newer Binaryen than this Emscripten is packaged with.
_LINKING = ("-O1", "-g0", "-sSIDE_MODULE=2", "-Wno-version-check")
_SIZES_IN_32_BITS = {
    **{f"SIZEOF_{name}": 4 for name in ("LONG", "VOID_P", "SIZE_T", "UINTPTR_T", "PTHREAD_T")},
    "ALIGNOF_LONG": 4,
    "ALIGNOF_SIZE_T": 4,
    "ALIGNOF_MAX_ALIGN_T": 8,
}
_NATIVE_ONLY = re.compile(r"^#define HAVE_GCC_(ASM_FOR_\w+|UINT128_T) .*$", re.MULTILINE)


def is_kernel(source: Path) -> bool:
    return source.suffix == ".py" and source.read_text(encoding="utf-8").startswith("# cython:")


def compile_kernels(sources: Iterable[Path], tools: Toolchain, cache: Path) -> dict[Path, Path]:
    """The module for each source. One whose C has not changed is taken from `cache`."""
    folder = cache / "kernels"
    folder.mkdir(exist_ok=True)
    headers = _headers(tools, cache / "include")

    def build(source: Path) -> tuple[Path, Path]:
        code = _CYTHON_OUTPUT / source.with_suffix(".c")
        recipe = repr((tools.prefix.name, _COMPILING, _LINKING)).encode() + code.read_bytes()
        module = folder / f"{source.stem}-{hashlib.sha256(recipe).hexdigest()[:16]}.so"
        if not module.exists():
            compiled, linked = module.with_suffix(".o"), module.with_suffix(".wasm")
            tools.run("emcc", "-c", *_COMPILING, "-I", headers, code, "-o", compiled)
            entry = f"-sEXPORTED_FUNCTIONS=_PyInit_{source.stem}"
            tools.run("emcc", *_LINKING, entry, compiled, "-o", linked)
            compiled.unlink()
            linked.rename(module)
        return source, module

    first, *rest = sources  # alone, since Emscripten sets itself up on first use
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        return dict([build(first), *threads.map(build, rest)])


def _headers(tools: Toolchain, folder: Path) -> Path:
    """This machine's Python headers, with the sizes of a 32-bit one."""
    shutil.copytree(tools.prefix / "include" / f"python{PYTHON}", folder, dirs_exist_ok=True)
    config = folder / "pyconfig.h"
    text = _NATIVE_ONLY.sub("", config.read_text(encoding="utf-8"))
    for name, size in _SIZES_IN_32_BITS.items():
        text = re.sub(rf"(?m)^#define {name} \d+$", f"#define {name} {size}", text)
    config.write_text(text, encoding="utf-8")
    return folder
