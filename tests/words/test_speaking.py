"""Choosing the language, and saying things in it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from nurikabe import InputError
from nurikabe.words import (
    current_language,
    grade_name,
    grouped,
    listed,
    paragraph,
    say,
    say_for,
    speaking,
)


def test_it_nests_and_none_changes_nothing():
    with speaking("de"):
        with speaking("ja"):
            assert current_language() == "ja"
        with speaking(None):
            assert grade_name("easy") == "Leicht"
        assert current_language() == "de"
    assert grade_name("easy") == "Easy"


def test_an_error_ends_it_too():
    with pytest.raises(KeyError), speaking("de"):
        grade_name("none")
    assert current_language() == "en"


def test_the_locale_is_not_asked(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LANG"):
        monkeypatch.setenv(name, "de_DE.UTF-8")
    assert grade_name("easy") == "Easy"


def test_each_thread_has_its_own():
    together = Barrier(3, timeout=30)

    def speak(language):
        with speaking(language):
            together.wait()
            spoken = current_language()
            together.wait()
        return spoken

    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(speak, ["de", "ja", None])) == ["de", "ja", "en"]


def test_each_task_has_its_own():
    async def speak(language):
        with speaking(language):
            await asyncio.sleep(0)
            return current_language()

    async def both():
        return await asyncio.gather(speak("de"), speak("ja"))

    assert asyncio.run(both()) == ["de", "ja"]


@pytest.mark.parametrize("name", ["de", "DE", "de-AT", "de_DE.UTF-8"])
def test_a_region_or_an_encoding_may_follow(name):
    with speaking(name):
        assert current_language() == "de"


@pytest.mark.parametrize("name", ["fr", "", "deutsch", "../de", 7])
def test_an_unknown_language_is_refused_with_the_choices(name):
    with pytest.raises(InputError) as caught, speaking(name):
        pass
    assert str(caught.value) == f"there is no language {name!r}; choose from en, de, ja"
    assert current_language() == "en"


def test_what_fills_a_slot_stays_text():
    assert say("By {name}.", name="{name} <b>") == "By {name} <b>."


def test_a_message_that_a_catalogue_lacks_is_said_in_english():
    with speaking("ja"):
        said = [say_for(count, "{count} newt", "{count} newts") for count in (1, 2)]
    assert said == ["1 newt", "2 newts"]


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["A, B and C", "A or B", "A, B", "A", "1. 2.", "40,000"]),
        ("de", ["A, B und C", "A oder B", "A, B", "A", "1. 2.", "40.000"]),
        ("ja", ["A、B、C", "AまたはB", "A、B", "A", "1.2.", "40,000"]),
    ],
)
def test_lists_paragraphs_and_numbers_are_the_languages_own(language, expected):
    with speaking(language):
        lists = [listed("ABC"), listed("AB", "or"), listed("AB", "comma"), listed("A")]
        assert [*lists, paragraph("1.", "", "2."), grouped(40_000)] == expected
