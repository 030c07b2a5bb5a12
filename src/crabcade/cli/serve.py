"""`crabcade serve`: run the arcade."""

import logging
import socket
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from crabcade.cli.output import TablesOption
from crabcade.games.errors import InputError

if TYPE_CHECKING:
    from crabcade.server.settings import Settings

app = typer.Typer()

DataOption = Annotated[Path | None, typer.Option(metavar="DIR", help="Where the database is kept.")]
DatabaseOption = Annotated[
    str | None, typer.Option(metavar="URL", help="A postgresql://… database instead of SQLite.")
]


@app.command()
def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on [127.0.0.1].")] = None,
    port: Annotated[int | None, typer.Option(help="The port to listen on [8000].")] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Open to the local network.")] = False,
    data: DataOption = None,
    tables: TablesOption = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address that players use.")
    ] = None,
    database: DatabaseOption = None,
    redis: Annotated[
        str | None, typer.Option(metavar="URL", help="Join other nodes through this Redis.")
    ] = None,
) -> None:
    """Run the arcade. Every option is also a CRABCADE_* environment variable."""
    from crabcade.server import run

    settings = read_settings(
        host=host,
        port=port,
        lan=lan or None,
        data=data,
        tables=tables,
        public_url=public_url,
        database=database,
        redis=redis,
    )
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("crabcade").setLevel(logging.INFO)
    run.serve(settings, lambda listener: _announce(settings, listener))


def read_settings(**options: object) -> "Settings":
    """The environment, overridden by the options that were given."""
    from pydantic import ValidationError

    from crabcade.server.settings import Settings

    try:
        return Settings(**{name: value for name, value in options.items() if value is not None})  # type: ignore[arg-type]
    except ValidationError as error:
        first = error.errors()[0]
        name = "_".join(map(str, first["loc"])).upper()
        cause = first["msg"].removeprefix("Value error, ")
        raise InputError(f"CRABCADE_{name}: {cause}" if name else cause) from None


def _announce(settings: "Settings", listener: socket.socket) -> None:
    from crabcade.server.listen import lan_urls, local_url

    print(f"{settings.site_name} is open at {local_url(listener)}")
    if settings.public_url:
        print(f"Players reach it at {settings.public_url}")
    if settings.database is None:
        print(f"Its data is in {settings.data}")
    if settings.lan:
        _announce_lan(lan_urls(listener.getsockname()[1]))
    print("Press Ctrl-C to stop.", flush=True)


def _announce_lan(urls: list[str]) -> None:
    import segno

    if not urls:
        print("This machine has no address on a local network.")
        return
    print(f"On this network: {' or '.join(urls)}")
    # The compact code is drawn with block characters, which not every terminal has.
    segno.make_qr(urls[0]).terminal(compact=sys.stdout.encoding.lower().startswith("utf"))
