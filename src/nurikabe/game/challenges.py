"""A challenge: a puzzle and a result to beat, held whole in the code that a link carries.

A code is `1.BODY.CHECK`: the format's number, deflated JSON in URL-safe base64, and the CRC-32 of
the two. The check finds damage, not forgery: with no server, nothing could vouch for a time.
"""

from __future__ import annotations

import hashlib
import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace
from typing import Any, Final

from nurikabe.deduce.ladder import GRADES
from nurikabe.formats import Entry
from nurikabe.game.dealing import import_entry
from nurikabe.game.deals import Deal, Rival
from nurikabe.game.errors import RefusedError
from nurikabe.game.names import MAX_NAME, display_name
from nurikabe.game.play import Game
from nurikabe.game.sources import Attempt, attempt_json
from nurikabe.game.strokes import History, Stroke, read_log
from nurikabe.model import SEA, InputError, Puzzle
from nurikabe.model.plain_text import plain_title
from nurikabe.words import grouped, later, say, say_now

MAX_CELLS: Final = 2500
"""Beyond this, a link would be too long for a chat or a server."""
PACE_READINGS: Final = 24

_FORMAT = "1"
_MOST_JSON_BYTES = 8 * MAX_CELLS
_MOST_MS = 10**12
_WHOLE = re.compile(r"(?P<checked>(?P<format>\d{1,3})\.(?P<body>[\w-]+))\.(?P<check>[0-9a-f]{8})")
_BEGUN = re.compile(r"(\d{1,3}(\.[\w-]*(\.[0-9a-f]{0,7})?)?)?")
# What a sentence or a chat puts against a link.
_AROUND = ".,;:!?…()<>[]\"'„“”‘’«»*/。、！？（）「」『』"
_CUT = later("This challenge link is cut short. Ask for the whole link, and copy all of it.")
_CHANGED = later("This challenge link has been changed since it was made. Ask for it again.")
_NEWER = later("This challenge comes from a newer version of the game than this one.")


@dataclass(frozen=True, slots=True)
class Challenge:
    puzzle: Puzzle
    grade: str | None
    rival: Rival

    @property
    def source(self) -> str:
        """Of the game in which it is taken up."""
        return f"challenge/{hashlib.sha256(self._json()).hexdigest()[:16]}"

    def to_json(self, attempt: Attempt | None, won: Game | None) -> dict[str, Any]:
        """What shows before the clock starts, which leaves out the clues.

        `won` is the player's first win of this puzzle, in a game of any kind.
        """
        board = {"rows": self.puzzle.rows, "cols": self.puzzle.cols, "grade": self.grade}
        own_win = won and {
            "game_id": won.id,
            "elapsed_ms": won.elapsed_ms,
            "mistakes": won.mistakes,
            "helped": won.helped,
        }
        return {**board, "rival": self.rival.to_json(), "own_win": own_win, **attempt_json(attempt)}

    def code(self) -> str:
        body = urlsafe_b64encode(zlib.compress(self._json(), 9, -zlib.MAX_WBITS))
        checked = f"{_FORMAT}.{body.decode().rstrip('=')}"
        return f"{checked}.{_check_of(checked)}"

    def _json(self) -> bytes:
        puzzle = self.puzzle
        parts = [puzzle.rows, puzzle.cols, puzzle.values, self.grade, astuple(self.rival)]
        return json.dumps(parts, separators=(",", ":")).encode()


def code_for(game: Game, log_json: str, name: str | None) -> str:
    """The challenge to beat this win."""
    deal, log = game.deal, read_log(log_json)
    if game.finished_at is None:
        raise RefusedError("not-yet", say("Solve the puzzle first, to set the time to beat."))
    if len(game.marks) > MAX_CELLS:
        limit = say("A challenge holds {cells} cells at most.", cells=grouped(MAX_CELLS))
        raise RefusedError("too-large", limit)
    head_start = deal.kind == "imported" and log[0].ms == 0  # marks that came with the file
    helped = game.helped or head_start
    pace = _pace(deal.puzzle, log, game.elapsed_ms)
    rival = Rival(display_name(name), game.elapsed_ms, game.mistakes, helped, pace)
    return Challenge(deal.puzzle, deal.grade, rival).code()


def _pace(puzzle: Puzzle, log: Sequence[Stroke], elapsed_ms: int) -> tuple[int, ...]:
    """Right or wrong, a shaded cell counts, so that the friend's own bar can be drawn alike."""
    sea = max(1, len(puzzle.values) - sum(map(abs, puzzle.values)))
    history, applied, pace = History(bytes(len(puzzle.values))), 0, []
    for reading in range(PACE_READINGS):
        while applied < len(log) and log[applied].ms * PACE_READINGS <= elapsed_ms * reading:
            history.apply(log[applied])
            applied += 1
        pace.append(min(99, 100 * history.marks.count(SEA) // sea))
    return tuple(pace)


def read(code: str) -> Challenge:
    code = "".join(code.split()).strip(_AROUND)  # a mail program may break a long line
    if not (parts := _WHOLE.fullmatch(code)):
        raise RefusedError("invalid", say_now(_CUT if _BEGUN.fullmatch(code) else _CHANGED))
    if parts["check"] != _check_of(parts["checked"]):
        raise RefusedError("invalid", say_now(_CHANGED))
    if parts["format"] != _FORMAT:
        raise RefusedError("invalid", say_now(_NEWER))
    try:
        packed = urlsafe_b64decode(parts["body"] + "==")
        text = zlib.decompressobj(-zlib.MAX_WBITS).decompress(packed, _MOST_JSON_BYTES)
        return _challenge_of(json.loads(text))
    except (ValueError, RecursionError, zlib.error, InputError):
        raise RefusedError("invalid", say_now(_CHANGED)) from None


def _check_of(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def _challenge_of(parts: object) -> Challenge:
    match parts:
        case [int(rows), int(cols), list(values), grade, list(rival)] if (
            grade in (None, *GRADES)
            and len(values) <= MAX_CELLS
            and _are_within([rows, cols, *values], -1, _MOST_MS)
        ):
            return Challenge(Puzzle.from_values(rows, cols, values), grade, rival_of(rival))
    raise ValueError


def rival_of(fields: Sequence[object]) -> Rival:
    """From a `Rival`'s fields in order, as a stranger wrote them. Raises `ValueError`."""
    match fields:
        case [None | str() as name, int(ms), int(mistakes), bool(helped), list(pace)] if (
            _are_within([ms, mistakes], 0, _MOST_MS)
            and len(pace) == PACE_READINGS
            and _are_within(pace, 0, 100)
        ):
            name = plain_title((plain_title(name) or "")[:MAX_NAME])
            return Rival(name, ms, mistakes, helped, tuple(pace))
    raise ValueError


def _are_within(numbers: Sequence[object], least: int, most: int) -> bool:
    return all(type(each) is int and least <= each <= most for each in numbers)


def deal(challenge: Challenge) -> Deal:
    """Like any puzzle that a player brings, it counts for no record."""
    dealt = import_entry(Entry("puzzle", challenge.puzzle)).deal
    return replace(dealt, source=challenge.source, rival=challenge.rival)
