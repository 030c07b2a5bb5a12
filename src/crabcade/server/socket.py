"""The WebSocket: its handshake, and its end."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from starlette.requests import HTTPConnection
from starlette.types import Message, Receive, Scope, Send

from crabcade.games.contract import Player
from crabcade.games.errors import Refusal
from crabcade.rooms.node import Line, Node
from crabcade.rooms.protocol import farewell_frame, parse_hello
from crabcade.server.frames import EXTENSION, DirectFrames

HELLO_TIMEOUT_S = 10
_GOODBYE_TIMEOUT_S = 1


class SocketTransport:
    def __init__(self, frames: DirectFrames) -> None:
        self.frames = frames
        self.closed = asyncio.Event()

    def send(self, frame: str | bytes) -> bool:
        return self.frames.write_frame(frame)

    def close(self) -> None:
        self.closed.set()


class GameSocket:
    """`admit` says who is calling, or raises `Refusal` for a stranger or a foreign origin."""

    def __init__(
        self, node: Node, build: str, admit: Callable[[HTTPConnection], Awaitable[Player]]
    ) -> None:
        self._node = node
        self._build = build
        self._admit = admit

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        # uvicorn raises any of these, depending on how far a closing connection has got.
        with suppress(OSError, RuntimeError, TimeoutError):
            # Accept even a caller who will be refused: a page cannot see why a handshake failed.
            await send({"type": "websocket.accept"})
            transport = SocketTransport(scope["extensions"][EXTENSION]["protocol"])
            reader = asyncio.create_task(self._read(HTTPConnection(scope), receive, transport))
            try:
                await transport.closed.wait()
            finally:
                reader.cancel()
            async with asyncio.timeout(_GOODBYE_TIMEOUT_S):
                await send({"type": "websocket.close"})

    async def _read(
        self, caller: HTTPConnection, receive: Receive, transport: SocketTransport
    ) -> None:
        line: Line | None = None
        try:
            first = _frame(await asyncio.wait_for(receive(), HELLO_TIMEOUT_S))
            if first is None:
                return
            # Only now, so that a ban while the page was silent is not missed.
            player = await self._admit(caller)
            line = await self._node.connect(player, parse_hello(first, self._build), transport)
            transport.frames.on_frame = line.receive
            while (frame := _frame(await receive())) is not None:
                line.receive(frame)
        except (Refusal, TimeoutError) as error:
            refusal = error if isinstance(error, Refusal) else Refusal("silent")
            self._node.host.services.meters.refusals[refusal.code] += 1
            transport.send(farewell_frame(refusal))
        finally:
            if line is not None:
                line.close()
            transport.close()


def _frame(message: Message) -> str | bytes | None:
    """None when the page has gone."""
    if message["type"] != "websocket.receive":
        return None
    frame: str | bytes | None = message.get("text")
    return message["bytes"] if frame is None else frame
