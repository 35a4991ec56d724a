"""Reading a puzzle from a picture. It needs no player, and the picture is not kept."""

from functools import partial

from fastapi import APIRouter, Request

from nurikabe.formats import can_read_pictures
from nurikabe.web.schemas.pictures import PictureReading, PictureTerms
from nurikabe.web.server import picture_job
from nurikabe.web.server.raw_json import RawJson
from nurikabe.web.server.visitor import Visit
from nurikabe.web.settings import MAX_BODY_BYTES

router = APIRouter(prefix="/pictures", tags=["editor"])

_UPLOAD = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


@router.get("")
async def show_picture_terms() -> PictureTerms:
    """Whether this server reads pictures, and how large."""
    return PictureTerms(
        available=can_read_pictures(), max_bytes=MAX_BODY_BYTES, max_pixels=picture_job.MAX_PIXELS
    )


@router.post(
    "/read", response_model=PictureReading, openapi_extra={"requestBody": {"content": _UPLOAD}}
)
async def read_picture(visitor: Visit, request: Request) -> RawJson:
    """The puzzle in a PNG, JPEG, GIF or WebP file, with its marks and its doubtful cells."""
    job = partial(picture_job.read, await request.body())
    return await visitor.relay(visitor.services.pictures, job)
