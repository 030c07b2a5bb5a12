"""The server's way to the rooms. A lone node has them all; a cluster node shares them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Protocol

from crabcade.games.contract import Player
from crabcade.games.effects import PlayerId
from crabcade.games.errors import Refusal
from crabcade.rooms.host import Host, Presence
from crabcade.rooms.outbox import Transport
from crabcade.rooms.protocol import Hello

# A bar lapses by itself, in case the node that set it dies.
_BAR_MS = 30_000


class Line(Protocol):
    """Takes what a page sends to its seat."""

    def receive(self, frame: str | bytes) -> None: ...

    def close(self) -> None: ...


class Node:
    """Each method speaks for the whole arcade, however many nodes it has."""

    def __init__(self, host: Host) -> None:
        self.host = host

    async def start(self) -> None:
        return

    async def stop(self) -> None:
        await self.host.stop()

    async def connect(self, player: Player, hello: Hello, transport: Transport) -> Line:
        return await self.host.connect(player, hello, transport)

    async def online(self) -> list[Presence]:
        return list(self.host.online())

    async def evict(self, player: PlayerId, why: Refusal, bar_ms: int = 0) -> None:
        """As `Host.evict`."""
        await self.host.evict(player, why, bar_ms)

    async def readmit(self, player: PlayerId) -> None:
        self.host.readmit(player)

    @asynccontextmanager
    async def kept_out(self, *players: PlayerId) -> AsyncIterator[None]:
        """While their accounts are changed, no room holds anything of these players'."""
        try:
            for player in players:
                await self.evict(player, Refusal("account_changed"), _BAR_MS)
            yield
        finally:
            for player in players:
                await self.readmit(player)

    async def update_player(self, player: Player) -> None:
        self.host.update_player(player)
