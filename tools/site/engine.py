"""The engine: Pyodide, its library and the package, as five files that are named by their content.

The large three are gzipped here, since few hosts would compress them, and have a suffix that no
host unpacks. All Python is bytecode, as compiling it in the browser would take seconds.
"""

from __future__ import annotations

import gzip
import hashlib
import io
import json
import shutil
import tempfile
import zipfile
from importlib.util import find_spec
from pathlib import Path

from nurikabe.client.engine import MANIFEST, source_digest, sources
from tools.site.kernels import compile_kernels, is_kernel
from tools.site.toolchain import Toolchain

_SOURCE = Path("src")
_DEPENDENCIES = ("chardet", "defusedxml", "tzdata")
_UNUSED_IN_LIBRARY = (
    *("_pyrepl", "concurrent/futures/process.py", "dbm", "doctest.py", "email", "http"),
    *("imaplib.py", "mailbox.py", "multiprocessing", "optparse.py", "pdb.py", "pickletools.py"),
    *("pydoc.py", "smtplib.py", "unittest", "wsgiref", "xmlrpc", "_pydatetime.py", "_pyio.py"),
)
_NOT_SOURCE = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd", "*.yaml")


def build_engine(folder: Path, tools: Toolchain, cache: Path) -> dict[str, object]:
    """Returns its manifest."""
    runtime = tools.pyodide
    with tempfile.TemporaryDirectory() as scratch:
        contents = {
            "loader.js": (runtime / "pyodide.mjs").read_bytes().partition(b"//# sourceMap")[0],
            "glue.js": (runtime / "pyodide.asm.js").read_bytes(),
            "runtime.bin": _gzipped((runtime / "pyodide.asm.wasm").read_bytes()),
            "library.bin": _packed(_library(Path(scratch, "library"), tools), tools),
            "game.bin": _packed(_package(Path(scratch, "game"), tools, cache), tools),
        }
    folder.mkdir(parents=True)
    parts = {}
    for name, content in contents.items():
        part, suffix = name.split(".")
        file = f"{part}-{hashlib.sha256(content).hexdigest()[:12]}.{suffix}"
        (folder / file).write_bytes(content)
        parts[part] = {"file": file, "bytes": len(content)}
    info = json.loads((runtime / "pyodide-lock.json").read_bytes())["info"]  # Pyodide checks it
    manifest = {"source": source_digest(), "info": info, "parts": parts}
    (folder / MANIFEST).write_text(json.dumps(manifest))
    return dict(manifest)


def _library(folder: Path, tools: Toolchain) -> Path:
    """All that is not ours, which an update seldom changes."""
    with zipfile.ZipFile(tools.pyodide / "python_stdlib.zip") as library:
        used = [name for name in library.namelist() if not name.startswith(_UNUSED_IN_LIBRARY)]
        library.extractall(folder, used)
    for name in _DEPENDENCIES:
        shutil.copytree(_installed(name).parent, folder / name, ignore=_NOT_SOURCE)
    shutil.copy(_installed("Cython.Shadow"), folder / "cython.py")
    return folder


def _installed(module: str) -> Path:
    spec = find_spec(module)
    assert spec
    assert spec.origin
    return next(Path(spec.origin).parent.glob(f"{Path(spec.origin).name.partition('.')[0]}.py"))


def _package(folder: Path, tools: Toolchain, cache: Path) -> Path:
    files = [_SOURCE / path for path in sources()]
    kernels = compile_kernels(filter(is_kernel, files), tools, cache)
    for source in files:
        target = folder / source.relative_to(_SOURCE)
        target.parent.mkdir(parents=True, exist_ok=True)
        if source in kernels:
            shutil.copy(kernels[source], target.with_suffix(".so"))
        else:
            shutil.copy(source, target)
    return folder


def _packed(folder: Path, tools: Toolchain) -> bytes:
    """A zip that is compressed as a whole, and is the same each time."""
    options = ("-q", "-b", "-o", "2", "-s", folder, "--invalidation-mode", "unchecked-hash")
    tools.run("python", "-m", "compileall", *options, folder)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path in sorted(folder.rglob("*")):
            if path.is_file() and path.suffix != ".py":
                entry = zipfile.ZipInfo(path.relative_to(folder).as_posix())
                archive.writestr(entry, path.read_bytes())
    return _gzipped(packed.getvalue())


def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)
