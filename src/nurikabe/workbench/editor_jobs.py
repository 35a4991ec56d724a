"""What the browser's editor asks for, as plain data: reading, judging, repairing and exporting."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, Final, Literal

from nurikabe import formats, render, workbench
from nurikabe.generator import LONGEST_SIDE, SHORTEST_SIDE, GenerationError, Keep, generate
from nurikabe.model import Cell, InputError, Marks, Puzzle, Solution, cell_name
from nurikabe.model.grid import in_rows
from nurikabe.model.marks import to_signs
from nurikabe.model.plain_text import plain_title
from nurikabe.words import listed, say, say_as
from nurikabe.workbench.diagnosis_words import fault_of

Json = dict[str, Any]

FILE_KINDS: Final = {
    "svg": formats.Writer("SVG", ".svg", "image/svg+xml"),
    "png": formats.Writer("PNG", ".png", "image/png"),
    "pdf": formats.Writer("PDF", ".pdf", "application/pdf"),
    "html": formats.Writer("Web page", ".html", "text/html", False, False),
    **formats.WRITERS,
}
VERDICT_SECONDS: Final = 2.0
"""Short, since on a server imports and their hints wait for the same processes."""
PATIENT_SECONDS: Final = 30.0
MAX_LISTED_CELLS: Final = 400_000
"""Of all the puzzles in one answer. A short link can stand for 40,000 cells."""
_MOST_NOTES: Final = 3
_PNG_CELL_PIXELS: Final = 64
_PNG_SIDE_PIXELS: Final = 3200


def read(data: bytes, format_name: str | None) -> Json:
    if formats.is_picture(data):  # that takes far more memory than these jobs are given
        raise InputError(say("this is a picture, and only text is read here"))
    found = list(formats.read_past_faults(data, format_name))
    entries = [each for each in found if isinstance(each, formats.Entry)]
    faults = [each for each in found if isinstance(each, InputError)]
    if not entries:
        raise faults[0]
    shown, cells = [], 0
    for entry in entries:
        cells += len(entry.puzzle.values)
        if cells > MAX_LISTED_CELLS:
            break
        shown.append(described(entry))
    fault = str(faults[0]) if faults else None
    notes = [*dict.fromkeys(note for entry in entries for note in entry.notes)][:_MOST_NOTES]
    counts = {"count": len(entries), "skipped": len(faults)}
    return {"puzzles": shown, **counts, "fault": fault, "notes": notes}


def described(entry: formats.Entry) -> Json:
    puzzle = entry.puzzle
    states = zip(entry.marks.states(puzzle), puzzle.values, strict=True)
    signs = to_signs(bytes(0 if clue else state for state, clue in states))
    marks = in_rows(signs, puzzle.cols)
    return {"title": formats.title_of(entry), "grid": puzzle.grid, "marks": marks}


def verdicts(puzzle: Puzzle, seconds: float) -> Iterator[Json]:
    def indices(cells: Iterable[Cell]) -> list[int]:
        return sorted(map(puzzle.index, cells))

    for found in workbench.diagnoses(puzzle, seconds):
        yield {
            "status": found.status,
            "text": found.text,
            "detail": fault_of(found),
            "complete": found.complete,
            "grade": found.grade,
            "solutions": [indices(each.sea) for each in (found.solution, found.other) if each],
            "ambiguous": indices(found.ambiguous),
            "conflict": indices(found.conflict),
            "unreached": indices(found.unreached),
        }


def offers(puzzle: Puzzle, locked: Iterable[int], seconds: float) -> Iterator[Json]:
    """The clues at the `locked` places stay as they are."""
    places = set(locked)
    clues = {cell: clue for cell, clue in puzzle.clues.items() if puzzle.index(cell) in places}
    keep = Puzzle(puzzle.rows, puzzle.cols, clues) if clues else None
    if keep and (refusal := _clash_in(Keep.of(keep))):
        raise GenerationError(refusal["failure"])
    for found in workbench.offers(puzzle, seconds, keep=keep):
        yield {
            "text": found.text,
            "changes": len(found.changes),
            "grade": found.grade,
            "clues": list(found.puzzle.values),
        }


def fill(puzzle: Puzzle, mark_rows: list[str] | None, grade: str | None, seconds: float) -> Json:
    """A new puzzle that keeps these clues and marks; or why there is none."""
    keep = formats.Entry("draft", puzzle, _marks_of(puzzle, mark_rows))
    if not all(SHORTEST_SIDE <= side <= LONGEST_SIDE for side in (puzzle.rows, puzzle.cols)):
        raise InputError(
            say(
                "Only a grid with sides of {least} to {most} cells can be filled in.",
                least=SHORTEST_SIDE,
                most=LONGEST_SIDE,
            )
        )
    if refusal := _clash_in(Keep.of(keep)):
        return refusal
    try:
        made = generate(grade=grade, keep=keep, timeout=seconds)
    except GenerationError:
        return _unfilled(
            say("No such puzzle was found. Free a clue, paint less, or allow any grade.")
        )
    sea, clues = sorted(map(puzzle.index, made.solution.sea)), list(made.puzzle.values)
    return {"clues": clues, "sea": sea, "grade": made.grade, "failure": None, "clash": []}


def _clash_in(keep: Keep) -> Json | None:
    cells, violation = keep.find_clash()
    if not cells:
        return None
    fault = violation.text if violation else say("The islands are larger than the grid.")
    names = listed([cell_name(cell) for cell in cells], "comma")
    failure = say(
        "No puzzle can keep {cells}. This would follow: {fault}", cells=names, fault=fault
    )
    return _unfilled(failure, map(keep.puzzle.index, cells))


def _unfilled(failure: str, clash: Iterable[int] = ()) -> Json:
    return {"clues": [], "sea": [], "grade": None, "failure": failure, "clash": sorted(clash)}


def label_of(name: str) -> str:
    """Of one of `FILE_KINDS`. Most are names, and the same in every language."""
    return {"html": say("Web page"), "grid": say_as("a file format", "Text")}.get(
        name, FILE_KINDS[name].label
    )


def as_sentence(clause: str) -> str:
    """For a page, of what is written to follow a command's name."""
    clause = clause[:1].upper() + clause[1:]
    if clause.endswith((".", "。")):
        return clause
    return say_as("a clause as a sentence", "{clause}.", clause=clause)


