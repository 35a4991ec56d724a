"""The `nurikabe` command. Each module in `commands/` is one subcommand, loaded when it is used."""

from __future__ import annotations

import atexit
import gc
import io
import os
import pkgutil
import sys
from importlib import import_module

import click

from nurikabe import __version__
from nurikabe.cli import commands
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
        if not args:  # click answers with the help
            return super().parse_args(ctx, args)
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            _warn_of_usage(error, ctx)
            raise click.exceptions.Exit(Exit.BAD_INPUT) from None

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
        """Runs the subcommand, and turns each way in which it can be stopped into one line."""
        try:
            return super().invoke(ctx)
        except click.UsageError as error:
            _warn_of_usage(error, ctx)
        except NurikabeError as error:
            warn(str(error))
        except BrokenPipeError:
            # The reader has all that it wants. Python would complain when it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise click.exceptions.Exit(Exit.BROKEN_PIPE) from None
        except OSError as error:
            cause = error.strerror or str(error)
            warn(f"{error.filename}: {cause}" if error.filename else cause)
        except MemoryError:
            warn("out of memory")
        except KeyboardInterrupt:
            raise click.exceptions.Exit(Exit.INTERRUPTED) from None
        raise click.exceptions.Exit(Exit.BAD_INPUT)


def _warn_of_usage(error: click.UsageError, ctx: click.Context) -> None:
    command = (error.ctx or ctx).command_path
    warn(f"{' '.join(error.format_message().split())} See '{command} --help'.")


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
