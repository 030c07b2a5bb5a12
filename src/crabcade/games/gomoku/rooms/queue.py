"""The one room in which everybody waits for a quick match."""

from dataclasses import dataclass

from crabcade.games.contract import Context, Player, Room, Stored
from crabcade.games.effects import Effects, PlayerId, Tell
from crabcade.games.errors import Refusal
from crabcade.games.gomoku.clock import ClockReading
from crabcade.games.gomoku.events import QueueView, Seated
from crabcade.games.gomoku.intents import Intent
from crabcade.games.gomoku.match import Side
from crabcade.games.gomoku.profile import Profile, read_profile
from crabcade.games.gomoku.rooms.seating import Terms, create_room
from crabcade.games.gomoku.schema import GomokuTables


@dataclass(slots=True)
class _Waiter:
    side: Side
    stand_in_at_ms: int


class QueueRoom(Room[GomokuTables, Intent]):
    """A newcomer is paired at once, so at most one player is ever waiting."""

    seat_grace_ms = 0

    def __init__(self, context: Context[GomokuTables]) -> None:
        self._play = context.tables.play
        self._seeds = context.seeds
        self._profiles: dict[PlayerId, Profile] = {}
        self._waiter: _Waiter | None = None

    def join(self, player: Player, stored: Stored, now_ms: int) -> Effects:
        self._profiles[player.id] = read_profile(stored.profile)
        if self._waiter is None:
            self._waiter = _Waiter(Side.of(player), now_ms + self._play.stand_in_after_ms)
        elif self._waiter.side.player != player.id:
            return self._pair(self._waiter, Side.of(player))
        return ()

    def drop(self, player: PlayerId, now_ms: int) -> Effects:
        if self._waiter and self._waiter.side.player == player:
            self._waiter = None
        return ()

    def leave(self, player: PlayerId, now_ms: int) -> Effects:
        self._profiles.pop(player, None)
        return ()

    def act(self, player: PlayerId, intent: Intent, now_ms: int) -> Effects:
        raise Refusal("wrong_room")

    def view(self, player: PlayerId, now_ms: int) -> QueueView:
        wait_ms = self._waiter.stand_in_at_ms - now_ms if self._waiter else 0
        return QueueView(self._profiles[player], max(0, wait_ms))

    def due_ms(self) -> int | None:
        return self._waiter.stand_in_at_ms if self._waiter else None

    def advance(self, now_ms: int) -> Effects:
        if self._waiter is None or now_ms < self._waiter.stand_in_at_ms:
            return ()
        return self._pair(self._waiter, Side(level=self._play.stand_in_level))

    def update_tables(self, tables: GomokuTables, now_ms: int) -> Effects:
        self._play = tables.play
        return ()

    def _pair(self, waiter: _Waiter, opponent: Side) -> Effects:
        self._waiter = None
        sides = (waiter.side, opponent) if self._seeds.fresh() % 2 else (opponent, waiter.side)
        terms = Terms("quick", ClockReading.full(self._play.clocks[self._play.quick_clock]))
        room = create_room(terms, *sides, self._seeds)
        players = [side.player for side in sides if side.player is not None]
        return [room, Tell(players, Seated(room.name))]
