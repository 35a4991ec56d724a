import datetime as dt
from zoneinfo import available_timezones

import pytest

from nurikabe.game import daily
from nurikabe.game.errors import RefusedError

HOUR = 3_600_000


def at(instant):
    return round(dt.datetime.fromisoformat(instant).timestamp() * 1000)


def march(*days):
    return {dt.date(2026, 3, day) for day in days}


@pytest.mark.parametrize(
    ("zone", "day"),
    [("Pacific/Kiritimati", 9), ("+14:00", 9), ("UTC", 8), ("-10:30", 8), ("-10:31", 7)],
)
def test_the_date_is_the_players_own(zone, day):
    assert daily.local_date(at("2026-03-08T10:30Z"), daily.zone_named(zone)).day == day


@pytest.mark.parametrize(
    ("zone", "midnight", "hours"),
    [
        ("America/New_York", "2026-03-08T00:00-05:00", 23),
        ("America/New_York", "2026-11-01T00:00-04:00", 25),
        ("Australia/Lord_Howe", "2026-10-04T00:00+10:30", 23.5),
        ("America/Santiago", "2026-09-05T00:00-04:00", 24),  # the next day begins at 01:00
        ("America/Santiago", "2026-04-04T00:00-03:00", 25),  # 23:00 comes twice
        ("America/Havana", "2026-10-31T00:00-04:00", 24),  # the next midnight comes twice
    ],
)
def test_a_day_with_daylight_saving_has_its_own_length(zone, midnight, hours):
    assert daily.until_midnight(at(midnight), daily.zone_named(zone)) == hours * HOUR


def test_every_zone_turns_exactly_when_it_says_and_none_before_the_first():
    now = at("2026-03-28T22:30Z")
    first = daily.local_date(now, daily.zone_named("+14:00"))
    for zone in map(daily.zone_named, available_timezones()):
        today, turn = daily.local_date(now, zone), now + daily.until_midnight(now, zone)
        assert daily.local_date(turn - 1, zone) == today <= first
        assert daily.local_date(turn, zone) == today + dt.timedelta(days=1)


@pytest.mark.parametrize("name", ["", "Mars/Olympus", "Europe", "../UTC", "+14:01", "-12:30", "+5"])
def test_an_unknown_zone_is_refused(name):
    with pytest.raises(RefusedError, match="time zone"):
        daily.zone_named(name)


@pytest.mark.parametrize(
    ("solved", "streak", "best"),
    [
        ((), 0, 0),
        ((8, 9, 10), 3, 3),
        ((8, 9), 2, 2),  # today's is yet to come
        ((7, 8), 0, 2),
        ((5, 6, 7, 8, 10), 1, 4),
        ((9, 10, 11), 3, 3),  # flown west
    ],
)
def test_streaks_on_the_tenth(solved, streak, best):
    assert daily.streak(march(*solved), dt.date(2026, 3, 10)) == streak
    assert daily.best_streak(march(*solved)) == best
