"""Puts the parts of a running arcade together, starts them and stops them."""

import asyncio
import logging
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future

from crabcade.catalog.installed import find_game
from crabcade.catalog.tables import load_tables
from crabcade.games.contract import Board, Game
from crabcade.rooms.clock import Clock, SystemClock
from crabcade.rooms.database import DatabaseStorage
from crabcade.rooms.host import Host
from crabcade.rooms.loaded import LoadedGame
from crabcade.rooms.node import Node
from crabcade.rooms.services import HostLimits
from crabcade.rooms.workers import WorkerPool
from crabcade.server.settings import Settings
from crabcade.server.table_watch import watch_tables
from crabcade.store.database import Database
from crabcade.store.migrate import migrate
from crabcade.store.secret import arcade_secret

log = logging.getLogger(__name__)

_SAVE_TIMEOUT_S = 2.5
_MAX_DEFAULT_WORKERS = 4


class Arcade:
    def __init__(self, settings: Settings, clock: Clock | None = None) -> None:
        self.settings = settings
        self.clock = clock or SystemClock()
        games = [find_game(game_id) for game_id in settings.games]
        loaded = [LoadedGame(game, load_tables(game, settings.tables)) for game in games]
        self.database = Database(settings.database_url)
        migrate(self.database)
        self.secret = self.database.write_now(arcade_secret)
        spare_cores = min((os.cpu_count() or 2) - 1, _MAX_DEFAULT_WORKERS)
        self._workers = WorkerPool(settings.games, settings.workers or max(1, spare_cores))
        storage = DatabaseStorage(self.database, self.boards)
        limits = HostLimits(settings.max_connections, settings.max_rooms)
        self.host = Host(loaded, storage, self._workers, self.clock, self.secret, limits)
        self.node = self._make_node()
        self._chores: list[asyncio.Task[None]] = []

    def boards(self) -> dict[str, Board]:
        return {board.id: board for loaded in self.host.games.values() for board in loaded.boards}

    async def start(self) -> None:
        await self.node.start()
        for loaded in self.host.games.values():
            loaded.warming = _in_background(loaded.game.warm_up)
            if type(loaded.game).warm_up_jobs is not Game.warm_up_jobs:
                self._workers.start()
        self._chores.append(asyncio.create_task(self.host.run()))
        if self.settings.tables is not None:
            self._chores.append(asyncio.create_task(watch_tables(self.host, self.settings.tables)))

    async def stop(self) -> None:
        """Save every room and send its players away. The database stays open for late requests."""
        try:
            await asyncio.wait_for(self.node.stop(), _SAVE_TIMEOUT_S)
        except TimeoutError:
            log.error("The database did not answer, so the last few seconds of play are not saved.")
        for chore in self._chores:
            chore.cancel()
        await self._workers.close()

    def _make_node(self) -> Node:
        if self.settings.redis is None:
            return Node(self.host)
        from crabcade.cluster import join_cluster

        return join_cluster(self.host, self.settings.redis)


def _in_background(work: Callable[[], None]) -> asyncio.Future[None]:
    """On a daemon thread, as an executor would keep the process from exiting mid-compile."""
    outcome: Future[None] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return asyncio.wrap_future(outcome)
