"""Boards as text: plain, so that they read back as input, or drawn for a terminal."""

from __future__ import annotations

from nurikabe.model import LAND, SEA, UNDECIDED, column_name
from nurikabe.model.grid import in_rows
from nurikabe.render.board import Board, Highlight, require_board

_PLAIN = {UNDECIDED: ".", SEA: "#", LAND: "+"}
_DRAWN = {UNDECIDED: "·", SEA: "█", LAND: "•"}
_BRACKETS: dict[Highlight, str] = {"evidence": "({})", "conclusion": "[{}]", "broken": "!{}!"}

# Numbers in the 256-colour palette, for land and for sea. Both ink and paper are set, so a board
# looks the same on a dark terminal and on a light one.
_CHEQUERED = ((231, 24), (254, 24))  # in place of grid lines, so that an island can be counted
_HIGHLIGHTED: dict[Highlight, tuple[int, int]] = {
    "evidence": (222, 94),
    "conclusion": (120, 28),
    "broken": (217, 124),
}
_INK, _FAINT_INK = 16, 245


def to_text(board: Board) -> str:
    """Cells in columns, in ASCII: `#` sea, `+` land, `.` undecided. Highlights are not shown."""
    require_board(board)
    cells = [clue or _PLAIN[at] for clue, at in zip(board.clues(), board.states(), strict=True)]
    rows = in_rows(cells, board.puzzle.cols)
    if board.labels:
        rows.insert(0, [column_name(col) for col in range(board.puzzle.cols)])
    width = max(len(cell) for row in rows for cell in row)
    lines = [" ".join(cell.rjust(width) for cell in row) for row in rows]
    if board.labels:
        margin = len(str(board.puzzle.rows))
        lines = [f"{number or '':>{margin}} {line}" for number, line in enumerate(lines)]
    return "\n".join(lines)


def to_terminal(board: Board, *, colour: bool = True, columns: int | None = None) -> str:
    """A framed board, with narrower cells if it would not fit in `columns`.

    Without colour, highlights are brackets: (evidence), [conclusion] and !broken!.
    """
    require_board(board)
    puzzle, clues, highlights = board.puzzle, board.clues(), board.highlights()
    margin = len(str(puzzle.rows)) + 1 if board.labels else 0
    longest = max(1, *map(len, clues))
    width = max(3, longest)
    if highlights and not colour:
        width = longest + 2
    elif columns is not None and margin + puzzle.cols * width + 2 > columns:
        width = max(2, longest)

    cells = []
    for index, (clue, state) in enumerate(zip(clues, board.states(), strict=True)):
        glyph = clue or (" " if board.solved and state == LAND else _DRAWN[state])
        highlight = highlights.get(index)
        if colour:
            papers = (
                _HIGHLIGHTED[highlight]
                if highlight
                else _CHEQUERED[sum(divmod(index, puzzle.cols)) % 2]
            )
            cells.append(_coloured(glyph, papers[state == SEA], width))
        else:
            cells.append(_bracketed(glyph, highlight, width))

    def faint(text: str) -> str:
        return f"\x1b[2m{text}\x1b[0m" if colour else text

    indent, rule, reset = " " * margin, "─" * (puzzle.cols * width), "\x1b[0m" if colour else ""
    lines = [faint(f"{indent}┌{rule}┐")]
    for number, row in enumerate(in_rows(cells, puzzle.cols), 1):
        label = f"{number} ".rjust(margin) if board.labels else ""
        lines.append(faint(f"{label}│") + "".join(row) + reset + faint("│"))
    lines.append(faint(f"{indent}└{rule}┘"))
    if board.labels:
        names = "".join(_centred(column_name(col), width) for col in range(puzzle.cols))
        lines.insert(0, faint(f"{indent} {names} "))
    return "\n".join(lines)


def _coloured(glyph: str, paper: int, width: int) -> str:
    # Sea is blocks in the colour of their paper, so that it survives being copied as text.
    ink = {_DRAWN[SEA]: paper, _DRAWN[UNDECIDED]: _FAINT_INK}.get(glyph, _INK)
    return f"\x1b[1;38;5;{ink};48;5;{paper}m{_centred(glyph, width)}"


def _bracketed(glyph: str, highlight: Highlight | None, width: int) -> str:
    if highlight is None:
        return _centred(glyph, width)
    return _BRACKETS[highlight].format(_centred(glyph, width - 2))


def _centred(glyph: str, width: int) -> str:
    if glyph == _DRAWN[SEA]:
        return glyph * width
    return (glyph + " " * ((width - len(glyph)) // 2)).rjust(width)
