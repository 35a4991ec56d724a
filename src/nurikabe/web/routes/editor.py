"""The editor: reading, judging, repairing, explaining and exporting any puzzle.

Drafts are kept in the browser, so nothing here needs a player, or stores a puzzle.
"""

from functools import partial
from typing import Annotated, Any, Final
from urllib.parse import quote

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse

from nurikabe.formats import READ_FORMATS, write
from nurikabe.game import hints
from nurikabe.model import Puzzle
from nurikabe.store import games
from nurikabe.web.schemas import reasoning
from nurikabe.web.schemas.editing import (
    DraftVerdict,
    FileKind,
    FileRequest,
    Filling,
    FillRequest,
    Link,
    Offer,
    Reading,
    RepairRequest,
    SentPuzzle,
)
from nurikabe.web.server.raw_json import RawJson
from nurikabe.web.server.streaming import json_lines
from nurikabe.web.server.visitor import Visit, Visitor
from nurikabe.words import paragraph
from nurikabe.workbench import editor_jobs
from nurikabe.workbench.editor_jobs import FILE_KINDS, PATIENT_SECONDS, VERDICT_SECONDS

router = APIRouter(prefix="/editor", tags=["editor"])

_FILE: Final = {"schema": {"type": "string", "format": "binary"}}


def _lines_of(shape: type[DraftVerdict | Offer]) -> dict[int | str, dict[str, Any]]:
    description = "An object a line. A refusal is a last line with `error` and `message`."
    content = {"application/x-ndjson": {"itemSchema": shape.model_json_schema()}}
    return {200: {"description": description, "content": content}}


@router.post(
    "/read",
    response_model=Reading,
    openapi_extra={"requestBody": {"content": {"application/octet-stream": _FILE}}},
)
async def read_puzzles(
    visitor: Visit,
    request: Request,
    format_name: Annotated[
        str | None, Query(alias="from", max_length=20, description=", ".join(READ_FORMATS))
    ] = None,
) -> RawJson:
    """The puzzles in a file of any format and encoding, with a player's marks."""
    job = partial(editor_jobs.read, await request.body(), format_name)
    return await visitor.relay(visitor.services.brought, job)


@router.post("/verdict", response_class=StreamingResponse, responses=_lines_of(DraftVerdict))
async def judge_puzzle(visitor: Visit, body: SentPuzzle, patient: bool = False) -> Response:
    """Ever fuller verdicts, for 2 seconds or a `patient` 30. Hanging up stops the work."""
    services = visitor.services
    pool, seconds = (
        (services.slow, PATIENT_SECONDS) if patient else (services.brought, VERDICT_SECONDS)
    )
    job = partial(editor_jobs.verdicts, await _to_be_solved(visitor, body), seconds)
    return json_lines(visitor.stream(pool, job))


@router.post("/repairs", response_class=StreamingResponse, responses=_lines_of(Offer))
async def repair_puzzle(visitor: Visit, body: RepairRequest) -> Response:
    """Up to three small changes that make the puzzle unique, as 30 seconds find them."""
    puzzle = await _to_be_solved(visitor, body)
    job = partial(editor_jobs.offers, puzzle, body.locked, PATIENT_SECONDS)
    return json_lines(visitor.stream(visitor.services.slow, job))


@router.post("/fill")
async def fill_puzzle(visitor: Visit, body: FillRequest) -> Filling:
    """A fresh puzzle around these clues and marks, as 30 seconds find one."""
    puzzle = await _to_be_solved(visitor, body)
    job = partial(editor_jobs.fill, puzzle, body.marks, body.grade, PATIENT_SECONDS)
    return Filling(**await visitor.work(visitor.services.slow, job))


@router.post("/walkthrough", response_model=reasoning.Walkthrough)
async def explain_puzzle(visitor: Visit, body: SentPuzzle) -> RawJson:
    """How far logic takes the puzzle, step by step."""
    job = partial(hints.explanation, await _to_be_solved(visitor, body))
    return await visitor.relay(visitor.services.brought, job)


@router.post("/link")
async def link_to_puzzle(visitor: Visit, body: SentPuzzle) -> Link:
    """The puzzle's address at puzz.link."""
    job = partial(write, body.puzzle(), "puzzlink")
    return Link(url=await visitor.work(visitor.services.brought, job))


@router.get("/formats")
async def list_formats() -> list[FileKind]:
    """The pictures, and the formats of `nurikabe convert`, that `export` writes."""
    return [
        FileKind(name=name, label=editor_jobs.label_of(name), suffix=kind.suffix)
        for name, kind in FILE_KINDS.items()
    ]


@router.post(
    "/export",
    response_class=Response,
    responses={200: {"content": {kind.media_type: _FILE for kind in FILE_KINDS.values()}}},
)
async def export_puzzle(visitor: Visit, body: FileRequest) -> Response:
    """The puzzle as a file. The header `X-Note`, percent-encoded, tells what had to be left out."""
    wish = body.format, body.title, body.marks, body.sea, body.paper
    job = partial(editor_jobs.export, body.puzzle(), *wish)
    content, notes = await visitor.work(visitor.services.brought, job)
    headers = {"X-Note": quote(paragraph(*notes))} if notes else None
    return Response(content, headers=headers, media_type=FILE_KINDS[body.format].media_type)


async def _to_be_solved(visitor: Visitor, body: SentPuzzle) -> Puzzle:
    """The puzzle, once any ranked game of it that this player has open counts as hinted."""
    puzzle = body.puzzle()
    if await visitor.read(games.ranked_copies, puzzle):
        await visitor.write(games.note_outside_help, puzzle)
    return puzzle
