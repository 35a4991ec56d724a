"""What goes into the engine that runs in a browser, and finding one that was built from it."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path
from typing import Final

from nurikabe.model import InputError

MANIFEST: Final = "engine.json"

_PACKAGE = Path(__file__).parents[1]
_NEVER_IN_A_BROWSER = (
    *("__main__.py", "algox/", "cli/", "publishing/", "store/", "web/", "workers/"),
    "formats/pictures/",
)
_REFUSING_PICTURES = "formats/pictures/__init__.py"


def sources() -> list[Path]:
    """Its Python files, each from the folder that holds the package."""
    found = sorted(path.relative_to(_PACKAGE).as_posix() for path in _PACKAGE.rglob("*.py"))
    return [
        Path(_PACKAGE.name, name)
        for name in found
        if name == _REFUSING_PICTURES or not name.startswith(_NEVER_IN_A_BROWSER)
    ]


def source_digest() -> str:
    texts = ((_PACKAGE.parent / path).read_text(encoding="utf-8") for path in sources())
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:16]


def engine_in(folder: Path) -> Path:
    """The engine of a built site, or `folder` if it is that engine itself."""
    engine = folder if (folder / MANIFEST).exists() else folder / "engine"
    try:
        manifest = json.loads((engine / MANIFEST).read_bytes())
        files = [engine / part["file"] for part in manifest["parts"].values()]
    except (OSError, ValueError, KeyError):
        raise InputError(f"{folder} holds no engine; `make site` builds one") from None
    if missing := [path for path in files if not path.exists()]:
        raise InputError(f"the engine lacks {missing[0]}; build it again with `make site`")
    if manifest.get("source") != source_digest():
        raise InputError(
            f"the engine in {folder} is of another version than this server; "
            "build it again with `make site`"
        )
    return engine.resolve()
