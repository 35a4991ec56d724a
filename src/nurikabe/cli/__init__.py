"""The `nurikabe` command. Each module in `commands/` is one subcommand, loaded when it is used."""

from __future__ import annotations

import atexit
import gc
import io
import pkgutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module

import click

from nurikabe import __version__
from nurikabe.cli import commands, streams
from nurikabe.cli.output import Exit, warn
from nurikabe.model import NurikabeError
from nurikabe.native import COMPILED

INTERPRETED = "interpreted: install with a C compiler for full speed"
KERNELS = "compiled" if COMPILED else INTERPRETED


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        streams.stand_in_for_closed()
        if not args:  # click answers with the help
            return super().parse_args(ctx, args)
        with _stopped_in_one_line(ctx):  # --help and --version print from here
            return super().parse_args(ctx, args)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        names = self.list_commands(ctx)
        if args[0] not in names and not ctx.resilient_parsing:
            from difflib import get_close_matches

            for meant in get_close_matches(args[0].lower(), names, n=1):
                ctx.fail(f"No such command {args[0]!r}. Did you mean {meant!r}?")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        with _stopped_in_one_line(ctx):
            return super().invoke(ctx)


@contextmanager
def _stopped_in_one_line(ctx: click.Context) -> Iterator[None]:
    """Turns each way in which a command can be stopped into one line and a status."""
    try:
        yield
        return
    except click.UsageError as error:
        command = (error.ctx or ctx).command_path
        cause = f"{' '.join(error.format_message().split())} See '{command} --help'."
    except NurikabeError as error:
        cause = str(error)
    except BrokenPipeError:  # the reader has all that it wants
        streams.drop_unwritable()
        raise click.exceptions.Exit(Exit.BROKEN_PIPE) from None
    except OSError as error:
        place = "standard output cannot be written" if streams.drop_unwritable() else error.filename
        cause = error.strerror or str(error)
        cause = f"{place}: {cause}" if place else cause
    except MemoryError:
        cause = "out of memory"
    except KeyboardInterrupt:
        raise click.exceptions.Exit(Exit.INTERRUPTED) from None
    with suppress(OSError):  # standard error may be full too
        warn(cause)
    raise click.exceptions.Exit(Exit.BAD_INPUT)


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="'nurikabe COMMAND --help' gives a command's options, with examples.",
)
@click.version_option(__version__, message=f"nurikabe %(version)s ({KERNELS})")
def main() -> None:
    """Play, solve, explain, generate and print Nurikabe puzzles."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # an id may not fit the terminal's encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    atexit.register(gc.freeze)  # or tearing down the modules takes a tenth of a quick run
    if not COMPILED:
        warn(f"running {INTERPRETED}")
