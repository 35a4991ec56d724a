"""A player's name, recovery code and data."""

from collections.abc import AsyncIterator
from dataclasses import asdict
from functools import partial

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse

from nurikabe.game import export_file
from nurikabe.game.errors import RefusedError
from nurikabe.game.moving import Tally
from nurikabe.game.names import display_name
from nurikabe.store import arrivals, games, packs, players
from nurikabe.web.schemas import answers, requests
from nurikabe.web.server import catching_up, views
from nurikabe.web.server.visitor import Visit
from nurikabe.web.settings import NEW_GAMES, NEW_PACKS, RECOVERIES

router = APIRouter(prefix="/player", tags=["player"])

_EXPORT_FILE = {"content": {"application/json": {"schema": {"type": "object"}}}}


@router.put("/name")
async def set_name(visitor: Visit, body: requests.Name) -> answers.PlayerView:
    """The name on the leaderboards. A blank one clears it."""
    return views.player_view(await visitor.enrol(players.rename, display_name(body.name)))


@router.post("/recovery-code")
async def new_recovery_code(visitor: Visit) -> answers.RecoveryCode:
    """Replaces any earlier code. Only its hash is kept, so it cannot be shown again."""
    return answers.RecoveryCode(code=await visitor.enrol(players.new_recovery_code))


@router.post("/recovery-code/owner")
async def whose_code(visitor: Visit, body: requests.Recovery) -> answers.CodeOwner:
    """Whether a code is this player's own, so that using it would change nothing."""
    await visitor.spend(RECOVERIES)
    return answers.CodeOwner(you=await visitor.read(players.owns_code, body.code))


@router.post("/recover")
async def recover(visitor: Visit, body: requests.Recovery) -> answers.PlayerView:
    """Makes this device the player's whose code this is. Their other devices stay signed in."""
    await visitor.spend(RECOVERIES)
    await visitor.read(players.owns_code, body.code)  # which learns whose cookies are replaced
    player, token = await visitor.services.database.write(players.recover, body.code, visitor.now)
    visitor.cookies.sign_in(token)
    return views.player_view(player)


@router.get("/export", response_model=answers.PlayerExport)
async def export_data(visitor: Visit) -> StreamingResponse:
    """Every game of the player's, with its strokes, and their packs."""
    await catching_up.count_old_wins(visitor)
    outline = (await visitor.read(views.export_without_games)).model_dump_json()
    before, between, after = outline.rsplit("[]", 2)
    pack_ids = [each["id"] for each in await visitor.read(packs.headings)]
    game_ids = await visitor.read(games.all_ids)
    lists = (before, views.exported_pack, pack_ids), (between, views.exported_game, game_ids)

    async def pieces() -> AsyncIterator[str]:  # one at a time, as there may be any number
        for lead, load, ids in lists:
            yield f"{lead}["
            comma = ""
            for each in ids:
                if text := await visitor.read(load, each):
                    yield f"{comma}\n{text}"
                    comma = ","
            yield "]"
        yield f"{after}\n"

    download = {"Content-Disposition": 'attachment; filename="nurikabe-player.json"'}
    return StreamingResponse(pieces(), media_type="application/json", headers=download)


@router.post("/import", openapi_extra={"requestBody": _EXPORT_FILE})
async def import_data(visitor: Visit, request: Request) -> answers.Moved:
    """Adds what `export` gave, here or on a static site. A long file is sent in several parts.

    Its games count in the player's own records, and on no leaderboard. A resend is harmless.
    """
    job = partial(export_file.read, await request.body(), visitor.now)
    contents = await visitor.work(visitor.services.brought, job)
    won = await visitor.read(arrivals.won_already, [each.game.id for each in contents.games])
    tally = Tally(faults=contents.faults)
    await visitor.enrol(arrivals.take_in_rest, contents.name, contents.discarded)
    for pack in contents.packs:
        await visitor.spend(NEW_PACKS)
        try:
            await visitor.enrol(packs.add, pack)
        except RefusedError as error:
            if error.code != "limit":
                raise
            tally.faults.append(error.message)
    for arrival in contents.games:  # a transaction each, so that no one's save waits for all
        if arrival.game.id in won:
            tally.known += 1
            continue
        await visitor.spend(NEW_GAMES)
        try:
            tally.note(await visitor.enrol(arrivals.take_in, arrival))
        except RefusedError as error:
            if error.code != "too-many-games":
                raise
            tally.faults.append(error.message)
    return answers.Moved(**asdict(tally))


@router.delete("", status_code=204)
async def delete_player(visitor: Visit) -> None:
    """Deletes the player, their games and their places on the leaderboards, on every device."""
    await visitor.write(players.erase)
    visitor.cookies.sign_out()
