"""The engine: Pyodide, its library and the package, as five files that are named by their content,
and one more for each language.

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
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

from nurikabe.client.engine import MANIFEST, source_digest, sources
from nurikabe.words import ENGLISH, LANGUAGES, PSEUDO
from tools.site.kernels import compile_kernels, is_kernel
from tools.site.modules import imported_by, static_files
from tools.site.toolchain import Toolchain

_SOURCE = Path("src")
_DEPENDENCIES = ("chardet", "defusedxml", "tzdata")
# The rest of `email` and `http` stays, since `xml.sax` imports it.
_UNUSED_IN_LIBRARY = tuple(
    """
    _pydatetime.py _pyio.py _pyrepl argparse.py bdb.py cProfile.py cmd.py compileall.py
    concurrent/futures/process.py configparser.py dbm doctest.py email/_header_value_parser.py
    email/contentmanager.py email/generator.py email/headerregistry.py email/mime fileinput.py
    ftplib.py http/cookie http/server.py imaplib.py logging/config.py
    logging/handlers.py mailbox.py modulefinder.py multiprocessing optparse.py pdb.py pickletools.py
    plistlib.py poplib.py profile.py pstats.py pydoc.py smtplib.py tomllib trace.py unittest wave.py
    wsgiref xml/dom xml/etree xmlrpc
    """.split()  # noqa: SIM905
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
    parts = {Path(name).stem: _write(folder / name, each) for name, each in contents.items()}
    words = {
        language: _write(folder / f"words-{language}.bin", _words(language))
        for language in sorted({*LANGUAGES, PSEUDO} - {ENGLISH})
    }
    info = json.loads((runtime / "pyodide-lock.json").read_bytes())["info"]  # Pyodide checks it
    manifest = {"source": source_digest(), "info": info, "parts": parts, "words": words}
    (folder / MANIFEST).write_text(json.dumps(manifest))
    return dict(manifest)


def _write(path: Path, content: bytes) -> dict[str, object]:
    named = path.with_stem(f"{path.stem}-{hashlib.sha256(content).hexdigest()[:12]}")
    named.write_bytes(content)
    return {"file": named.name, "bytes": len(content)}


def _words(language: str) -> bytes:
    """Python's, and the browser's for the page that the editor exports."""
    package = _SOURCE / "nurikabe"
    files = [f"words/catalogues/{language}.mo", f"client/static/words/{language}.json"]
    return _zipped(_SOURCE, [package / file for file in files])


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
    for source in [*files, *_files_of_the_player()]:
        target = folder / source.relative_to(_SOURCE)
        target.parent.mkdir(parents=True, exist_ok=True)
        if source in kernels:
            shutil.copy(kernels[source], target.with_suffix(".so"))
        else:
            shutil.copy(source, target)
    return folder


def _files_of_the_player() -> list[Path]:
    """What the editor's web page is made of."""
    imported = imported_by(("player/player.js", "player/player.css"), static_files())
    client = _SOURCE / "nurikabe" / "client"
    return [
        client / "player.html",
        *(client / "static" / name for name in ("index.html", *imported)),
    ]


def _packed(folder: Path, tools: Toolchain) -> bytes:
    options = ("-q", "-b", "-o", "2", "-s", folder, "--invalidation-mode", "unchecked-hash")
    tools.run("python", "-m", "compileall", *options, folder)
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".py")
    return _zipped(folder, files)


def _zipped(folder: Path, files: Iterable[Path]) -> bytes:
    """Compressed as a whole, and the same each time."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path in sorted(files):
            entry = zipfile.ZipInfo(path.relative_to(folder).as_posix())
            archive.writestr(entry, path.read_bytes())
    return _gzipped(packed.getvalue())


def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)
