"""The `nurikabe` command. Each module in `commands/` is one subcommand, loaded when it is used."""

from __future__ import annotations

import pkgutil
from importlib import import_module

import click

from nurikabe import __version__
from nurikabe.cli import commands
from nurikabe.model import NurikabeError
from nurikabe.native import COMPILED

BAD_INPUT = 2
KERNELS = "compiled" if COMPILED else "interpreted: install with a C compiler for full speed"


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except NurikabeError as error:
            click.echo(f"nurikabe: {error}", err=True)
            ctx.exit(BAD_INPUT)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message=f"nurikabe %(version)s ({KERNELS})")
def main() -> None:
    """Play, solve, explain, generate and print Nurikabe puzzles."""
