"""One room in a host: its seats, and the door through which its rules are called."""

import logging
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import msgspec

from crabcade.games.contract import Player, Room, Stored
from crabcade.games.effects import Effects, PlayerId, Write
from crabcade.games.errors import Refusal
from crabcade.rooms.carrier import Carrier
from crabcade.rooms.connection import Connection
from crabcade.rooms.loaded import LoadedGame
from crabcade.rooms.outbox import Outbox
from crabcade.rooms.protocol import Ack, Act, Refused, View, Welcome, decode, encode
from crabcade.rooms.services import Services
from crabcade.rooms.storage import Claim, ClaimLost, RoomKey

log = logging.getLogger(__name__)

CHECKPOINT_MS = 5_000


@dataclass(slots=True)
class Seat:
    player: Player
    connection: Connection | None = None
    seq: int = 0


class HostedRoom(Carrier):
    """`on_change` hears whenever `due_ms`, `vacant` or `ended` may have changed."""

    def __init__(
        self,
        services: Services,
        loaded: LoadedGame,
        claim: Claim,
        rules: Room[Any, Any],
        on_change: Callable[["HostedRoom"], None],
    ) -> None:
        super().__init__(services, loaded.id, claim)
        self.key = RoomKey(loaded.id, claim.room)
        self.claim = claim
        self.seats: dict[PlayerId, Seat] = {}
        self.arriving: Counter[PlayerId] = Counter()
        """Players whose saves are being read. Their seats are not freed in the meantime."""
        self._loaded = loaded
        self._rules = rules
        self._on_change = on_change
        self._kept_until_ms: dict[PlayerId, int] = {}
        self._rules_due_ms: int | None = None
        self._checkpoint_ms = services.now_ms() + CHECKPOINT_MS

    @property
    def vacant(self) -> bool:
        return not self.seats and not self.arriving

    def due_ms(self) -> int:
        due_ms = self._rules_due_ms
        return self._checkpoint_ms if due_ms is None else min(due_ms, self._checkpoint_ms)

    def join(self, player: Player, stored: Stored, connection: Connection) -> None:
        """Raises `Refusal`."""
        seat = self.seats.get(player.id) or Seat(player)
        if seat.connection is not None:
            if connection.hello.resume and connection.hello.page != seat.connection.hello.page:
                raise Refusal("taken_over")
            seat.connection.close(Refusal("taken_over"))
        if self.ended:
            raise Refusal("room_moved")
        try:
            self._seat(seat, player, stored, connection)
        except Refusal:
            raise
        except Exception as error:
            self.fail(error)
            raise Refusal("room_fault") from None

    def act(self, player: PlayerId, act: Act) -> None:
        seat = self.seats[player]
        answer = partial(self._answer, self.outboxes[player], act.seq)
        try:
            if act.seq <= seat.seq:
                raise Refusal("stale")
            seat.seq = act.seq
            intent = decode(self._loaded.intents, act.intent)
            self.carry(self._rules.act(player, intent, self.services.now_ms()), answer)
        except Refusal as refusal:
            answer(refusal)
        except Exception as error:
            self.fail(error)

    def drop(self, player: PlayerId) -> None:
        self.seats[player].connection = None
        del self.outboxes[player]
        self._kept_until_ms[player] = self.services.now_ms() + self._rules.seat_grace_ms
        self.call(self._rules.drop, player)

    def evict(self, player: PlayerId, why: Refusal) -> None:
        if connection := self.seats[player].connection:
            connection.close(why)
        self._free_seat(player)

    def tick(self, now_ms: int) -> None:
        if self._rules_due_ms is not None and self._rules_due_ms <= now_ms:
            self.call(self._rules.advance)
        if self._checkpoint_ms <= now_ms:
            self._checkpoint_ms = now_ms + CHECKPOINT_MS
            for player, until_ms in list(self._kept_until_ms.items()):
                if until_ms <= now_ms and player not in self.arriving:
                    self._free_seat(player)
            self.checkpoint()

    def checkpoint(self) -> None:
        self.call(self._rules.checkpoint, hold=False)

    def update_player(self, player: Player) -> None:
        self.seats[player.id].player = player
        self.call(self._rules.update_player, player)

    def update_tables(self) -> None:
        self.call(self._rules.update_tables, self._loaded.tables)
        for player in list(self.outboxes):
            self.call(self._send_view, player)

    def excuse(self, stalled_ms: int) -> None:
        for player in self._kept_until_ms:
            self._kept_until_ms[player] += stalled_ms
        self.call(self._rules.excuse, stalled_ms)

    def shut(self, why: Refusal) -> None:
        """Save and end. Players are dropped, not made to leave: it is no fault of theirs."""
        self._disconnect_all(why)
        self.call(self._rules.checkpoint)
        self.end()
        self.changed()

    def fail(self, error: Exception) -> None:
        moved = isinstance(error, ClaimLost)
        if not moved:
            log.error("The room %s/%s ended on a fault", *self.key, exc_info=error)
        self.end()
        self._disconnect_all(Refusal("room_moved" if moved else "room_fault"))
        self.changed()

    def changed(self) -> None:
        try:
            self._rules_due_ms = None if self.ended else self._rules.due_ms()
        except Exception as error:
            self.fail(error)
        self._on_change(self)

    def _seat(self, seat: Seat, player: Player, stored: Stored, connection: Connection) -> None:
        now_ms = self.services.now_ms()
        effects = self._rules.join(player, stored, now_ms)
        view = self._view(player.id, now_ms)
        seat.player, seat.connection = player, connection
        self.seats[player.id] = seat
        self.outboxes[player.id] = connection.outbox
        self._kept_until_ms.pop(player.id, None)
        connection.sit(partial(self.act, player.id), partial(self.drop, player.id))
        # Writes first, so that the view waits for what joining stored.
        writes = [effect for effect in effects if isinstance(effect, Write)]
        self.carry(writes)
        self.send([connection.outbox], Welcome(player, self.key.name, seat.seq, now_ms))
        self.send([connection.outbox], view)
        self.carry([effect for effect in effects if not isinstance(effect, Write)])

    def _view(self, player: PlayerId, now_ms: int) -> View:
        view = msgspec.Raw(encode(self._rules.view(player, now_ms)))
        return View(view, self._loaded.tables_version)

    def _send_view(self, player: PlayerId, now_ms: int) -> Effects:
        self.send([self.outboxes[player]], self._view(player, now_ms))
        return ()

    def _answer(self, outbox: Outbox, seq: int, refusal: Refusal | None) -> None:
        if refusal is None:
            self.send([outbox], Ack(seq))
        else:
            self.services.meters.refusals[refusal.code] += 1
            self.send([outbox], Refused(seq, refusal.code, refusal.details))

    def _free_seat(self, player: PlayerId) -> None:
        del self.seats[player], self._kept_until_ms[player]
        self.call(self._rules.leave, player)

    def _disconnect_all(self, why: Refusal) -> None:
        for seat in list(self.seats.values()):
            if seat.connection is not None:
                seat.connection.close(why)
