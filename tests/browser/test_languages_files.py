"""A file that cannot be read as it is, in each language: why not, and the ways to read it."""

import pytest
from playwright.sync_api import expect
from support.editor import drop
from support.languages import TOURED, Tour

# Its last column could be padding.
SHEET = "9,,,,9,\n,,,,,\n,,9,,,\n,,,,,\n9,,,,9,"
# The signs before its rows could be sea, which each of three formats settles.
COMMENTED = "\n".join(["# . 3 . . .", *["# . . . . ."] * 4])
NAMES = ["txt", "puzz", "link", "Penpa", "janko", "at", "LEGUP"]


@pytest.mark.parametrize("language", TOURED)
def test_a_refusal_names_its_buttons(new_device, expected_errors, language):
    expected_errors.append("422")
    tour = Tour(new_device, language)
    tour.page.goto("/editor")
    expect(tour.page.get_by_role("heading", level=1)).to_be_visible()
    drop(tour.page, {"1.csv": SHEET, "2.txt": COMMENTED})
    for stop, names in [("padded", ["csv"]), ("commented", ["packed", "spaced", "csv"])]:
        for name in names:
            label = tour.say("Read as {format}", format=name)
            expect(tour.page.get_by_role("alert").filter(has_text=label)).to_be_visible()
        expect(tour.page.get_by_role("dialog")).not_to_contain_text("--")
        tour.stop(f"file-{stop}", allowed=[*names, *NAMES])
        tour.find(
            "button", "Read as {format}", format="csv" if stop == "padded" else "spaced"
        ).click()
    expect(tour.page.get_by_role("dialog").get_by_role("listitem")).to_have_count(2)
