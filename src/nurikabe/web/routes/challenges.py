"""Making and reading challenges. Each lives in its code, so none is stored until it is played."""

from functools import partial

from fastapi import APIRouter
from sqlalchemy import Connection

from nurikabe.game import challenges
from nurikabe.game.play import Game
from nurikabe.store import games, progress
from nurikabe.store.players import Player
from nurikabe.web.schemas import more
from nurikabe.web.schemas.requests import GameId
from nurikabe.web.server.visitor import Visit

router = APIRouter(tags=["more to play"])


@router.post("/games/{game_id}/challenge")
async def make_challenge(visitor: Visit, game_id: GameId, body: more.Signature) -> more.Challenge:
    """The code for `/challenge?c=CODE`: a won game's puzzle, its result and its pace."""

    def load(connection: Connection, player: Player) -> tuple[Game, str]:
        game = games.load(connection, player, game_id)
        return game, games.log_json(connection, game)

    game, log = await visitor.read(load)
    job = partial(challenges.code_for, game, log, body.name)
    return more.Challenge(code=await visitor.work(visitor.services.pool_for(game.deal), job))


@router.post("/challenges/read")
async def read_challenge(visitor: Visit, body: more.Challenge) -> more.ChallengeView:
    """All of it but its clues, and the player's game of it. A damaged code is `invalid`."""
    challenge = challenges.read(body.code)
    attempts = await visitor.read(games.attempts, challenge.source)
    won = await visitor.read(progress.first_win, challenge.puzzle)
    return more.ChallengeView(**challenge.to_json(attempts.get(challenge.source), won))
