"""The service worker of one release of the browser's files."""

from __future__ import annotations

import json
from collections.abc import Sequence

from nurikabe.client import STATIC


def service_worker_for(version: str, files: Sequence[str], page: str | None = None) -> str:
    """A browser installs it afresh whenever these change. A static site gives its one `page`."""
    release = json.dumps({"version": version, "files": files, "page": page})
    return f"self.release = {release};\n{(STATIC / 'sw.js').read_text(encoding='utf-8')}"
