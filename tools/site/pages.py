"""The app's files, in a folder that is named by their content, and the three beside it."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from html import escape
from pathlib import Path

from nurikabe.client import STATIC
from nurikabe.client.release import service_worker_for
from nurikabe.local.shelf import to_json
from tools.site.modules import imported_by, static_files

_AT_THE_TOP = ("index.html", "manifest.webmanifest", "sw.js")
_FIRST_SCREEN = ("main.js", "app.js", "menu/screen.js", "engine/stock.js")
_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'"
)


def write_pages(site: Path, engine: Mapping[str, object], stock: Mapping[str, object]) -> None:
    files = {name: content for name, content in static_files().items() if name not in _AT_THE_TOP}
    files |= {f"stock/{name}.json": to_json(each).encode() for name, each in stock.items()}
    tops = [(STATIC / name).read_bytes() for name in _AT_THE_TOP]
    version = hashlib.sha256(repr((files, tops, engine)).encode()).hexdigest()[:12]
    folder = f"app-{version}"
    for name, content in files.items():
        (site / folder / name).parent.mkdir(parents=True, exist_ok=True)
        (site / folder / name).write_bytes(content)

    facts = {
        "back-end": "browser",
        "release": version,
        "engine": json.dumps(engine),
        "dailies": " ".join(name for name in stock if name != "start"),
    }
    page = _page(folder, facts, imported_by(_FIRST_SCREEN, files))
    kept = [f"{folder}/{name}" for name in files if not name.startswith("stock/2")]
    kept += [f"engine/{path.name}" for path in sorted((site / "engine").glob("*-*"))]
    for name, text in {
        "index.html": page,
        "manifest.webmanifest": _manifest(folder),
        "sw.js": service_worker_for(version, kept, page),
    }.items():
        (site / name).write_text(text, encoding="utf-8")


def _page(folder: str, facts: Mapping[str, str], modules: list[str]) -> str:
    """`modules` are named at once, or each level of imports would cost a round trip."""
    data = "".join(f' data-{name}="{escape(value)}"' for name, value in facts.items())
    policy = f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
    page = (STATIC / "index.html").read_text(encoding="utf-8")
    unnamed = (name for name in modules if f'"/static/{name}"' not in page)  # or Firefox complains
    preloads = "".join(f'<link rel="modulepreload" href="{folder}/{name}">\n' for name in unnamed)
    for old, new in {
        '<html lang="en">': f'<html lang="en"{data}>',
        "<title>": f"{policy}\n    <title>",
        "</head>": f"{preloads}</head>",
        '"/static/': f'"{folder}/',
        '"/manifest': '"manifest',
        'href="/': 'href="#/',
    }.items():
        assert old in page, old
        page = page.replace(old, new)
    return page


def _manifest(folder: str) -> str:
    manifest = json.loads((STATIC / "manifest.webmanifest").read_bytes())
    del manifest["id"]  # it would be the host's root, for every site on that host
    for icon in manifest["icons"]:
        icon["src"] = icon["src"].replace("/static", folder)
    for shortcut in manifest["shortcuts"]:
        shortcut["url"] = f"./#{shortcut['url']}"
    return json.dumps(manifest | {"start_url": "./", "scope": "./"}, indent=2)
