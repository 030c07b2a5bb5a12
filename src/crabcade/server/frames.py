"""uvicorn's WebSocket protocol, with a limit on the frames that never reach the application."""

from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

from crabcade.rooms.allowance import Allowance

_PER_S = 10
_BURST = 100
_MAX_UNSENT_BYTES = 1024 * 1024


class LimitedFrames(WebSocketsSansIOProtocol):
    """Pings, pongs and fragments are otherwise answered or kept without bound."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._allowance = Allowance(_PER_S, _BURST, self.loop.time() * 1000)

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
        if self.transport.is_closing():
            return False
        stalled = self.transport.get_write_buffer_size() > _MAX_UNSENT_BYTES
        if stalled or not self._allowance.spend(self.loop.time() * 1000):
            self.transport.abort()
            return False
        return True
