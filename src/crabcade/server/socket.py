"""The WebSocket. It is plain ASGI, as every layer around `send` is paid for on every frame."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

from starlette.requests import HTTPConnection
from starlette.types import Message, Receive, Scope, Send

from crabcade.games.contract import Player
from crabcade.games.errors import Refusal
from crabcade.rooms.node import Line, Node
from crabcade.rooms.protocol import farewell_frame, parse_hello

MAX_WAITING_BYTES = 512 * 1024
HELLO_TIMEOUT_S = 10
_GOODBYE_TIMEOUT_S = 1


class SocketTransport:
    """Frames wait here, up to a bound, while the page is slow to read them."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self._frames: deque[str | bytes] = deque()
        self._waiting_bytes = 0
        self._wake: asyncio.Future[None] | None = None
        self._closing = False
        self.writer = asyncio.create_task(self._write())

    def send(self, frame: str | bytes) -> bool:
        if self._waiting_bytes > MAX_WAITING_BYTES:
            return False
        self._waiting_bytes += len(frame)
        self._frames.append(frame)
        self._rouse()
        return True

    def close(self) -> None:
        if not self._closing:
            self._closing = True
            self._rouse()
            asyncio.get_running_loop().call_later(_GOODBYE_TIMEOUT_S, self.writer.cancel)

    def _rouse(self) -> None:
        wake, self._wake = self._wake, None
        if wake is not None and not wake.cancelled():
            wake.set_result(None)

    async def _write(self) -> None:
        loop = asyncio.get_running_loop()
        # uvicorn raises either, depending on how far a closing connection has got.
        with suppress(OSError, RuntimeError):
            while self._frames or not self._closing:
                if not self._frames:
                    self._wake = loop.create_future()
                    await self._wake
                    continue
                frame = self._frames.popleft()
                self._waiting_bytes -= len(frame)
                kind = "text" if isinstance(frame, str) else "bytes"
                await self._send({"type": "websocket.send", kind: frame})
            await self._send({"type": "websocket.close"})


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
        # Accept even a caller who will be refused: a page cannot see why a handshake failed.
        await send({"type": "websocket.accept"})
        transport = SocketTransport(send)
        reader = asyncio.create_task(self._read(HTTPConnection(scope), receive, transport))
        try:
            await asyncio.wait([transport.writer])
        finally:
            reader.cancel()
            transport.writer.cancel()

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
