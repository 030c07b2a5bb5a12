"""Fills the seats of an online table between games, with people or with the stand-in."""

from crabcade.games.effects import PlayerId
from crabcade.games.errors import Refusal
from crabcade.games.gomoku.match import Scoresheet, Side
from crabcade.games.gomoku.referee import earliest
from crabcade.games.gomoku.rooms.attendance import Attendance
from crabcade.games.gomoku.rooms.seating import Seating, Terms
from crabcade.games.gomoku.schema import PlayTable
from crabcade.games.seeds import Seeds


class Usher:
    def __init__(
        self, terms: Terms, seating: Seating, attendance: Attendance, seeds: Seeds
    ) -> None:
        self._terms = terms
        self._seating = seating
        self._attendance = attendance
        self._seeds = seeds
        self._waiter: PlayerId | None = None
        self._waiting_since_ms = 0

    def spectator_count(self) -> int:
        return len(self._attendance.present.keys() - self._seating.people())

    def has_room_for(self, player: PlayerId, play: PlayTable) -> bool:
        is_known = player in self._seating.people() or player in self._attendance.present
        return is_known or self.spectator_count() < play.max_spectators

    def has_seat_for(self, player: PlayerId) -> bool:
        return (
            self._terms.mode == "friend"
            and player not in self._seating.people()
            and self._seating.open_index() is not None
        )

    def seat(self, side: Side) -> None:
        """A person takes over from a stand-in that has not begun its game."""
        index = self._seating.open_index()
        if index is None or side.player is None or not self.has_seat_for(side.player):
            raise Refusal("no_free_seat")
        self._seating.put(index, side, self._seeds)

    def introduce(self, side: Side) -> None:
        """Bring a seated player's name and rating up to date."""
        if side.player is not None and side.player in self._seating.people():
            self._seating.sides[self._seating.index_of(side.player)] = side

    def ready(self, player: PlayerId, game: str) -> Scoresheet | None:
        """The new game, if this player was the last that it waited for."""
        if player not in self._seating.people():
            raise Refusal("spectating")
        if game != self._seating.next_game:
            raise Refusal("stale_game")
        if None in self._seating.sides:
            raise Refusal("no_opponent")
        self._seating.ready.add(player)
        return self._seating.deal(self._terms, self._seeds)

    def keep_waiting(self, player: PlayerId, waiting: bool, play: PlayTable) -> None:
        if player != self._terms.host:
            raise Refusal("not_host")
        index = self._seating.open_index()
        if index is None:
            raise Refusal("no_free_seat")
        self._seating.keeps_waiting = waiting
        self._seating.put(index, None if waiting else Side(level=play.stand_in_level), self._seeds)

    def watch(self, now_ms: int, *, is_playing: bool) -> None:
        """Call after anything that may begin or end somebody's wait for an opponent."""
        waiter = None if is_playing else self._find_waiter()
        if waiter != self._waiter:
            self._waiter, self._waiting_since_ms = waiter, now_ms

    def stand_in_ms(self, play: PlayTable) -> int | None:
        return None if self._waiter is None else self._waiting_since_ms + play.stand_in_after_ms

    def due_ms(self, play: PlayTable) -> int | None:
        return earliest(self.stand_in_ms(play), self._vacate_ms(play))

    def advance(self, play: PlayTable, now_ms: int) -> bool:
        """Whether a seat changed hands."""
        vacate_ms, guest = self._vacate_ms(play), self._guest()
        if guest is not None and vacate_ms is not None and now_ms >= vacate_ms:
            self._seating.put(self._seating.index_of(guest), None, self._seeds)
            return True
        if self._waiter is not None and now_ms >= self._waiting_since_ms + play.stand_in_after_ms:
            index = 1 - self._seating.index_of(self._waiter)
            self._seating.put(index, Side(level=play.stand_in_level), self._seeds)
            return True
        return False

    def _find_waiter(self) -> PlayerId | None:
        """The host of an empty seat, or in a quick match whoever is ready for a no-show."""
        seating = self._seating
        if self._terms.mode == "quick":
            return next(iter(seating.ready), None)
        is_alone = None in seating.sides and self._terms.host in self._attendance.present
        return self._terms.host if is_alone and not seating.keeps_waiting else None

    def _guest(self) -> PlayerId | None:
        if self._terms.mode != "friend":
            return None
        return next((each for each in self._seating.people() if each != self._terms.host), None)

    def _vacate_ms(self, play: PlayTable) -> int | None:
        """A guest who stays away gives the seat up, so that the link works for somebody else."""
        guest = self._guest()
        since_ms = None if guest is None else self._attendance.away_since_ms(guest)
        return None if since_ms is None else since_ms + play.forfeit_after_ms
