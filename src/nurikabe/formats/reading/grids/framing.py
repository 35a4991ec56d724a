"""What is drawn around and between cells: rules, frames, and the labels of rows and columns."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby

from nurikabe.formats.reading.faults import option
from nurikabe.formats.reading.grids.line_kinds import bare
from nurikabe.formats.reading.grids.splitting import delimiter_of, shows_blanks
from nurikabe.formats.reading.lines import Line
from nurikabe.model import InputError, column_name
from nurikabe.words import say

_RULE = re.compile(r"[-=_+|:~*\s]*")
_STROKE = re.compile(r"[-=_~*]{3}|[-=]\+|\+[-=]|[-=][-=:]\||\|[-=:][-=]")
_LABEL_END = r'"?(?: *[,;|\t]|[:.)]? |:)'


def is_rule(text: str) -> bool:
    """Whether the line could be a rule. In some grids `-----` is a row of blanks."""
    return bool(_RULE.fullmatch(text) and _STROKE.search(text))


def is_frame(text: str) -> bool:
    """Whether the line is a rule with corners or joints, and so surely no row."""
    return is_rule(text) and "+" in text


def is_column_labels(text: str) -> bool:
    """`A B C`, `1 2 3`, `0,1,2` or `col1;col2;col3`."""
    labels = re.split(r" *[,;|\t] *| +", text.upper().replace('"', "").strip(" \t,;|")[:9999])
    if len(labels) == 1 and len(labels[0]) > 3:
        labels = list(labels[0])
    if labels[:2] == ["A", "B"]:
        return labels == [column_name(col) for col in range(len(labels))]
    if len(labels) < 3 or not labels[0].endswith(("0", "1")):
        return False
    prefix, first = labels[0][:-1], int(labels[0][-1])
    is_sequence = labels == [f"{prefix}{first + col}" for col in range(len(labels))]
    return is_sequence and (prefix.isalpha() or prefix == "")


def find_rules(texts: Sequence[str]) -> list[bool]:
    """Which of a grid's lines are rules: those drawn with a sign that its blanks do not use."""
    content = [text for text in texts if not is_rule(text)]
    signs = {sign for sign in "-_*" if any(sign in text for text in content)}
    has_bars = any("|" in text for text in content)
    return [bool(content) and _is_drawn(text, signs, has_bars) for text in texts]


def without_rules(lines: Sequence[Line]) -> list[Line]:
    rules = find_rules([line.text for line in lines])
    rows = [line for line, is_drawn in zip(lines, rules, strict=True) if not is_drawn]
    if "|" in rows[-1].text:
        _check_table(lines, rows)
    return rows


def without_bars(lines: Sequence[Line]) -> list[Line]:
    texts = [line.text.strip() for line in lines]
    if all(text.endswith("|") and text.count("|") > 1 for text in texts):
        if all(text.startswith("|") for text in texts):
            return [Line(line.number, text[1:-1]) for line, text in zip(lines, texts, strict=True)]
        if not any(text.startswith("|") for text in texts):  # the labels took the first bar
            return [Line(line.number, line.text.rstrip()[:-1]) for line in lines]
    return list(lines)


def with_narrow_cells(lines: Sequence[Line]) -> list[Line]:
    """A board as a terminal shows it, with a cell of sea several blocks wide, as a spaced grid."""
    texts = [line.text for line in lines]
    for width in (4, 3, 2):
        sea = "█" * width
        if sum(text.count(sea) for text in texts) < 3 or any(len(text) % width for text in texts):
            continue
        table = [[text[at : at + width] for at in range(0, len(text), width)] for text in texts]
        cells = {cell for row in table for cell in row} - {sea}
        if all(re.fullmatch(r" *(?:[0-9]*|[^█|]) *", cell) for cell in cells):
            rows = (
                " ".join(cell.replace(sea, "#").strip() or "." for cell in row) for row in table
            )
            return [Line(line.number, row) for line, row in zip(lines, rows, strict=True)]
    return list(lines)


def without_bullets(lines: Sequence[Line]) -> list[Line]:
    """The rows of a YAML or Markdown list, unless the dashes could be a column of blanks."""
    items = [re.fullmatch(r" *- ([^-]+)", line.text) for line in lines]
    texts = [item[1] for item in items if item]
    if len(texts) == len(lines) > 1 and shows_blanks(texts):
        return [Line(line.number, bare(text)) for line, text in zip(lines, texts, strict=True)]
    return list(lines)


def without_labels(lines: Sequence[Line]) -> list[Line]:
    top, *below = lines
    has_top = bool(below) and is_column_labels(top.text)
    has_corner = (has_top and not top.text.startswith("1,")) or top.text.strip() == "A"
    if below and has_corner and (rows := _without_row_labels(below)):
        return rows
    rows = below if has_top else _without_row_labels(lines) if len(lines) > 2 else None
    if rows is None:
        return list(lines)
    # Along one edge only, labels could be clues, unless the rest of the grid shows otherwise.
    texts = [row.text for row in without_bars(rows)]
    if shows_blanks(texts):
        return rows
    if delimiter_of(texts) is None:
        return list(lines)
    if has_top and re.search("[a-zA-Z]", top.text):
        return rows
    raise InputError(
        say(
            "the numbers that count up along this grid's edge could be labels or clues; "
            "remove them, or use {option} to keep them",
            option=option("csv"),
        ),
        line=top.number,
    )


def _is_drawn(text: str, blank_signs: set[str], has_bars: bool) -> bool:
    if not is_rule(text):
        return False
    if has_bars:
        inside = text.strip().strip("|")
        return "|" not in text or "|" in inside or not set(inside) <= blank_signs
    return not set(text.strip()) - {"+"} <= blank_signs


def _check_table(lines: Sequence[Line], rows: Sequence[Line]) -> None:
    kept = set(rows)
    bands = [list(band) for is_row, band in groupby(lines, kept.__contains__) if is_row]
    heights = {len(band) for band in bands}
    if len(bands) > 2 and min(heights) > 1 and not shows_blanks([row.text for row in rows]):
        raise InputError(say("the cells of this table are several lines tall; make each one line"))
    is_markdown = len(bands) == 2 and len(bands[0]) == 1 and len(bands[1]) > 1
    is_square = len(rows) == rows[0].text.count("|") - 1
    if is_markdown and not rows[0].text.strip(" |") and not is_square:
        raise InputError(
            say(
                "this could be the table's empty heading or a row of blanks; "
                "remove it, or the rule below it"
            ),
            line=rows[0].number,
        )


def _without_row_labels(lines: Sequence[Line]) -> list[Line] | None:
    count = len(lines)
    for labels in (range(1, count + 1), range(count), map(column_name, range(count))):
        rows = []
        for line, label in zip(lines, labels, strict=True):
            if not (match := re.match(rf' *+(\|?) *+"?{label}{_LABEL_END}', line.text)):
                break
            bar = "|" if match[1] or (match[0][-1] == "|" == line.text.rstrip()[-1]) else ""
            rows.append(Line(line.number, bar + line.text[match.end() :]))
        else:
            return rows
    return None
