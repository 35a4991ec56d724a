"""puzz.link URLs, `...?nurikabe/COLS/ROWS/BODY`, on any host. A link is decoded, never fetched."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby
from urllib.parse import unquote

from nurikabe.formats.entry import Entry
from nurikabe.formats.reading.faults import advised, cut_link, other_genre_of_link
from nurikabe.formats.reading.lines import quoted
from nurikabe.formats.spelling import refuse_marks, size_of
from nurikabe.model import ANY_SIZE, BLANK, InputError, Puzzle
from nurikabe.words import grouped, say

_GENRES = ("nurikabe", "nurikabe_edit", "nurikabe_play")
_LONGEST_GAP = 20
# A clue's prefix: how many hex digits follow, and what is added to them.
_CLUE_CODES = {"": (1, 0), "-": (2, 0), "+": (3, 0), "=": (3, 4096)}
_TOKEN = re.compile(r"(?P<gap>[g-z])|(?P<any>\.)|[0-9a-f]|-[0-9a-f]{2}|[+=][0-9a-f]{3}")
_CUT_TOKEN = re.compile(r"(?:-[0-9a-f]?|[+=][0-9a-f]{0,2}|%[0-9a-f]?)\.?")
_TWO_GAPS = re.compile("[g-y][g-z]")  # which the site writes as one
_CODE = re.compile(r"(?=.*[0-9])(?=.*[g-z])")
_LAST_CELLS = re.compile(r"z*[g-z]\.?|-?[0-9][0-9a-f]?")
_BODY = r"""[^\s/&#?!,;*`"'<>()\[\]|\\\x80-\U0010ffff]*"""
LINK = re.compile(
    r"(?:\?(?:type=\w{1,9}&(?:amp;)?)?|(?<![\w/.-])(?=nurikabe))(?P<genre>[a-z][\w-]{1,30})/"
    r"(?P<variant>v:[^/\s]{0,99}/)?(?:[a-z]{1,3}/)?(?P<cols>[0-9]+)/(?P<rows>[0-9]+)"
    rf"(?:/(?P<body>{_BODY}))?(?P<closing>/)?"
)


def plain(text: str) -> str:
    """Without percent-encoding, which a redirect may apply twice."""
    return unquote(unquote(text.replace("%20", "+"))).lower()


def decode(link: re.Match[str], following: str = "") -> Entry:
    """The puzzle of a match of `LINK`. A mail may have moved its end to the `following` text."""
    if link["genre"] not in _GENRES:
        raise other_genre_of_link(link["genre"])
    if link["variant"]:
        raise InputError(
            say(
                "this link announces variant rules; to use the usual ones, remove its {text}",
                text=quoted(link["variant"]),
            )
        )
    rows, cols = size_of(link["rows"], link["cols"])
    area = rows * cols
    body = (link["body"] or "").removesuffix("=")  # Facebook adds one
    if not link["closing"]:
        body = _mended(body, following, area)
        unwrapped = (link["body"] or "") + re.sub(r"[\s>]", "", following)
        # The site closes a last `?` with a slash, so a last dot without one is a full stop.
        if body.endswith(".") and not unwrapped.startswith((f"{body}/", f"{body}&")):
            body = body.removesuffix(".")
            if _fills(body, area - 1):
                advice = say("if its last '.' is a ? clue, add '/'")
                raise InputError(advised(_too_few(area - 1, area).cause, advice))
    values = _values_of(body, area)
    if any(values[area:]) or len(values) >= area + _LONGEST_GAP:
        raise InputError(
            say("the link's size is {size}, but it holds a larger grid", size=f"{rows}x{cols}")
        )
    if len(values) < area:
        raise _too_few(len(values), area)
    return Entry("", Puzzle.from_values(rows, cols, values[:area]))


def _too_few(cells: int, area: int) -> InputError:
    """The site pads a short link with blanks, but never writes one: it spells out every cell."""
    cause = say(
        "this link ends early, after {read} of its {cells} cells",
        read=grouped(cells),
        cells=grouped(area),
    )
    if not cells or area - cells > 5 * _LONGEST_GAP:
        return cut_link(cause)
    advice = say(
        "copy the whole address, or if it was typed without its last blanks, add {text} to it",
        text=repr(_gap(area - cells)),
    )
    return InputError(advised(cause, advice))


def _mended(body: str, following: str, area: int) -> str:
    """Undoes what prose does to a link, where that fills the grid exactly."""
    if body.endswith("..."):  # which as three `?` clues in a row could fill it
        if _fills(body := body.removesuffix("..."), area):
            return body
        raise cut_link(say("this link ends early, with '...'"))
    for tail in _tails(following, area):
        whole = body + tail
        if tail and _TWO_GAPS.search(whole):
            continue
        if _fills(whole, area) or _fills(whole.removesuffix("."), area):
            return whole
    return body


def _tails(following: str, area: int) -> Iterator[str]:
    """What may be the rest of a link. Any word spells some cells, so few are taken for it."""
    yield ""
    on_next_line = not following.partition("\n")[0].strip()
    tail = ""
    for word in re.split(r"[\s>]+", following[: 5 * area + 999].strip("\n\t >"))[:50]:
        tail += re.split("[/&]", word)[0]
        if _CODE.match(tail) or (on_next_line and _LAST_CELLS.fullmatch(tail)):
            yield tail
    if re.match(" [0-9][0-9a-f]{2}", following):  # a + that became a space
        yield f"+{following.split()[0]}"


def _fills(body: str, area: int) -> bool:
    try:
        return len(_values_of(body, area)) == area
    except InputError:
        return False


def _values_of(body: str, area: int) -> list[int]:
    values: list[int] = []
    at = 0
    while at < len(body) and len(values) < area + _LONGEST_GAP:
        token = _TOKEN.match(body, at)
        if not token and _CUT_TOKEN.fullmatch(body, at):
            raise cut_link(say("this link ends early, in the middle of a clue"))
        if not token:
            raise InputError(say("the link is damaged at {text}", text=quoted(body[at:])))
        if token["gap"]:
            values += [BLANK] * (ord(token[0]) - ord("f"))
        elif token["any"]:
            values.append(ANY_SIZE)
        else:
            digits = token[0].lstrip("-+=")
            values.append(int(digits, 16) + _CLUE_CODES[token[0].removesuffix(digits)][1])
            if not values[-1]:
                raise InputError(
                    say("the link holds a clue of 0, and an island has at least one cell")
                )
        at = token.end()
    return values


def write(entry: Entry) -> str:
    if entry.solution:
        raise InputError("a puzz.link URL cannot hold a solution; pzprv3 can")
    refuse_marks(entry, "a puzz.link URL")
    puzzle = entry.puzzle
    body = ""
    for value, run in groupby(puzzle.values):
        length = len(list(run))
        body += _gap(length) if value == BLANK else _clue(value) * length
    closing = "/" if body.endswith(".") else ""  # or the dot is taken for a sentence's end
    return f"https://puzz.link/p?nurikabe/{puzzle.cols}/{puzzle.rows}/{body}{closing}"


def _gap(length: int) -> str:
    full, rest = divmod(length, _LONGEST_GAP)
    return "z" * full + (chr(ord("f") + rest) if rest else "")


def _clue(value: int) -> str:
    if value == ANY_SIZE:
        return "."
    for prefix, (digits, base) in _CLUE_CODES.items():
        if value - base < 16**digits:
            return f"{prefix}{value - base:0{digits}x}"
    raise InputError(say("a puzz.link URL cannot hold the clue {clue}", clue=value))
