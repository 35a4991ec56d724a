"""A player's name, recovery code and data."""

from fastapi import APIRouter, Response

from nurikabe.game.names import display_name
from nurikabe.store import players
from nurikabe.web import bodies, shapes, views
from nurikabe.web.settings import RECOVERIES
from nurikabe.web.visitor import Visit

router = APIRouter(prefix="/player", tags=["player"])


@router.put("/name")
async def set_name(visitor: Visit, body: bodies.Name) -> shapes.PlayerView:
    """The name on the leaderboards. A blank one clears it."""
    return views.player_view(await visitor.enrol(players.rename, display_name(body.name)))


@router.post("/recovery-code")
async def new_recovery_code(visitor: Visit) -> shapes.RecoveryCode:
    """Replaces any earlier code. Only its hash is kept, so it cannot be shown again."""
    return shapes.RecoveryCode(code=await visitor.enrol(players.new_recovery_code))


@router.post("/recover")
async def recover(visitor: Visit, body: bodies.Recovery) -> shapes.PlayerView:
    """Makes this device the player's whose code this is. Their other devices stay signed in."""
    await visitor.spend(RECOVERIES)
    player, token = await visitor.services.database.write(players.recover, body.code, visitor.now)
    visitor.sign_in(token)
    return views.player_view(player)


@router.get("/export")
async def export_data(visitor: Visit, response: Response) -> shapes.Export:
    """Every game of the player's, with its strokes."""
    response.headers["Content-Disposition"] = 'attachment; filename="nurikabe-player.json"'
    return await visitor.read(views.export)


@router.delete("", status_code=204)
async def delete_player(visitor: Visit) -> None:
    """Deletes the player, their games and their places on the leaderboards, on every device."""
    await visitor.write(players.erase)
    visitor.sign_out()
