"""Draw offers and requests to undo, between two people."""

from typing import Literal

from crabcade.games.errors import Refusal
from crabcade.games.gomoku.board import Stone
from crabcade.games.gomoku.events import Offer
from crabcade.games.gomoku.match import Match


class Offers:
    """An offer stands until it is answered or the position changes, and cannot be nagged with."""

    def __init__(self) -> None:
        self._moment: tuple[str, int] | None = None
        self._standing: Offer | None = None
        self._made: set[Offer] = set()

    def standing(self, match: Match) -> Offer | None:
        is_current = match.result is None and self._moment == (match.id, match.next_number)
        return self._standing if is_current else None

    def make(self, offer: Offer, match: Match) -> None:
        if self.standing(match):
            raise Refusal("offer_pending")
        moment = (match.id, match.next_number)
        if moment != self._moment:
            self._moment, self._made = moment, set()
        if offer in self._made:
            raise Refusal("already_asked")
        self._made.add(offer)
        self._standing = offer

    def answer(self, kind: Literal["draw", "undo"], stone: Stone, match: Match) -> Offer:
        offer = Offer(kind, stone.other)
        if self.standing(match) != offer:
            raise Refusal("no_offer")
        self._standing = None
        return offer

    def lapse(self) -> None:
        """Call after a move, or an undo could bring the offer back with its move number."""
        self._moment = self._standing = None
