"""What the commands that work on an arcade's data have in common."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from crabcade.games.errors import InputError
from crabcade.games.tables.convert import suggest

if TYPE_CHECKING:
    from crabcade.server.settings import Settings
    from crabcade.store.database import Database

DataOption = Annotated[Path | None, typer.Option(metavar="DIR", help="Where the database is kept.")]
DatabaseOption = Annotated[
    str | None, typer.Option(metavar="URL", help="A postgresql://… database instead of SQLite.")
]


def read_settings(**options: Any) -> "Settings":
    """The environment, overridden by the options that were given."""
    from pydantic import ValidationError
    from pydantic_settings import SettingsError

    from crabcade.server.settings import Settings

    given = {name: value for name, value in options.items() if value is not None}
    try:
        settings = Settings(**given)
    except SettingsError as error:
        raise InputError(f"A CRABCADE_ variable cannot be read: {error}") from None
    except ValidationError as error:
        first = error.errors()[0]
        name = "_".join(map(str, first["loc"]))
        where = f"--{name.replace('_', '-')}" if name in given else f"CRABCADE_{name.upper()}"
        raise InputError(f"{where}: {first['msg'].removeprefix('Value error, ')}") from None
    _point_out_unknown_variables(settings)
    return settings


def _point_out_unknown_variables(settings: "Settings") -> None:
    """Only a warning, as container platforms set variables such as CRABCADE_SERVICE_HOST."""
    known = set()
    for name, value in settings.model_dump().items():
        parts = [f"{name}_{part}" for part in value] if isinstance(value, dict) else []
        known |= {f"CRABCADE_{each.upper()}" for each in (name, *parts)}
    for name, value in os.environ.items():
        if value and name.startswith("CRABCADE_") and name not in known:
            print(f"crabcade: {name} is ignored{suggest(name, known)}", file=sys.stderr)


@contextmanager
def open_database(
    data: Path | None, url: str | None, *, must_exist: bool = True
) -> Iterator["Database"]:
    from crabcade.store.database import Database, DatabaseUnavailable

    # `--data` means that folder, even where the environment names another database.
    settings = read_settings(data=data, database=url or ("" if data else None))
    with Database(settings.database_url) as database:
        if must_exist and database.file is not None and not database.file.is_file():
            raise InputError(
                f"There is no database at {database.file}. Name its folder with --data."
            )
        try:
            yield database
        except DatabaseUnavailable as error:
            raise InputError(f"The database cannot be used: {error}") from None
