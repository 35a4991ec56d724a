"""Tours of the screens in other languages. A tour finds things by their English, through `say`."""

import os
import re
from pathlib import Path

from babel.messages.pofile import read_po
from playwright.sync_api import expect

from nurikabe.words import PSEUDO
from nurikabe.words.languages import CATALOGUES
from support.browser import SERVERLESS
from tools.words.compiling import accented

# The static site has the server's layout, so only its own words are left to check there.
TOURED = [PSEUDO] if SERVERLESS else [PSEUDO, "de", "ja"]
NARROW = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
# The same in every language, or data.
UNTRANSLATED = {"Nurikabe", "PDF", "PNG", "SVG", "HTML", "JSON", "CSV", "Deutsch", "English"}

_CHOOSE = """for (const prefix of ["nurikabe:", `nurikabe@${location.pathname}:`]) {
  localStorage.setItem(`${prefix}language`, JSON.stringify({ version: 1, value: "en-XA" }));
}"""
_TEXTS = """() => {
  const named = ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt"];
  const ours = [...document.body.querySelectorAll("*")]
    .filter((each) => !each.closest("script, style, noscript, textarea, time, [translate=no]"));
  return [document.title, ...ours.flatMap((each) => [
    ...[...each.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...named.map((name) => each.getAttribute(name) ?? ""),
  ])];
}"""
_SPILLING = """() => {
  const wide = (each) => each.clientWidth && each.scrollWidth > each.clientWidth + 1;
  const controls = [...document.querySelectorAll("button, a, label, h1, h2, h3, th, dialog")]
    .filter((each) => each.clientWidth > 1 && getComputedStyle(each).textOverflow !== "ellipsis");
  return [document.documentElement, ...controls].filter(wide)
    .map((each) => each.outerHTML.slice(0, 200));
}"""
_MONTHS_AND_DAYS = re.compile(
    r"(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Mon|Tue|Wed|Thu|Fri|Sat|Sun)"
    r"(|t|uary|ruary|ch|il|e|y|ust|tember|ober|ember|day|sday|nesday|rsday|urday)"
)
_catalogues = {}


def translated(language, message, context=None):
    """With its slots unfilled. A plural is named by its first form, and gives its last."""
    if language in ("en", PSEUDO):
        return accented(message) if language == PSEUDO else message
    if language not in _catalogues:
        with (CATALOGUES / f"{language}.po").open("rb") as file:
            _catalogues[language] = read_po(file)
    found = _catalogues[language].get(message, context).string
    return found if isinstance(found, str) else found[-1]


def english_in(texts, allowed=()):
    """The texts with a word that the pseudo-language has not touched. `Intl` writes the dates."""
    known = UNTRANSLATED | {"and", "or", *allowed}

    def is_english(word):
        return word not in known and not _MONTHS_AND_DAYS.fullmatch(word)

    return [text for text in texts if any(map(is_english, re.findall(r"\b[A-Za-z]{2,}\b", text)))]


class Tour:
    """A player on the narrowest phone. With NURIKABE_SHOTS=FOLDER, each stop leaves a picture."""

    def __init__(self, new_device, language, **options):
        self.language = language
        locale = "en-GB" if language == PSEUDO else language
        self.page = new_device(**{"locale": locale, **NARROW, **options})
        if language == PSEUDO:
            self.page.context.add_init_script(_CHOOSE)

    def say(self, message, context=None, **slots):
        return translated(self.language, message, context).format_map(slots)

    def find(self, role, message, context=None, **slots):
        return self.page.get_by_role(role, name=self.say(message, context, **slots), exact=True)

    def press(self, message, context=None, **slots):
        self.find("button", message, context, **slots).last.press("Enter")

    def wait_for(self, message, context=None, **slots):
        text = self.page.get_by_text(self.say(message, context, **slots))
        expect(text.filter(visible=True).first).to_be_visible()

    def leave_dialog(self):
        self.page.keyboard.press("Escape")
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def stop(self, name, allowed=()):
        """Looks the screen over as it stands. `allowed` are words that a user wrote."""
        if folder := os.environ.get("NURIKABE_SHOTS"):
            whole = not self.page.locator("dialog[open]").count()  # or the dialog may not be drawn
            self.page.screenshot(path=Path(folder, f"{name}-{self.language}.png"), full_page=whole)
        assert self.page.evaluate("document.documentElement.lang") == self.language
        if self.language == PSEUDO:
            english = english_in(self.page.evaluate(_TEXTS), allowed)
            assert not english, (name, english)
        else:
            spilling = self.page.evaluate(_SPILLING)
            assert not spilling, (name, spilling)
