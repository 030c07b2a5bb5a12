"""Who sits at an online table, and on what terms."""

from typing import Literal

import msgspec

from crabcade.games.effects import CreateRoom, PlayerId
from crabcade.games.gomoku.board import MIN_SIZE
from crabcade.games.gomoku.clock import ClockReading
from crabcade.games.gomoku.match import Scoresheet, Side
from crabcade.games.gomoku.rooms.codes import fresh_code
from crabcade.games.saves import Saved
from crabcade.games.seeds import Seeds


class Terms(msgspec.Struct, frozen=True, rename="camel"):
    mode: Literal["friend", "quick"]
    clock: ClockReading | None
    size: int = MIN_SIZE
    exactly_five: bool = False
    host: PlayerId | None = None


class Seating(msgspec.Struct, rename="camel"):
    """The seats of the next game, Black's first.

    `next_game` changes whenever a seat does, so being ready is always for a known opponent.
    """

    sides: list[Side | None]
    next_game: str
    ready: set[PlayerId] = msgspec.field(default_factory=set)
    keeps_waiting: bool = False

    def people(self) -> list[PlayerId]:
        return [side.player for side in self.sides if side and side.player is not None]

    def index_of(self, player: PlayerId) -> int:
        return [side and side.player for side in self.sides].index(player)

    def open_index(self) -> int | None:
        """The seat that is empty, or only kept warm by the stand-in."""
        return next((at for at, side in enumerate(self.sides) if not side or side.level), None)

    def put(self, index: int, side: Side | None, seeds: Seeds) -> None:
        self.sides[index] = side
        self._renew(seeds)

    def deal(self, terms: Terms, seeds: Seeds) -> Scoresheet | None:
        """Once both are ready: their game. The seats then swap colours, for a rematch."""
        black, white = self.sides
        if not (black and white and self.ready.issuperset(self.people())):
            return None
        sheet = Scoresheet(
            self.next_game,
            terms.mode,
            black,
            white,
            terms.size,
            terms.exactly_five,
            (),
            terms.clock,
        )
        self.sides.reverse()
        self._renew(seeds)
        return sheet

    def _renew(self, seeds: Seeds) -> None:
        self.next_game = seeds.fresh_id()
        self.ready.clear()


class SavedRoom(Saved, kw_only=True):
    terms: Terms
    seating: Seating
    game: Scoresheet | None = None


def create_room(terms: Terms, black: Side | None, white: Side | None, seeds: Seeds) -> CreateRoom:
    saved = SavedRoom(terms=terms, seating=Seating([black, white], seeds.fresh_id()))
    return CreateRoom(fresh_code(seeds), saved.encode())
