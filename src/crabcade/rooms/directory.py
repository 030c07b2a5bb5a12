"""The open rooms: loads each one once, and unloads it when it is vacant or has ended."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from crabcade.games.contract import Context
from crabcade.games.effects import PlayerId
from crabcade.games.errors import Refusal
from crabcade.rooms.hosted import HostedRoom
from crabcade.rooms.loaded import LoadedGame
from crabcade.rooms.services import Services
from crabcade.rooms.storage import Claim, RoomKey, StorageDown
from crabcade.rooms.timetable import Timetable

log = logging.getLogger(__name__)


class Directory:
    def __init__(self, services: Services, context: Callable[[LoadedGame], Context[Any]]) -> None:
        self.rooms: dict[RoomKey, HostedRoom] = {}
        self._services = services
        self._context = context
        self._timetable: Timetable[HostedRoom] = Timetable()
        self._in_transit: dict[RoomKey, asyncio.Event] = {}

    def __contains__(self, key: RoomKey) -> bool:
        """Whether the room is open, opening, or still storing its last writes."""
        return key in self.rooms or key in self._in_transit

    @asynccontextmanager
    async def arrive(
        self, loaded: LoadedGame, name: str, player: PlayerId
    ) -> AsyncIterator[HostedRoom]:
        """The room, held open while a player's saves are read. Raises `Refusal`."""
        key = RoomKey(loaded.id, name)
        while transit := self._in_transit.get(key):
            await transit.wait()
        room = self.rooms.get(key) or await self._load(loaded, key)
        room.arriving[player] += 1
        try:
            yield room
        finally:
            room.arriving[player] -= 1
            if not room.arriving[player]:
                del room.arriving[player]
            room.changed()

    def tick(self, now_ms: int) -> Iterator[None]:
        """Yields after each room that is due."""
        for room in self._timetable.pop_due(now_ms):
            room.tick(now_ms)
            if room.vacant and not room.ended:
                room.shut(Refusal("room_moved"))
            self._review(room)
            yield

    async def settled(self) -> None:
        """Wait for the rooms that are being loaded or unloaded now."""
        for transit in list(self._in_transit.values()):
            await transit.wait()

    async def _load(self, loaded: LoadedGame, key: RoomKey) -> HostedRoom:
        services = self._services
        if len(self.rooms) + len(self._in_transit) >= services.limits.rooms:
            raise Refusal("server_full")
        self._in_transit[key] = asyncio.Event()
        claim = Claim(key.name, secrets.token_hex(8))
        try:
            saved = await services.storage.claim_room(key.game, claim)
            rules = loaded.game.open_room(key.name, saved, self._context(loaded), services.now_ms())
        except BaseException:
            services.spawn(self._release(key, claim))
            raise
        self.rooms[key] = HostedRoom(services, loaded, claim, rules, self._review)
        self._in_transit.pop(key).set()
        return self.rooms[key]

    def _review(self, room: HostedRoom) -> None:
        if not room.ended:
            self._timetable.put(room, room.due_ms())
        elif self.rooms.get(room.key) is room:
            del self.rooms[room.key]
            self._timetable.remove(room)
            self._in_transit[room.key] = asyncio.Event()
            self._services.spawn(self._unload(room))

    async def _unload(self, room: HostedRoom) -> None:
        await room.committed()
        await self._release(room.key, room.claim)

    async def _release(self, key: RoomKey, claim: Claim) -> None:
        try:
            # A claim that stays behind does no harm: the next one replaces it.
            with suppress(StorageDown):
                await self._services.storage.release_room(key.game, claim)
        finally:
            self._in_transit.pop(key).set()
