"""Cutting the rows of a plain grid into cells, whatever stands between them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from math import gcd

from nurikabe.formats.reading.faults import advised, option
from nurikabe.formats.reading.grids.symbols import (
    BLANK_SIGNS,
    SEA_SIGNS,
    Row,
    check_rectangle,
    interpret,
    is_blank,
    is_overfull,
    touching_clues,
)
from nurikabe.formats.reading.lines import Line
from nurikabe.formats.spelling import OUR_SYMBOLS, Cells, read_row
from nurikabe.model import InputError, check_size
from nurikabe.words import say

_DELIMITERS = "|\t;,"
_OUR_CELL = re.compile(r"[.?#+]|[1-9][0-9]{0,8}")
_DECIMAL_COMMA = re.compile(r"(?<=[0-9]),0+(?=\"| *[;\t])|(?<=[;\t][0-9]),0+ *$")
_SIGN = rf"[{re.escape(BLANK_SIGNS)}*⬜]"
_BLANK_SIGN = re.compile(rf"{_SIGN}|(?<![0-9])0")
_BLANK_FIELD = re.compile(
    rf"""(?<![^\s,;"'])(?:{_SIGN}+|-1|0[0.e+]*)(?![^\s,;"'])""", re.IGNORECASE
)
_MARK_SIGN = re.compile(rf"(?<!\S)[{SEA_SIGNS}+•xXoO](?!\S)")
_BRACKETED = r"[(\[][0-9]+[)\]]"
_CHARACTER = re.compile(rf"{_BRACKETED}|.")
_RUN = re.compile(rf"{_BRACKETED}|[1-9][0-9]*|.")


def shows_blanks(texts: Sequence[str]) -> bool:
    """Whether blanks have a sign. If not, spaces and empty fields are cells."""
    return any(map(_shows_blank, texts))


def _shows_blank(text: str) -> bool:
    if "," in text or ";" in text or "\t" in text.strip("\t") or text.count("\t") > 2:
        return bool(_BLANK_FIELD.search(_DECIMAL_COMMA.sub("", text)))
    return bool(_BLANK_SIGN.search(text))


def delimiter_of(texts: Sequence[str]) -> str | None:
    for delimiter in _DELIMITERS:
        holders = [text for text in texts if delimiter in text]
        if 2 * len(holders) > len(texts) and (delimiter != "\t" or _tabs_part_cells(holders)):
            return delimiter
    return None


def token_rows(texts: Sequence[str]) -> list[list[str]]:
    """A first guess at the tokens of each row, for what does not need the exact reading."""
    if delimiter := delimiter_of(texts):
        return [_fields(text, delimiter) for text in texts]
    if any(len(text.split()) > 1 for text in texts):
        return [text.split() for text in texts]
    return [list(text.strip()) for text in texts]


def read_ours(lines: Sequence[Line]) -> Cells | None:
    """The cells of a grid spelt exactly as this package writes one, which has no other reading."""
    texts = [line.text for line in lines]
    between = "," if any(",." in text or ".," in text for text in texts) else " "
    table = [text.replace(between, " ").split() for text in texts]
    tokens = {token for row in table for token in row}
    if len({len(row) for row in table}) != 1 or not tokens:
        return None
    if not all(map(_OUR_CELL.fullmatch, tokens)):
        return None
    is_plain = all(text == between.join(row) for text, row in zip(texts, table, strict=True))
    widest = max(map(len, tokens))
    if not is_plain and texts != [" ".join(t.rjust(widest) for t in row) for row in table]:
        return None
    check_size(len(table), len(table[0]))
    return [read_row(row, OUR_SYMBOLS, number) for number, row in enumerate(table)]


def read_cells(lines: Sequence[Line], dialect: str | None = None, is_framed: bool = False) -> Cells:
    """The cells of rows that have no header, labels or rules."""
    if dialect is None and not is_framed and (ours := read_ours(lines)):
        return ours
    texts = [line.text for line in lines]
    delimiter = delimiter_of(texts)
    if dialect == "csv" or (delimiter and dialect in (None, "letters")):
        rows = [Row(line.number, _fields(line.text, delimiter or ",")) for line in lines]
        rows = _without_padding(rows)
    elif dialect == "spaced" or (dialect in (None, "letters") and _is_spaced(texts)):
        rows = [Row(line.number, line.text.split()) for line in lines]
    else:
        return _read_packed(lines, dialect, is_framed)
    return interpret(rows, dialect)


def _tabs_part_cells(texts: Sequence[str]) -> bool:
    """Tabs that only indent, or line up signs for blanks, are mere white space."""
    if shows_blanks(texts):
        is_table = len({text.count("\t") for text in texts}) == 1
        return is_table and any(re.search(r"\S\t *\t", text) for text in texts)
    margins = {len(text) - len(text.lstrip("\t")) for text in texts}
    return len(margins) > 1 or any("\t" in text.strip("\t") or not text.strip() for text in texts)


def _fields(text: str, delimiter: str) -> list[str]:
    """No cell holds a delimiter, so quotes need only be taken off."""
    if delimiter == ",":
        text = re.sub(r'"([0-9]+),0+"', r"\1", text)
    return [_unquoted(field) for field in text.split(delimiter)]


def _unquoted(field: str) -> str:
    """Also without the `="3"` and `'3` by which spreadsheets keep a number as text."""
    return re.sub(r"""^(?:=?"+=?"*|')|["']+$""", "", field.strip()[:200]).strip()


def _without_padding(rows: list[Row]) -> list[Row]:
    """Where blanks have a sign, the empty fields around the grid are no part of it."""
    if not any(token and is_blank(token) for row in rows for token in row.tokens):
        return rows
    used = [[at for at, token in enumerate(row.tokens) if token] for row in rows]
    if not all(used) or any(places[-1] - places[0] >= len(places) for places in used):
        return rows  # empty fields are cells as well
    left, right = min(places[0] for places in used), max(places[-1] for places in used)
    return [Row(row.line, row.tokens[left : right + 1]) for row in rows]


def _is_spaced(texts: Sequence[str]) -> bool:
    gapped = sum(len(text.split()) > 1 for text in texts)
    return 2 * gapped >= len(texts) and (shows_blanks(texts) or any(map(_MARK_SIGN.search, texts)))


def _read_packed(lines: Sequence[Line], dialect: str | None, is_framed: bool) -> Cells:
    """A character is a cell, or else a run of digits is: whichever gives a rectangle."""
    texts = [line.text.strip("\t") for line in lines]
    spaces_are_blanks = not shows_blanks(texts) and any(" " in text for text in texts)
    if not spaces_are_blanks:
        texts = [text.strip() for text in texts]
    patterns = {"packed": [_CHARACTER], "runs": [_RUN]}.get(dialect or "", [_CHARACTER, _RUN])
    readings: list[Cells] = []
    errors: list[tuple[int, InputError]] = []
    for pattern in patterns:
        rows = [
            Row(line.number, [_packed_token(t, spaces_are_blanks) for t in pattern.findall(text)])
            for line, text in zip(lines, texts, strict=True)
        ]
        try:
            check_rectangle(rows)
            _check_zeros(rows)
            cells = interpret(rows, dialect)
            readings += [] if cells in readings else [cells]
        except InputError as error:
            errors.append((_raggedness(rows), error))
    if not readings:
        raggedness, fault = min(errors, key=lambda each: each[0])
        if spaces_are_blanks and raggedness:
            advice = say("where a space is the blank, rows keep their trailing spaces")
            raise InputError(advised(fault.cause, advice), line=fault.line)
        raise fault
    if spaces_are_blanks and dialect is None:
        _check_spaces(texts, is_framed)
    return _likeliest(readings)


def _packed_token(token: str, spaces_are_blanks: bool) -> str:
    if token == " " and spaces_are_blanks:
        return ""
    return token[1:-1] if token[0] in "([" and len(token) > 1 else token


def _raggedness(rows: Sequence[Row]) -> int:
    return len({len(row.tokens) for row in rows}) - 1


def _check_zeros(rows: Sequence[Row]) -> None:
    """Where blanks have another sign, a lone 0 is half of a number in a row that lacks a cell."""
    if any(token != "0" and is_blank(token) for row in rows for token in row.tokens):
        for row in rows:
            if "0" in row.tokens:
                raise InputError(
                    say(
                        "this row holds a 0, which is no clue; "
                        "if it ends a number, a cell is missing"
                    ),
                    line=row.line,
                )


def _check_spaces(texts: Sequence[str], is_framed: bool) -> None:
    """Spaces that are blanks look just like spaces that are layout."""
    cols = {clue.end() for text in texts for clue in re.finditer("[^ ]+", text)}
    pitch = gcd(*(col - min(cols) for col in cols))
    excess = len(texts[0]) - len(texts)
    margin = min(len(text) - len(text.lstrip()) for text in texts)
    is_sparse = (len(cols) > 2 and excess >= len(texts) - 1 > 0) or (len(cols) > 4 and excess > 2)
    if pitch > 1 and is_sparse:
        doubt = say("the spaces between this grid's columns could be gaps or blanks")
    elif not is_framed and excess > 1 and margin >= min(excess, 4):
        doubt = say("the spaces before this grid's rows could be indentation or blanks")
    else:
        return
    advice = say(
        "write . for each blank, or use {option} to count them all", option=option("packed")
    )
    raise InputError(advised(doubt, advice))


def _likeliest(readings: list[Cells]) -> Cells:
    if len(readings) == 1:
        return readings[0]
    characters, runs = readings
    if is_overfull(runs) and max(map(max, runs)) > len(runs) * len(runs[0]):
        return characters
    if not touching_clues(runs) and touching_clues(characters):
        return runs
    raise InputError(
        say(
            "digits side by side could be one clue or several; use {option} or {other}",
            option=option("runs"),
            other=option("packed"),
        )
    )
