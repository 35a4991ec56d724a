"""A player's packs of puzzles."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path

from nurikabe.game.packs import of_grids
from nurikabe.store import packs
from nurikabe.web.schemas import more
from nurikabe.web.schemas.requests import PACK_ID
from nurikabe.web.server.visitor import Visit
from nurikabe.web.settings import NEW_PACKS

router = APIRouter(prefix="/packs", tags=["more to play"])

PackId = Annotated[str, Path(pattern=PACK_ID)]


@router.post("")
async def add_pack(visitor: Visit, body: more.SentPack) -> more.PackView:
    """The same puzzles in the same order are the same pack, with the progress that it had."""
    await visitor.spend(NEW_PACKS)
    grids = [(each.title, each.grid) for each in body.puzzles]
    job = partial(of_grids, body.title, grids, visitor.now)
    pack = await visitor.work(visitor.services.brought, job)
    await visitor.enrol(packs.add, pack)
    return await load_pack(visitor, pack.id)


@router.get("")
async def list_packs(visitor: Visit) -> list[more.PackSummary]:
    return [more.PackSummary(**each) for each in await visitor.read(packs.listing)]


@router.get("/{pack_id}")
async def load_pack(visitor: Visit, pack_id: PackId) -> more.PackView:
    return more.PackView(**await visitor.read(packs.contents, pack_id))


@router.delete("/{pack_id}", status_code=204)
async def remove_pack(visitor: Visit, pack_id: PackId) -> None:
    """Its games stay."""
    await visitor.write(packs.remove, pack_id)
