"""A player's statistics, counted plainly from their export, beside what the API says."""

import datetime as dt
from collections import Counter, defaultdict

from support.api import ok


def whole_history(player):
    page = ok(player.get("/api/progress/history"))
    games = page["games"]
    while page["next"]:
        page = ok(player.get("/api/progress/history", params={"before": page["next"]}))
        games += page["games"]
    return games


def is_clean(game):
    return game["mistakes"] == 0 and not game["hinted"]


def month_of(game):
    return dt.datetime.fromtimestamp(game["finished_at"] // 1000, dt.UTC).strftime("%Y-%m")


def size_of(game):
    return "-".join(filter(None, [f"{game['rows']}x{game['cols']}", game["grade"]]))


def grouped(games, key):
    groups = defaultdict(list)
    for game in games:
        groups[key(game)].append(game)
    return groups


def figures(games):
    unhelped = [game for game in games if not (game["hinted"] or game["assisted"])]
    return {
        "finished": len(games),
        "clean": sum(map(is_clean, games)),
        "mean_ms": sum(game["elapsed_ms"] for game in games) // len(games),
        "best_ms": min((game["elapsed_ms"] for game in unhelped), default=None),
    }


def by_month(games):
    return [{"month": month, **figures(some)} for month, some in grouped(games, month_of).items()]


def studied_progress(player):
    """Once every log is counted, which on a slow machine takes several requests."""
    shown = ok(player.get("/api/progress"))
    while shown["skills"]["unstudied"]:
        earlier, shown = shown, ok(player.get("/api/progress"))
        assert shown["skills"]["unstudied"] < earlier["skills"]["unstudied"]
    return shown


def assert_progress_is_a_recount(player):
    shown = studied_progress(player)
    file = ok(player.get("/api/player/export"))
    won = [game for game in file["games"] if game["finished_at"] is not None]
    won.sort(key=lambda game: (game["finished_at"], game["id"]))
    assert won

    assert shown["finished"] == len(won)
    assert shown["clean"] == sum(map(is_clean, won))
    assert shown["total_ms"] == sum(game["elapsed_ms"] for game in won)
    assert shown["months"] == by_month(won)
    assert file["progress"] == {name: shown[name] for name in file["progress"]}
    assert [game["id"] for game in whole_history(player)] == [game["id"] for game in won[::-1]]

    sizes = grouped(won, size_of)
    assert sorted(each["size"] for each in shown["sizes"]) == sorted(sizes)
    for each in shown["sizes"]:
        games = sizes[each["size"]]
        assert each.items() >= figures(games).items()
        times = ok(player.get("/api/progress/times", params={"size": each["size"]}))
        assert times["months"] == by_month(games)
        assert [(game["id"], game["elapsed_ms"], game["clean"]) for game in times["recent"]] == [
            (game["id"], game["elapsed_ms"], is_clean(game)) for game in games[-30:]
        ]

    calendar, today = shown["calendar"], player.menu()["daily"]
    assert (calendar["streak"], calendar["best_streak"]) == (today["streak"], today["best_streak"])
    year_ago = f"{int(today['date'][:4]) - 1}{today['date'][4:7]}"
    dailies = [game for game in won if game["kind"] == "daily" and game["date"][:7] > year_ago]
    for name, on_time in (("on_time", True), ("late", False)):
        assert calendar[name] == sorted(day["date"] for day in dailies if day["on_time"] == on_time)

    for name in ("moves", "stalls", "errors", "hints"):
        counted = Counter()
        for game in won[-50:]:
            counted.update(game["techniques_hinted"] if name == "hints" else game["study"][name])
        skills = shown["skills"]["techniques"]
        assert {each["name"]: each[name] for each in skills if each[name]} == counted
    return shown
