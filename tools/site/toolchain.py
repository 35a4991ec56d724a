"""The pinned compiler and runtime. Pyodide loads only what its own Emscripten version built."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import tarfile
from dataclasses import dataclass
from pathlib import Path
from typing import Final

PYODIDE: Final = "0.29.5"
PYODIDE_SHA256: Final = "6749b10ee515a1458ecea36d860c8ce2a48366e85b3f92d749ad1840e4aff181"
EMSCRIPTEN: Final = "4.0.9"
PYTHON: Final = "3.13"
"""Pyodide's. Headers and bytecode are the same throughout a minor version."""

_INSTALLERS = ("micromamba", "mamba", "conda")


@dataclass(frozen=True, slots=True)
class Toolchain:
    prefix: Path
    pyodide: Path

    def run(self, program: str, *arguments: str | Path, cwd: Path | None = None) -> None:
        programs = self.prefix / "bin"
        path = f"{programs}{os.pathsep}{os.environ['PATH']}"
        environment = {**os.environ, "PATH": path, "CONDA_PREFIX": str(self.prefix)}
        subprocess.run([programs / program, *arguments], check=True, cwd=cwd, env=environment)


def fetch_toolchain(cache: Path) -> Toolchain:
    """Does nothing if `cache` has it."""
    tools = Toolchain(cache / f"emscripten-{EMSCRIPTEN}", cache / f"pyodide-{PYODIDE}")
    if not (done := tools.prefix / ".installed").exists():
        _install_compiler(tools.prefix)
        done.touch()
    if not tools.pyodide.exists():
        _unpack_runtime(tools, cache)
    return tools


def _install_compiler(prefix: Path) -> None:
    installer = next(filter(None, map(shutil.which, _INSTALLERS)), None)
    if installer is None:
        raise SystemExit(
            "make site: Emscripten comes from conda-forge, so micromamba, mamba or conda must be "
            "on PATH. See docs/publishing.md."
        )
    print(f"Fetching Emscripten {EMSCRIPTEN}, which takes 2 GB in {prefix}", flush=True)
    shutil.rmtree(prefix, ignore_errors=True)
    options = ["--quiet", "--yes", "--override-channels", "--channel", "conda-forge"]
    packages = [f"emscripten={EMSCRIPTEN}", f"python={PYTHON}"]
    subprocess.run([installer, "create", *options, "--prefix", prefix, *packages], check=True)


def _unpack_runtime(tools: Toolchain, cache: Path) -> None:
    tools.run("npm", "pack", "--silent", f"pyodide@{PYODIDE}", cwd=cache)  # Emscripten brings npm
    packed = cache / f"pyodide-{PYODIDE}.tgz"
    if hashlib.sha256(packed.read_bytes()).hexdigest() != PYODIDE_SHA256:
        raise SystemExit(f"make site: {packed} is not the file that this project pins.")
    with tarfile.open(packed) as archive:
        archive.extractall(cache, filter="data")
    (cache / "package").rename(tools.pyodide)
