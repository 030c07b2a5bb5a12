"""uvicorn's WebSocket protocol, with a direct way in and out for the frames of a game.

Through ASGI each frame wakes a task and is copied several times, which at thousands a second
costs as much as the rules do.
"""

import struct
from collections.abc import Callable
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.protocol import OPEN

from crabcade.rooms.allowance import Allowance

EXTENSION = "crabcade.frames"
MAX_WAITING_BYTES = 512 * 1024

_CONTROL_PER_S = 10
_CONTROL_BURST = 100
_TEXT, _BINARY = 0x81, 0x82


class DirectFrames(WebSocketsSansIOProtocol):
    """The application finds it in the scope's extensions, under `EXTENSION`."""

    on_frame: Callable[[bytes], None] | None = None
    """Once set, it gets every message instead of ASGI's `receive`."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._allowance = Allowance(_CONTROL_PER_S, _CONTROL_BURST, self.loop.time() * 1000)

    def write_frame(self, frame: str | bytes) -> bool:
        """False if the page has stopped reading."""
        transport = self.transport
        if self.conn.state is not OPEN or transport.is_closing():
            return True
        if transport.get_write_buffer_size() > MAX_WAITING_BYTES:
            transport.abort()
            return False
        kind, data = (_BINARY, frame) if isinstance(frame, bytes) else (_TEXT, frame.encode())
        transport.write(_header(kind, len(data)) + data)
        return True

    async def run_asgi(self) -> None:
        self.scope["extensions"][EXTENSION] = {"protocol": self}
        await super().run_asgi()

    def send_receive_event_to_app(self) -> None:
        # Behind any message that still waits for `receive`, to keep their order.
        if self.on_frame is None or not self.queue.empty():
            super().send_receive_event_to_app()
        else:
            parts, self.frames = self.frames, []
            self.on_frame(b"".join(parts))

    def handle_ping(self) -> None:
        if self._within_limits():
            super().handle_ping()

    def handle_pong(self, event: Frame) -> None:
        if self._within_limits():
            super().handle_pong(event)

    def handle_cont(self, event: Frame) -> None:
        if self._within_limits():
            super().handle_cont(event)

    def _within_limits(self) -> bool:
        """Pings, pongs and fragments would otherwise be answered or kept without bound."""
        if self.transport.is_closing():
            return False
        stalled = self.transport.get_write_buffer_size() > MAX_WAITING_BYTES
        if stalled or not self._allowance.spend(self.loop.time() * 1000):
            self.transport.abort()
            return False
        return True


def _header(kind: int, length: int) -> bytes:
    """Of one whole, unmasked frame (RFC 6455, section 5.2)."""
    if length < 126:
        return bytes((kind, length))
    if length < 65_536:
        return struct.pack("!BBH", kind, 126, length)
    return struct.pack("!BBQ", kind, 127, length)
