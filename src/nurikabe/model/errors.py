"""The errors that the package raises on purpose."""

from nurikabe.words import say


class NurikabeError(Exception):
    """The base of every error whose message is meant for a user."""


class InputError(NurikabeError, ValueError):
    """Input that cannot be used, with its place where that is known."""

    def __init__(self, cause: str, source: str | None = None, line: int | None = None) -> None:
        super().__init__(cause, source, line)
        self.cause = cause
        self.source = source
        self.line = line

    def at(self, source: str | None = None, line: int | None = None) -> "InputError":
        """The same error, with the parts of its place that it lacked."""
        return type(self)(self.cause, self.source or source, self.line or line)

    def __str__(self) -> str:
        if self.source and self.line:
            return f"{self.source}:{self.line}: {self.cause}"
        if self.line:
            return say("line {line}: {cause}", line=self.line, cause=self.cause)
        return f"{self.source}: {self.cause}" if self.source else self.cause