def export(
    puzzle: Puzzle,
    name: str,
    given_title: str,
    mark_rows: list[str] | None,
    sea: list[int] | None,
    paper: Literal["a4", "letter"],
) -> tuple[bytes, list[str]]:
    """A file of one of `FILE_KINDS`, and a sentence for each thing that had to be left out."""
    title, kind = plain_title(given_title), FILE_KINDS[name]
    marks, solution, notes = _marks_of(puzzle, mark_rows), None, []
    if marks and not kind.holds_marks:
        marks = Marks()
        notes.append(say("The {format} format cannot hold your marks.", format=label_of(name)))
    if sea is not None and not kind.holds_solution:
        notes.append(say("The {format} format cannot hold the solution.", format=label_of(name)))
    elif sea is not None:
        solution = Solution.from_sea(puzzle, (divmod(cell, puzzle.cols) for cell in sea))
    board = render.Board(puzzle, solution or marks)
    match name:
        case "svg":
            content = render.to_svg(board, title=title).encode()
        case "png":
            fitting = _PNG_SIDE_PIXELS // max(puzzle.rows, puzzle.cols)
            content = render.to_png(board, min(_PNG_CELL_PIXELS, fitting), title)
        case "pdf":
            content = render.to_pdf(
                board,
                title,
                paper,
                on_note=lambda note: notes.append(as_sentence(note)),
            )
        case "html":  # made of the files under client/, which must be there to read
            from nurikabe.client.standalone import Playable, player_page

            content = player_page([Playable(puzzle, title or "")]).encode()
        case _:
            fields = {"title": title} if title else {}
            entry = formats.Entry("puzzle", puzzle, marks, solution, fields)
            content = f"{formats.write(entry, name)}\n".encode()
    return content, notes


def _marks_of(puzzle: Puzzle, rows: list[str] | None) -> Marks:
    if rows is None:
        return Marks()
    if [len(row) for row in rows] != [puzzle.cols] * puzzle.rows:
        raise InputError(f"the marks are not {puzzle.rows} rows of {puzzle.cols}")
    signs = {(row, col): sign for row, line in enumerate(rows) for col, sign in enumerate(line)}
    sea, land = ([cell for cell in signs if signs[cell] == sign] for sign in "#+")
    return Marks(sea, land)
