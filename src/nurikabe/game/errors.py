"""Requests that the game turns down, each with the stable code that the API reports."""

from typing import Final, Literal, TypedDict

from nurikabe.model import NurikabeError
from nurikabe.words import Message, say, say_now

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
_CODES: Final[dict[int, tuple[Code, ...]]] = {
    403: ("bad-code", "cross-site", "not-yet"),
    404: ("not-found",),
    409: ("conflict", "finished", "log-full", "superseded", "too-many-games"),
    413: ("too-large",),
    422: ("bad-zone", "invalid", "limit", "no-solution"),
    429: ("rate-limited",),
    503: ("busy", "unavailable"),
}
STATUS: Final = {code: status for status, codes in _CODES.items() for code in codes}
_LONGEST_MESSAGE = 500  # a message may quote the request


class RefusedError(NurikabeError):
    def __init__(self, code: Code, message: str, retry_seconds: int | None = None) -> None:
        super().__init__(code, message, retry_seconds)
        self.code = code
        self.message = message
        self.retry_seconds = retry_seconds

    def __str__(self) -> str:
        return self.message


class SharedRefusedError(RefusedError):
    """One that several requests may get, so it is worded as each is answered."""

    def __init__(self, code: Code, message: Message, retry_seconds: int | None = None) -> None:
        super().__init__(code, message, retry_seconds)

    def __str__(self) -> str:
        return say_now(Message(self.message))


class ConflictError(RefusedError):
    """The sender's copy of a game's log is not the stored one."""

    def __init__(self, game_id: str) -> None:
        super().__init__("conflict", say("This game has been played on in another tab or device."))
        self.game_id = game_id
        self.args = (game_id,)  # from which it is made again when it comes from a worker


class Refusal(TypedDict):
    error: Code
    message: str


def problem_of(error: NurikabeError) -> Refusal:
    code = error.code if isinstance(error, RefusedError) else "invalid"
    printable = str(error).encode(errors="replace").decode()
    return {"error": code, "message": printable[:_LONGEST_MESSAGE]}
