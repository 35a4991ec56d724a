import mimetypes
import re

import pytest
from support.api import ok, refusal

from nurikabe.web.app import create_app
from nurikabe.web.pages import STATIC
from nurikabe.web.server.guard import CONTENT_SECURITY_POLICY

pytestmark = pytest.mark.parametrize("backend", ["sqlite"], indirect=True)


@pytest.mark.parametrize(
    ("address", "status"), [("/", 200), ("/game/abc", 200), ("/daily/2026-03-07", 200), ("/x", 404)]
)
def test_every_page_is_the_one_shell(client, address, status):
    response = client.get(address)
    assert (response.status_code, response.content) == (
        status,
        (STATIC / "index.html").read_bytes(),
    )


@pytest.mark.parametrize(
    "address", ["/api/x", "/static/x.js", "/static/%2e%2e/app.py", "/static/%00"]
)
def test_what_is_no_page_is_not_found(client, address):
    assert refusal(client.get(address)) == (404, "not-found")


def test_a_wrong_method_is_named(client):
    assert refusal(client.get("/api/games")) == (405, "invalid")
    assert refusal(client.post("/menu")) == (404, "not-found")


@pytest.mark.parametrize("address", ["/", "/docs", "/sw.js", "/static/x", "/api/menu", "/health"])
def test_every_answer_has_the_policy(client, address):
    headers = client.get(address).headers
    assert headers["content-security-policy"] == CONTENT_SECURITY_POLICY
    assert headers["x-content-type-options"] == "nosniff"
    assert headers["cache-control"] in ("no-store", "no-cache")
    assert "unsafe" not in CONTENT_SECURITY_POLICY


def test_the_service_worker_changes_with_the_files_that_it_keeps(client):
    assets = ok(client.get("/assets.json"))
    assert assets["version"] in client.get("/sw.js").text.partition("\n")[0]
    assert {client.head(address).status_code for address in assets["files"]} == {200}
    assert ok(client.get("/manifest.webmanifest"))["name"]
    assert client.get("/favicon.ico", follow_redirects=True).is_success


def test_the_api_page_needs_no_other_site(client):
    addresses = re.findall(r'(?:src|href)="([^"]+)"', client.get("/docs").text)
    assert all(address.startswith("/") for address in addresses)
    assert {client.head(each).status_code for each in addresses if "swagger" in each} == {200}
    assert "/openapi.json" in client.get("/docs/start.js").text


@pytest.mark.parametrize("address", ["/health", "/api/menu", "/sw.js", "/docs", "/", "/api/x"])
def test_head_is_get_without_the_body(client, address):
    head, get = client.head(address), client.get(address)
    assert (head.status_code, head.content) == (get.status_code, b"")
    assert head.headers["content-length"] == get.headers["content-length"]


def test_no_files_type_is_left_to_the_system(server, client, monkeypatch):
    """Each is given the type that `.js` often has in Windows' registry."""
    files = ok(client.get("/assets.json"))["files"]
    one_of_each = {address[address.rindex(".") :]: address for address in files}
    for suffix in one_of_each:
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assert client.get(one_of_each[".js"]).headers["content-type"].startswith("text/plain")
    create_app(server.settings)
    types = {suffix: client.get(at).headers["content-type"] for suffix, at in one_of_each.items()}
    assert types[".js"].startswith("text/javascript")
    assert not any(each.startswith("text/plain") for each in types.values())
