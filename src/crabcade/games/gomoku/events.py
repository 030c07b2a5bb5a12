"""What pages and bots are told."""

from typing import Literal

import msgspec

from crabcade.games.contract import Message
from crabcade.games.effects import PlayerId
from crabcade.games.gomoku.ai.review import Report
from crabcade.games.gomoku.board import Point, Stone
from crabcade.games.gomoku.clock import ClockReading
from crabcade.games.gomoku.intents import EmoteKey
from crabcade.games.gomoku.match import Result, Scoresheet, Side
from crabcade.games.gomoku.profile import Profile


class HomeView(Message):
    you: PlayerId
    profile: Profile
    game: Scoresheet | None


class QueueView(Message):
    profile: Profile
    stand_in_in_ms: int


class Offer(msgspec.Struct, frozen=True):
    kind: Literal["draw", "undo"]
    by: Stone


class Seat(msgspec.Struct, rename="camel"):
    side: Side
    ready: bool
    present: bool
    forfeits_in_ms: int | None


class RoomState(msgspec.Struct, rename="camel"):
    """`black` and `white` are the seats of the running game, or else of the next one."""

    code: str
    mode: Literal["friend", "quick"]
    host: PlayerId | None
    size: int
    exactly_five: bool
    clock: ClockReading | None
    black: Seat | None
    white: Seat | None
    next_game: str
    spectators: int
    stand_in_in_ms: int | None
    offer: Offer | None
    clock_running: bool
    rated: bool


class OnlineView(Message):
    you: PlayerId
    profile: Profile
    room: RoomState
    game: Scoresheet | None


class RoomChanged(Message):
    room: RoomState


class GameChanged(Message):
    """A game began, lost moves to an undo, or ended without a move."""

    game: Scoresheet


class Moved(Message, omit_defaults=True):
    """It also withdraws any offer. `threat` is worked out only in games with the computer."""

    game: str
    number: int
    point: Point
    clock: ClockReading | None = None
    threat: Literal["none", "three", "four", "fork"] = "none"
    result: Result | None = None


class ProfileChanged(Message):
    profile: Profile


class Hinted(Message):
    game: str
    number: int
    point: Point


class Analysed(Message):
    ticket: str
    report: Report
    done: int
    total: int


class Seated(Message):
    """A seat is waiting for this player in the room with this code."""

    code: str


class Declined(Message):
    offer: Offer


class Emoted(Message):
    player: PlayerId
    emote: EmoteKey
