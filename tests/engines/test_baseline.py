"""The linter that holds the browser's code to Safari 16.4."""

import shutil
import subprocess
from pathlib import Path

from support.programs import missing

ROOT = Path(__file__).parents[2]
STYLES = {
    "a { color: light-dark(#000, #fff) }": "css.types.color.light-dark",
    "a { --ink: light-dark(#000, #fff) }": "css.types.color.light-dark",
    "a { & b { top: 0 } }": "css.selectors.nesting",
    "a { b { top: 0 } }": "css.selectors.nesting",
    "a:popover-open { top: 0 }": "css.selectors.popover-open",
    "@starting-style { a { top: 0 } }": "css.at-rules.starting-style",
    "a { anchor-name: --a }": "css.properties.anchor-name",
    "a { top: 1rcap }": "css.types.length.rcap",
    "a:has(b) { overflow: clip; height: 1dvh }": None,
}
SCRIPTS = {
    "document.createElement('p').showPopover();": "api.HTMLElement.showPopover",
    "AbortSignal.any([]);": "api.AbortSignal.any_static",
    "Promise.withResolvers();": "javascript.builtins.Promise.withResolvers",
    "new Set().union(new Set());": "javascript.builtins.Set.union",
    "new Map().values().map(String);": "javascript.builtins.Iterator.map",
    "requestIdleCallback(String);": "api.Window.requestIdleCallback",
    "addEventListener('scrollend', String);": "api.Element.scrollend_event",
    "h('p', { popover: 'manual' });": "html.global_attributes.popover",
    "[1].toSorted().at(0); AbortSignal.timeout(1); ({ union() {} }).union();": None,
}


def test_it_names_each_feature_that_is_too_new_and_no_other(tmp_path):
    if not shutil.which("node") or not (ROOT / "node_modules" / "css-tree").exists():
        missing("the linter's packages are not installed: run `npm ci`")
    expected = set()
    for name, lines in {"app.css": STYLES, "app.js": SCRIPTS}.items():
        (tmp_path / name).write_text("\n".join(lines))
        numbered = enumerate(lines.values(), 1)
        expected |= {f"{tmp_path / name}:{at}: {feature}" for at, feature in numbered if feature}
    command = ["node", ROOT / "tools" / "baseline" / "check.js", tmp_path]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert {line.partition(" is not in ")[0] for line in result.stderr.splitlines()} == expected
    assert result.returncode == 1
