"""A page's connection to the solo arcade, with the frames that a WebSocket would carry."""

import asyncio
from collections.abc import Callable

from crabcade.games.contract import Player
from crabcade.games.errors import Refusal
from crabcade.offline.worker.arcade import SoloArcade
from crabcade.rooms.protocol import encode, farewell, parse_hello


class Line:
    """`receive` and `close` are the page's end, `send` and `close` the host's."""

    def __init__(self, deliver: Callable[[str | bytes], None]) -> None:
        self._deliver = deliver
        self._frames: asyncio.Queue[str | None] = asyncio.Queue()

    def receive(self, frame: str) -> None:
        self._frames.put_nowait(frame)

    def send(self, frame: str | bytes) -> bool:
        self._deliver(frame)
        return True

    def close(self) -> None:
        self._frames.put_nowait(None)

    async def serve(self, arcade: SoloArcade, player: Player, build: str) -> None:
        """Returns when either end has closed the line, and what it changed is saved."""
        if (first := await self._frames.get()) is None:
            return
        try:
            hello = parse_hello(first, build)
            async with arcade.using(hello.game, take_over=not hello.resume):
                connection = await arcade.host.connect(player, hello, self)
                while (frame := await self._frames.get()) is not None:
                    connection.receive(frame)
                connection.close()
        except Refusal as refusal:
            self.send(f"[{encode(farewell(refusal)).decode()}]")
