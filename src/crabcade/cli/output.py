"""Options and output that the commands share. Results go to stdout, all else to stderr."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
TablesOption = Annotated[
    Path | None,
    typer.Option(
        "--tables",
        metavar="DIR",
        envvar="CRABCADE_TABLES",
        help="A folder of tables that override the defaults, file by file.",
    ),
]


def print_json(document: object) -> None:
    sys.stdout.write(msgspec.json.encode(document).decode() + "\n")


@contextmanager
def progress_bar(label: str, total: float) -> Iterator[Callable[..., None]]:
    """Yields `advance(steps, label, completed)`. The bar shows only on a terminal."""
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as progress:
        task = progress.add_task(label, total=total)

        def advance(
            steps: float = 1, label: str | None = None, completed: float | None = None
        ) -> None:
            progress.update(task, advance=steps, description=label, completed=completed)

        yield advance
