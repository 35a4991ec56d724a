"""Requests that the game turns down, each with the stable code that the API reports."""

from typing import Literal

from nurikabe.model import NurikabeError

Code = Literal[
    "bad-code",
    "bad-zone",
    "busy",
    "conflict",
    "cross-site",
    "finished",
    "invalid",
    "limit",
    "log-full",
    "no-solution",
    "not-found",
    "not-yet",
    "rate-limited",
    "superseded",
    "too-large",
    "too-many-games",
    "unavailable",
]


class RefusedError(NurikabeError):
    def __init__(self, code: Code, message: str, retry_seconds: int | None = None) -> None:
        super().__init__(code, message, retry_seconds)
        self.code = code
        self.message = message
        self.retry_seconds = retry_seconds

    def __str__(self) -> str:
        return self.message


class ConflictError(RefusedError):
    """The sender's copy of a game's log is not the stored one."""

    def __init__(self, game_id: str) -> None:
        super().__init__("conflict", "This game has been played on in another tab or device.")
        self.game_id = game_id
        self.args = (game_id,)  # from which it is made again when it comes from a worker
