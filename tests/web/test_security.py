import pytest
from sqlalchemy import select, update
from support.api import ok, paint, refusal
from support.deals import AMBIGUOUS, SMALL

from nurikabe.store import schema, upkeep
from nurikabe.web.schemas import answers
from nurikabe.web.server.cookies import COOKIE
from nurikabe.web.server.turns import network_of
from nurikabe.web.settings import MAX_BODY_BYTES, NEW_GAMES, NEW_PLAYERS, RECOVERIES

JSON = {"Content-Type": "application/json"}


def rename(client, name="Ada", **options):
    return client.put("/api/player/name", json={"name": name}, **options)


def recover(client, code):
    return client.post("/api/player/recover", json={"code": code})


def test_no_one_else_can_read_or_change_a_game(visit):
    owner, player = visit(), visit()
    game = owner.begin()
    ok(rename(player))
    address = f"/api/games/{game['id']}"
    for other in (player, visit(), visit(cookies={COOKIE: "made-up"})):
        tries = [other.get(address), other.delete(address), other.check(game, 0)]
        tries += [other.save(game, seq, paint(sea=[1])) for seq in (0, 5)]
        assert set(map(refusal, tries)) == {(404, "not-found")}
        assert other.menu()["resume"] == ok(other.get("/api/player/export"))["games"] == []
    assert owner.load(game) == game


def test_nothing_that_is_sent_depends_on_the_solution(server, client):
    def everything():
        addresses = [f"/api/games/{game['id']}", "/api/menu", "/api/player/export", "/api/dailies"]
        answers = [client.get(address) for address in addresses]
        answers += [client.save(game, seq, paint(sea=[3])) for seq in (0, 7)]
        return [answer.json() for answer in answers]

    game = client.begin()
    ok(client.save(game, 0, paint(sea=[3])))
    before = everything()
    with server.database.transaction() as connection:
        connection.execute(update(schema.games).values(solution="+##+++++#"))
    assert everything() == before


def test_looking_makes_no_player(server, client):
    for address in ("/api/menu", "/api/leaderboards", "/api/dailies", "/api/player/export"):
        assert "set-cookie" not in client.get(address).headers
    with server.database.transaction() as connection:
        assert connection.execute(select(schema.players)).all() == []


def test_the_cookie_is_guarded(visit):
    plain = rename(visit()).headers["set-cookie"]
    assert {"HttpOnly", "SameSite=lax"} <= set(plain.split("; "))
    assert "Secure" not in plain
    assert "; Secure" in rename(visit(headers={"X-Forwarded-Proto": "https"})).headers["set-cookie"]


def test_a_visit_keeps_the_cookie_and_the_data_alive(server, client):
    ok(rename(client))
    server.clock.advance(days=80)
    assert "Max-Age=34560000" in client.get("/api/menu").headers["set-cookie"]
    server.clock.advance(days=80)
    with server.database.transaction() as connection:
        assert upkeep.sweep(connection, server.clock()) == 0


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Origin": "https://elsewhere.example"},
        {"Origin": "null"},
    ],
)
def test_a_cross_site_write_is_refused(server, client, headers):
    ok(rename(client, headers={"Origin": server.url}))
    assert refusal(rename(client, "Eve", headers=headers)) == (403, "cross-site")
    assert refusal(client.delete("/api/player", headers=headers)) == (403, "cross-site")
    assert client.menu()["player"]["name"] == "Ada"


def test_a_large_body_is_refused_whether_or_not_it_says_so(client):
    body = b" " * (MAX_BODY_BYTES + 1)
    for content in (body, iter([body[:5], body[5:]])):
        assert refusal(client.post("/api/games", content=content)) == (413, "too-large")


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"\xff", b"[" * 100_000, b"9" * 5000, b'{"name": "a", "\\ud800": 1}'],
    ids=range(6),
)
def test_a_malformed_body_is_a_4xx(client, body):
    assert refusal(client.put("/api/player/name", content=body, headers=JSON)) in {
        (400, "invalid"),
        (422, "invalid"),
    }


def test_a_name_is_bounded_text(client):
    assert ok(rename(client, "<i>'; --\x00"))["name"] == "<i>'; --"
    assert refusal(rename(client, "x" * 25)) == (422, "invalid")
    assert ok(rename(client, " "))["name"] is None


@pytest.mark.parametrize(
    "unseen", ["\u3164", "\u2800 \u2800", "\uffa0\u200d\u115f", "\ufe0f\u0301"]
)
def test_a_name_or_a_title_must_show(client, unseen):
    assert refusal(rename(client, unseen)) == (422, "invalid")
    assert ok(rename(client, f"{unseen}❤"))["name"] == f"{unseen}❤"
    assert client.begin(title=unseen)["title"] is None


@pytest.mark.parametrize(
    ("rate", "attempt"),
    [
        (NEW_PLAYERS, rename),
        (NEW_GAMES, lambda c: c.post("/api/games", json={"kind": "imported", "text": SMALL})),
        (RECOVERIES, lambda c: recover(c, "wrong")),
    ],
    ids=["players", "games", "recoveries"],
)
def test_rates_are_limited_by_address_and_hour(server, visit, rate, attempt):
    attempt(visit())
    with server.database.transaction() as connection:
        counted = update(schema.rates).where(schema.rates.c.key.startswith(rate.what))
        connection.execute(counted.values(used=rate.per_hour - 1))
    assert attempt(visit()).status_code != 429
    refused = attempt(visit())
    assert (refusal(refused), refused.headers["Retry-After"]) == ((429, "rate-limited"), "3600")
    assert attempt(visit(headers={"X-Forwarded-For": "192.0.2.1"})).status_code != 429
    server.clock.advance(hours=1)
    assert attempt(visit()).status_code != 429


def test_a_household_on_ipv6_is_one_address():
    assert network_of("2001:db8::1") == network_of("2001:db8::2") != network_of("2001:db8:1::1")
    assert network_of("::ffff:192.0.2.1") == "192.0.2.1"


def test_a_recovery_code_carries_progress_to_another_device(visit):
    phone, laptop = visit(), visit()
    game = phone.begin()
    code = ok(phone.post("/api/player/recovery-code"))["code"]
    assert refusal(recover(laptop, code[:-1])) == (403, "bad-code")
    assert ok(recover(laptop, code))["has_recovery_code"]
    ok(laptop.save(game, 0, paint(sea=[3])))
    assert phone.load(game)["seq"] == 1


def test_a_player_exports_and_deletes_their_data(server, visit):
    phone, laptop = visit(), visit()
    ok(phone.save(phone.begin(), 0, paint(sea=[3])))
    server.clock.advance(seconds=1)
    phone.begin(text=AMBIGUOUS)
    ok(rename(phone, "[]"))
    code = ok(phone.post("/api/player/recovery-code"))["code"]
    ok(recover(laptop, code))
    export = answers.PlayerExport(**ok(laptop.get("/api/player/export")))
    assert export.player.name == "[]"
    assert [game.strokes for game in export.games] == [[paint(sea=(3,))], []]

    assert phone.delete("/api/player").status_code == 204
    assert not phone.cookies
    assert laptop.menu()["resume"] == []
    assert refusal(recover(laptop, code)) == (403, "bad-code")
