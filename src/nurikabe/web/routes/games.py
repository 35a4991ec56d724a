"""Beginning, loading, saving and checking games."""

from functools import partial

from fastapi import APIRouter

from nurikabe.game import daily, judging, play
from nurikabe.store import games
from nurikabe.web.schemas import answers, requests
from nurikabe.web.schemas.requests import GameId, UnusedZone
from nurikabe.web.server import beginning, saves, views
from nurikabe.web.server.raw_json import RawJson
from nurikabe.web.server.visitor import Visit

router = APIRouter(prefix="/games", tags=["games"])


@router.post("", response_model=answers.GameView)
async def begin_game(visitor: Visit, wish: requests.NewGame) -> RawJson:
    """Deals a puzzle and starts its clock. A daily or an import that was begun is resumed."""
    game = await beginning.begin(visitor, wish)
    return RawJson(await visitor.read(views.load_game, game.id))


@router.get("/{game_id}", response_model=answers.GameView)
async def load_game(visitor: Visit, game_id: GameId, zone: UnusedZone = "UTC") -> RawJson:
    daily.zone_named(zone)
    return RawJson(await visitor.read(views.load_game, game_id))


@router.delete("/{game_id}", status_code=204)
async def discard_game(visitor: Visit, game_id: GameId) -> None:
    """Only an unfinished game. A daily that is begun again keeps its time, mistakes and hints."""
    await visitor.write(games.discard, game_id)


@router.post("/{game_id}/strokes")
async def save_strokes(visitor: Visit, game_id: GameId, body: requests.Save) -> answers.Saved:
    """Adds to the log, and ends the game if that wins it. A resend is harmless.

    If the log has gone another way, nothing is written, and the `conflict` holds the game.
    Without strokes, this only saves the timer.
    """
    return await saves.save(visitor, game_id, body)


@router.post("/{game_id}/check")
async def check_marks(visitor: Visit, game_id: GameId, body: requests.Check) -> answers.Checked:
    """The marks that disagree with the solution. Each is one mistake, until its cell changes."""
    game = await visitor.read(games.load, game_id)
    play.require_current(game, body.seq)
    if game.deal.solution is not None:
        wrong = play.wrong_cells(game.marks, game.deal.solution)
    else:
        job = partial(judging.check, game.deal, game.marks)
        wrong = await visitor.work(visitor.services.pool_for(game.deal), job, f"check {game.id}")
    game = await visitor.write(games.count_check, game_id, body.seq, wrong)
    return answers.Checked(wrong=wrong, mistakes=game.mistakes)
