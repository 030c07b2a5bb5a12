"""Picks up edits to `--tables` while the server runs."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path

from crabcade.catalog.tables import load_tables, table_paths
from crabcade.games.errors import InputError
from crabcade.rooms.host import Host

log = logging.getLogger(__name__)

_POLL_S = 1


async def watch_tables(host: Host, folder: Path) -> None:
    """Polls, as a few dozen files cost nothing and change events miss mounted folders."""
    seen = {game_id: _stamps(folder / game_id) for game_id in host.games}
    while True:
        await asyncio.sleep(_POLL_S)
        for game_id, loaded in host.games.items():
            stamps = await asyncio.to_thread(_stamps, folder / game_id)
            if stamps == seen[game_id]:
                continue
            seen[game_id] = stamps
            try:
                tables = await asyncio.to_thread(load_tables, loaded.game, folder)
            except (InputError, OSError) as error:
                log.error("Keeping the old tables. %s", error)
            else:
                host.update_tables(game_id, tables)
                log.info("Loaded the edited tables of %s.", game_id)


def _stamps(folder: Path) -> dict[Path, tuple[int, int]]:
    stamps = {}
    for path in table_paths(folder):
        # An editor may be replacing the file right now.
        with suppress(OSError):
            status = path.stat()
            stamps[path] = (status.st_mtime_ns, status.st_size)
    return stamps
