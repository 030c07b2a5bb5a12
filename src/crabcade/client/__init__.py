"""A client for bots. It plays through the same WebSocket as a page."""

from crabcade.client.guest import Guest
from crabcade.client.seat import Disconnected, Event, Seat
from crabcade.games.errors import Refusal

__all__ = ["Disconnected", "Event", "Guest", "Refusal", "Seat"]
