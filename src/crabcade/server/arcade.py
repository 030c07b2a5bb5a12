"""Puts the parts of a running arcade together, starts them and stops them."""

import asyncio
import logging
import os
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import suppress

from crabcade.catalog.installed import find_game, registrations
from crabcade.catalog.tables import load_tables
from crabcade.games.contract import Board, Game
from crabcade.rooms.claims import sweep_rooms
from crabcade.rooms.clock import Clock, SystemClock
from crabcade.rooms.database import DatabaseStorage
from crabcade.rooms.host import Host
from crabcade.rooms.loaded import LoadedGame
from crabcade.rooms.node import Node
from crabcade.rooms.services import HostLimits
from crabcade.rooms.storage import StorageDown
from crabcade.rooms.workers import WorkerPool
from crabcade.server.login.providers import configured_providers
from crabcade.server.settings import Settings
from crabcade.server.steward import Steward
from crabcade.server.table_watch import watch_tables
from crabcade.server.throttle import Throttle
from crabcade.store.database import Database, DatabaseUnavailable
from crabcade.store.migrate import migrate
from crabcade.store.secret import arcade_secret
from crabcade.store.tallies import fold_changes, has_changes

log = logging.getLogger(__name__)

_SAVE_TIMEOUT_S = 2.5
_MAX_DEFAULT_WORKERS = 4
_ADMIN_POLL_S = 1
_FOLD_EVERY_S = 10
_SWEEP_EVERY_S = 600


class Arcade:
    def __init__(self, settings: Settings, clock: Clock | None = None) -> None:
        self.settings = settings
        self.clock = clock or SystemClock()
        loaded = [self._load(game_id) for game_id in settings.games]
        self.database = Database(settings.database_url)
        migrate(self.database)
        self.secret = self.database.write_now(arcade_secret)
        spare_cores = min((os.cpu_count() or 2) - 1, _MAX_DEFAULT_WORKERS)
        self._workers = WorkerPool(settings.games, settings.workers or max(1, spare_cores))
        storage = DatabaseStorage(self.database, self.boards, self.clock)
        limits = HostLimits(settings.max_connections, settings.max_rooms)
        self.host = Host(loaded, storage, self._workers, self.clock, self.secret, limits)
        self.node = self._make_node()
        self.providers = configured_providers(settings)
        self.throttle = Throttle(settings)
        self.steward = Steward(self.database, self.node, self.clock)
        self._switched_off: dict[str, LoadedGame] = {}
        self._chores: list[asyncio.Task[None]] = []

    def boards(self) -> dict[str, Board]:
        return {board.id: board for loaded in self.host.games.values() for board in loaded.boards}

    async def installed_games(self) -> dict[str, LoadedGame]:
        """Also those that are switched off: players may have progress in them."""
        for game_id in registrations().keys() - self.host.games.keys() - self._switched_off.keys():
            self._switched_off[game_id] = await asyncio.to_thread(self._load, game_id)
        return self.host.games | self._switched_off

    async def start(self) -> None:
        await self.node.start()
        for loaded in self.host.games.values():
            loaded.warming = _in_background(loaded.game.warm_up)
            if type(loaded.game).warm_up_jobs is not Game.warm_up_jobs:
                self._workers.start()
        chores = [
            self.host.run(),
            _repeat(_ADMIN_POLL_S, self.steward.catch_up),
            _repeat(_FOLD_EVERY_S, self._fold_tallies),
            _repeat(_SWEEP_EVERY_S, self._sweep_rooms),
        ]
        if self.settings.tables is not None:
            chores.append(watch_tables(self.host, self.settings.tables))
        self._chores = [self.host.services.spawn(chore) for chore in chores]

    async def stop(self) -> None:
        """Save every room and send its players away. The database stays open for late requests."""
        try:
            await asyncio.wait_for(self.node.stop(), _SAVE_TIMEOUT_S)
        except TimeoutError:
            log.error("The database did not answer, so the last few seconds of play are not saved.")
        for chore in self._chores:
            chore.cancel()
        await self._workers.close()

    def _load(self, game_id: str) -> LoadedGame:
        game = find_game(game_id)
        return LoadedGame(game, load_tables(game, self.settings.tables))

    async def _fold_tallies(self) -> None:
        if await self.database.read(has_changes):
            await self.database.write(fold_changes)

    async def _sweep_rooms(self) -> None:
        for loaded in self.host.games.values():
            if (days := loaded.game.closed_room_days) is not None:
                await self.database.write(sweep_rooms, loaded.id, days, self.clock())

    def _make_node(self) -> Node:
        if self.settings.redis is None:
            return Node(self.host)
        from crabcade.cluster import join_cluster

        return join_cluster(self.host, self.settings.redis)


async def _repeat(period_s: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(period_s)
        try:
            with suppress(DatabaseUnavailable, StorageDown):
                await chore()
        except Exception:
            log.exception("A chore failed, and will be tried again")


def _in_background(work: Callable[[], None]) -> asyncio.Future[None]:
    """On a daemon thread, as an executor would keep the process from exiting mid-compile."""
    outcome: Future[None] = Future()

    def run() -> None:
        try:
            work()
        except Exception as error:
            outcome.set_exception(error)
        else:
            outcome.set_result(None)

    threading.Thread(target=run, daemon=True).start()
    return asyncio.wrap_future(outcome)
