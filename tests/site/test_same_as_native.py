"""The engine is the package: a seed gives the same puzzle, grade and explanation."""

import inspect

import pytest
from support.site import python_in

from nurikabe.client.engine import sources
from nurikabe.game.deals import PRESET_SIZES

SEEDS = 50


def outcome(preset, seed):
    import json

    from nurikabe import explain, generate

    made = generate(grade=preset, seed=seed)
    return json.dumps([made.puzzle.grid, made.grade, explain(made.puzzle).to_json()])


@pytest.mark.parametrize("preset", PRESET_SIZES)
def test_each_seed_gives_what_it_gives_natively(page, host, preset):
    run = python_in(page, host)
    assert run("from nurikabe.native import COMPILED; COMPILED") is True
    run(inspect.getsource(outcome))
    for seed in range(SEEDS):
        assert run(f"outcome({preset!r}, {seed})") == outcome(preset, seed), seed


def test_every_module_finds_what_it_imports(page, host):
    """Those that draw with Pillow or ReportLab are never asked for."""
    names = [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in sources()]
    code = f"""
import importlib
lacking = set()
for name in {names}:
    try:
        importlib.import_module(name)
    except ModuleNotFoundError as error:
        lacking.add(error.name)
" ".join(lacking)
"""
    drawing = {"PIL", "reportlab", "fontTools", "font_source_sans_pro"}
    assert set(python_in(page, host)(code).split()) <= drawing


def test_every_format_is_written_and_read_in_any_encoding(page, host):
    """What is imported late would be missed only then, if the build had left it out."""
    code = """
import json
from nurikabe import formats, parse
from nurikabe.game.daily import zone_named
from nurikabe.local import Exchange

def ask(method, path, body):
    exchange = Exchange(method, path, body, 0)
    assert json.loads(exchange.step(0))["status"] == 200, (path, body, exchange.next_piece())
    return exchange.next_piece()

draft = {"rows": 5, "cols": 5, "clues": [3, *[0] * 23, 1], "title": "ぬりかべ"}
seen = [str(zone_named("Asia/Tokyo"))]
for kind in json.loads(ask("GET", "/api/editor/formats", b"")):
    file = ask("POST", "/api/editor/export", json.dumps({**draft, "format": kind["name"]}).encode())
    seen.append([kind["name"], file.decode()])
    if kind["name"] in formats.WRITERS:
        seen.append(ask("POST", "/api/editor/read", file).decode())
for encoding in ("utf-16", "cp932"):
    file = "ぬりかべ\\n3 . .\\n. . .\\n1 . 1".encode(encoding)
    seen.append(ask("POST", "/api/editor/read", file).decode())
seen = json.dumps(seen)
"""
    natively = {}
    exec(code, natively)
    assert python_in(page, host)(f"{code}\nseen") == natively["seen"]
