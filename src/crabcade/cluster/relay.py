"""Carries a page's frames between the node it reached and the node that owns its room."""

import asyncio
from collections.abc import Callable

from crabcade.cluster.letters import Close, Frame, Letter
from crabcade.games.errors import Refusal
from crabcade.rooms.node import Line
from crabcade.rooms.outbox import Transport
from crabcade.rooms.protocol import MAX_MESSAGE_BYTES, farewell_frame
from crabcade.rooms.services import Services


class RelayEnd:
    """One end of a relayed line. A subclass says where the other end's frames go."""

    def __init__(
        self, line: str, peer: str, post: Callable[[str, Letter], None], ends: dict[str, "RelayEnd"]
    ) -> None:
        self.line = line
        self.peer = peer
        self.closed = False
        self._post = post
        self._ends = ends
        self._sent = self._received = 0
        ends[line] = self

    def hear(self, letter: Frame | Close) -> None:
        if isinstance(letter, Frame) and letter.number == self._received:
            self._received += 1
            self._deliver(letter.data if letter.binary else letter.data.decode())
        else:
            self.cut()

    def close(self) -> None:
        """End the line from this side."""
        if not self.closed:
            self.closed = True
            del self._ends[self.line]
            self._post(self.peer, Close(self.line))

    def cut(self) -> None:
        """The other end is gone, or a frame from it was lost."""
        self.close()

    def _forward(self, frame: str | bytes) -> None:
        if not self.closed:
            data = frame if isinstance(frame, bytes) else frame.encode()
            self._post(self.peer, Frame(self.line, self._sent, isinstance(frame, bytes), data))
            self._sent += 1

    def _deliver(self, frame: str | bytes) -> None:
        raise NotImplementedError


class PageEnd(RelayEnd):
    """On the node that the page is connected to, it stands in for the seat."""

    def attach(self, transport: Transport, services: Services) -> None:
        self._transport = transport
        self._now_ms = services.now_ms
        self._allowance = services.allowance()
        self.answered = asyncio.Event()

    def receive(self, frame: str | bytes) -> None:
        """The owner judges each message. This only keeps a flood out of Redis."""
        self._allowance.spend(self._now_ms())
        if not self._allowance.flooded:
            self._forward(frame[: MAX_MESSAGE_BYTES + 1])
        elif not self.closed:
            self._transport.send(farewell_frame(Refusal("flooding")))
            self._hang_up()

    def cut(self) -> None:
        # A page that has had its owner's own farewell stops reading there, and never sees this.
        self._transport.send(farewell_frame(Refusal("room_moved")))
        self._hang_up()

    def _deliver(self, frame: str | bytes) -> None:
        self.answered.set()
        if not self._transport.send(frame):
            self._hang_up()

    def _hang_up(self) -> None:
        self.close()
        self._transport.close()
        self.answered.set()


class RoomEnd(RelayEnd):
    """On the node that owns the room, it stands in for the page's socket."""

    _seat: Line | None = None

    def attach(self, seat: Line) -> None:
        self._seat = seat
        if self.closed:
            seat.close()

    def send(self, frame: str | bytes) -> bool:
        self._forward(frame)
        return True

    def cut(self) -> None:
        self.close()
        if self._seat is not None:
            self._seat.close()

    def _deliver(self, frame: str | bytes) -> None:
        if self._seat is not None:
            self._seat.receive(frame)
