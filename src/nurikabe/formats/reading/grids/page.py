"""Finding the blocks of rows on a page of titles, comments, notes and blank lines."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, zip_longest

from nurikabe.formats.reading.grids.framing import find_rules, is_column_labels, is_frame, is_rule
from nurikabe.formats.reading.grids.line_kinds import (
    announces_solution,
    bare,
    is_damaged_row,
    is_wordless_title,
    is_words,
    lengths_of,
    stated_size,
    width_of,
)
from nurikabe.formats.reading.grids.splitting import delimiter_of, read_ours, shows_blanks
from nurikabe.formats.reading.lines import Line
from nurikabe.model import MAX_SIDE, InputError
from nurikabe.words import say

_NUMBERS = re.compile(r"(?: *|\t(?!.*\t$))([0-9]{1,9})(?: *[\s,;] *([0-9]{1,9}))?[\s,;]*")
_ORNAMENT = re.compile(r"[ #*=~]+|(?:# ?|\()?[0-9]+[.:)]?|\W{1,3}")
_MOST_TITLES = 20
_SCRAP = 3  # a line this short, as a closing `0 0`, says nothing of how longer rows show blanks


@dataclass
class Block:
    """The lines of one grid, and what stands above them."""

    rows: list[Line]
    above: list[Line] = field(default_factory=list)
    """The words and blank lines since the block before."""
    below: Line | None = None
    doubt: InputError | None = None
    note: str = ""
    pieces: list[Block] = field(default_factory=list)
    """What it was joined from, if blank lines or words run through it."""
    is_several: bool = False
    """Whether by their layout the pieces are each a puzzle."""

    @property
    def titles(self) -> list[Line]:
        return [line for line in self.above if not _is_empty(line.text)]

    @property
    def size(self) -> dict[str, int]:
        return {axis: n for line in self.titles for axis, n in stated_size(line.text).items()}

    @property
    def is_solution(self) -> bool:
        return any(announces_solution(line.text) for line in self.titles[-1:])

    @property
    def is_apart(self) -> bool:
        """Whether what stands above is more than might stray into a grid."""
        has_gap = len(self.above) > 1 and not all(map(_is_comment, self.above))
        return has_gap or self.is_solution or bool(self.size)

    @property
    def may_be_one(self) -> bool:
        """Whether the pieces could be one grid. Other words between them could be a lost row."""
        filled = [piece for piece in self.pieces if not piece.is_empty]
        return all(_is_comment(line) for piece in filled[1:] for line in piece.titles)

    @property
    def is_empty(self) -> bool:
        return all(_is_empty(row.text) for row in self.rows)


def header_numbers(text: str) -> list[int]:
    """The numbers of a line that could be a header, `N` or `ROWS COLS`."""
    match = _NUMBERS.fullmatch(text.replace('"', "")) if len(text) < 2 * MAX_SIDE else None
    numbers = [int(number) for number in match.groups() if number] if match else []
    return numbers if all(numbers) and not text.lstrip().startswith("0") else []


def blocks_of(lines: Sequence[Line]) -> list[Block]:
    bared = {text: bare(text) for text in {line.text for line in lines}}
    lines = [Line(number, bared[text]) for number, text in lines]
    blocks = _without_scraps(list(_runs(lines, _row_flags(lines))))
    blocks = [part for block in blocks for part in _cut_at_headers(block)]
    blocks = [block for group in _groups(blocks) for block in _mend(group)]
    grids = [grid for block in blocks for grid in (block.pieces if block.is_several else [block])]
    if len(grids) > 1 and (loose := next(filter(_is_loose_row, grids), None)):
        cause = say(
            "this looks like a row of a grid whose blanks are spaces or empty fields; "
            "write . for each blank"
        )
        return [Block(loose.rows, doubt=InputError(cause))]
    return blocks


def words_among(lines: Sequence[Line]) -> list[Line]:
    """The lines of words that are not marked as comments."""
    return [line for line in lines if not _is_comment(line) and is_words(line.text)]


def _is_loose_row(block: Block) -> bool:
    """Editors and exporters strip trailing blanks, which turns rows of them into gaps."""
    text = block.rows[0].text
    if len(block.rows) > 1:
        return False
    if re.search("[,;\t]{2}", text) and not shows_blanks([text]):
        return [line.text for line in block.above] == [""] and block.above[0].number > 1
    return bool(re.fullmatch("[ 1-9]+", text)) and "  " in text and not read_ours(block.rows)


def _is_empty(text: str) -> bool:
    return not text.strip(' \t,;"')


def _is_comment(line: Line) -> bool:
    return line.text.lstrip(' \t"').startswith(("#", "//"))


def _row_flags(lines: Sequence[Line]) -> list[bool]:
    texts = [line.text for line in lines]
    wordless = {text for text in set(texts) if text and not is_words(text)}
    flags = [text in wordless for text in texts]
    for at, text in enumerate(texts):
        if not text:
            continue
        beside = [texts[n] for n in (at + 1, at - 1) if 0 <= n < len(texts) and flags[n]]
        if flags[at]:
            rows = [row for row in beside if row.strip()]
            is_comment = rows and all(is_wordless_title(text, row) for row in rows)
            is_size = stated_size(text) and not (at and flags[at - 1] and texts[at - 1].strip())
            flags[at] = not is_comment and not is_size
        elif beside:
            flags[at] = is_column_labels(text) or is_damaged_row(text, beside[0])
    start = 0
    for is_row, run in groupby(list(flags)):
        end = start + len(list(run))
        if is_row:
            flags[start:end] = _filled_or_data(texts[start:end])
        start = end
    return flags


def _filled_or_data(texts: Sequence[str]) -> list[bool]:
    """Lines of spaces or of empty fields are rows only where blanks have no sign."""
    filled = [text for text in texts if not _is_empty(text)]
    cells = [text for text in filled if not is_rule(text) and not is_column_labels(text)]
    if len(cells) > 2 and sorted(map(len, cells))[len(cells) // 2] > _SCRAP:
        cells = [text for text in cells if len(text) > _SCRAP]
    # Rows whose blanks are empty fields, even if a solution in other signs follows them.
    sheet = [t for t in cells if re.search("[,;]{2}", t) and not shows_blanks([t])]
    if sum(not header_numbers(text) for text in sheet) > 1:
        cells = sheet
    if filled and shows_blanks(cells or filled):
        is_table = any("|" in text for text in filled)  # elsewhere a rule parts two grids
        rules = [False] * len(texts) if is_table else find_rules(texts)
        return [not _is_empty(text) and not rule for text, rule in zip(texts, rules, strict=True)]
    if delimiter := delimiter_of(cells) or delimiter_of([text for text in texts if text.strip()]):
        return [delimiter in text or not _is_empty(text) for text in texts]
    lengths = {length for text in filled for length in lengths_of(text)}
    return [not _is_empty(text) or len(text) in lengths or "\t" in text[:-1] for text in texts]


def _runs(lines: Sequence[Line], flags: Sequence[bool]) -> Iterator[Block]:
    above: list[Line] = []
    at = 0
    for is_row, run in groupby(flags):
        start, at = at, at + len(list(run))
        if is_row:
            yield Block(list(lines[start:at]), above, lines[at] if at < len(lines) else None)
        else:
            above = list(lines[start:at])


def _without_scraps(blocks: list[Block]) -> list[Block]:
    """Joins a stray header to its grid, and drops the ornaments beside a grid, such as `* * *`."""
    has_grid = any(len(block.rows) > 1 for block in blocks)
    kept: list[Block] = []
    for block, after in zip_longest(blocks, blocks[1:]):
        if len(block.rows) > 2 or stands_alone(block, after):
            kept.append(block)
        elif after and _heads(block, after):
            after.rows[:0], after.above = block.rows, block.above + after.above
        elif not (has_grid and _is_ornament(block, [*kept[-1:], *filter(None, [after])])):
            kept.append(block)
        elif after:
            after.above[:0] = (block.above + block.rows)[-_MOST_TITLES:]
    return kept


def _heads(block: Block, after: Block) -> bool:
    is_header = all(header_numbers(row.text) for row in block.rows)
    is_row = _continues(block, after) and block.rows[0].text != block.rows[0].text.strip(" \t,;")
    return is_header and not is_row and width_of(after.rows[-1].text) > 2


def _is_ornament(block: Block, neighbours: Sequence[Block]) -> bool:
    text = block.rows[0].text
    if len(block.rows) > 1 or not (is_rule(text) or _ORNAMENT.fullmatch(text)):
        return False
    for other in neighbours:  # a row that a blank line has cut off is in its grid's signs
        signs = {sign for row in other.rows[:MAX_SIDE] for sign in row.text} | set("0123456789")
        if len(other.rows) > 1 and _continues(block, other) and set(text) <= signs:
            return False
    return True


def stands_alone(block: Block, after: Block | None) -> bool:
    """Whether a small block is set off as the commands set off theirs: by a caption or a gap."""
    gap = after if after else block
    is_parted = len(gap.above) > 1 and not gap.titles
    is_captioned = any(re.match("# .*:", title.text) for title in block.titles[-1:])
    if not (is_parted or is_captioned) or len(block.rows[0].text) > 10 * MAX_SIDE:
        return False
    if is_parted and "," in block.rows[0].text:
        return True
    is_lone_hash = not is_parted and [row.text for row in block.rows] == ["#"]
    return (
        width_of(block.rows[0].text) <= MAX_SIDE
        and not is_lone_hash
        and bool(read_ours(block.rows))
    )


def _cut_at_headers(block: Block) -> Iterator[Block]:
    """Grids that each have a header need no blank line between them."""
    rows, start = _without_end_mark(block.rows), 0
    while numbers := header_numbers(rows[start].text):
        end = start + 1 + numbers[0]
        if end + 1 >= len(rows) or len(header_numbers(rows[end].text)) != len(numbers):
            break
        if not shows_blanks([rows[end - 1].text]) or width_of(rows[end - 1].text) <= 2:
            break
        if re.fullmatch("[0-9]{3,}", rows[end].text.strip()) or "," in rows[end].text[-1:]:
            break
        yield Block(rows[start:end], block.above if start == 0 else [])
        start = end
    yield Block(rows[start:], block.above if start == 0 else [], block.below)


def _without_end_mark(rows: list[Line]) -> list[Line]:
    """In a contest's input each grid has its size above it, and the size `0 0` ends them."""
    if len(rows) < 3 or rows[-1].text.split() != ["0", "0"]:
        return rows
    last = rows[-2].text
    is_headed = len(header_numbers(rows[0].text)) == 2
    return rows[:-1] if is_headed and shows_blanks([last]) and width_of(last) > 2 else rows


