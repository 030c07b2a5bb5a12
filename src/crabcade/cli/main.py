"""The `crabcade` command."""

import sys
from collections.abc import Callable
from importlib import import_module
from importlib.metadata import version
from typing import Annotated

import typer

from crabcade.games.errors import InputError

# Each module has a Typer `app`. Only the one that is asked for is imported, to start quickly.
_COMMANDS = {
    "serve": "serve",
    "backup": "backup",
    "restore": "backup",
    "export": "site",
    "verify-site": "site",
    "runtime": "site",
    "load": "load",
}
_GROUPS = ("tables", "admin", "forge", "merge", "gomoku", "isle")


def main() -> None:
    report_failures(_build_app(sys.argv[1] if len(sys.argv) > 1 else ""))


def report_failures(command: Callable[[], object]) -> None:
    """Run a command so that a failure is one line on stderr, with no traceback."""
    try:
        command()
    except InputError as error:
        sys.exit(f"crabcade: {error}")
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        sys.exit(f"crabcade: {where}{error.strerror or error}")


def _build_app(wanted: str) -> typer.Typer:
    app = typer.Typer(
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(_options)
    known = [*_COMMANDS, *_GROUPS]
    names = [wanted] if wanted in known else known
    for module in dict.fromkeys(_COMMANDS[name] for name in names if name in _COMMANDS):
        app.add_typer(import_module(f"crabcade.cli.{module}").app)
    for name in (name for name in names if name in _GROUPS):
        app.add_typer(import_module(f"crabcade.cli.{name}").app, name=name, no_args_is_help=True)
    return app


def _print_version(asked: bool) -> None:
    if asked:
        print(f"crabcade {version('crabcade')}")
        raise typer.Exit


def _options(
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """A game room that a community hosts for itself."""