def _groups(blocks: list[Block]) -> Iterator[list[Block]]:
    """Neighbours that could be pieces of one grid: of one width, with a single line between."""
    group: list[Block] = []
    for block in blocks:
        if group and (_are_parted(group[-1], block) or not _continues(group[-1], block)):
            yield group
            group = []
        group.append(block)
    if group:
        yield group


def _are_parted(upper: Block, lower: Block) -> bool:
    """Empty fields that words cut off from a grid are its rows or spacers, never a puzzle."""
    if lower.titles and upper.is_empty != lower.is_empty:
        return False
    return lower.is_apart or not lower.above


def _continues(upper: Block, lower: Block) -> bool:
    texts = upper.rows[-1].text, lower.rows[0].text
    if not shows_blanks([row.text for row in upper.rows + lower.rows]) and "  " in "".join(texts):
        return min(len(upper.rows), len(lower.rows)) <= 2 or len(texts[0]) == len(texts[1])
    first, second = ({width_of(text), width_of(re.sub("[0-9]+", "0", text))} for text in texts)
    return bool(first & second)


def _mend(group: list[Block]) -> list[Block]:
    """Joins a grid that blank lines broke up, and doubts pieces that could be one or several."""
    if len(group) == 1:
        return group
    first, last = group[0], group[-1]
    heights = [sum(not is_frame(row.text) for row in block.rows) for block in group]
    width = width_of(last.rows[-1].text)
    if header_numbers(first.rows[0].text) and width_of(first.rows[0].text) < width:
        heights[0] -= 1
    shortest, second, *_ = sorted(heights)
    rows = [row for block in group for row in block.rows]
    whole = Block(rows, first.above, last.below, pieces=group)
    # A comment between puzzles is a caption, and then the first would have one too.
    has_stray_comment = not first.titles and any(map(_is_comment, group[1].above))
    are_captioned = len(first.titles) > 1 and all(len(block.titles) > 1 for block in group)
    if are_captioned or (2 * shortest > width and not (has_stray_comment and shortest != width)):
        whole.is_several = True
        return group if len(rows) > MAX_SIDE else [whole]
    is_double_spaced = max(heights) == 1 and len(group) > 2
    makes_square = sum(heights) == width > 3 and shortest < max(heights)
    has_loose_row = width > 4 and shortest == 1 and second not in (1, width)
    is_as_stated = first.size.get("rows") == sum(heights)
    if any(block.titles for block in group[1:]):  # the words could be a row that was mistyped
        is_whole = makes_square and not any(block.is_empty for block in group)
    else:
        is_whole = is_double_spaced or makes_square or has_loose_row
    if not (is_whole or is_as_stated):
        whole.doubt = stray_line(group[1])
    return [whole]


def stray_line(below: Block) -> InputError:
    return InputError(
        say(
            "this line could part two puzzles or be a stray one in a grid; "
            "remove it, or put two blank lines between puzzles"
        ),
        line=below.above[-1].number,
    )
