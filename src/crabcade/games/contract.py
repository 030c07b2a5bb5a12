"""What a game is. Hosts know games only through these classes.

Times are Unix milliseconds. They never go back while a room is open, but may jump forward, and may
be earlier than a time found in a save.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Literal, TypeAlias, TypeVar

import msgspec

from crabcade.games.effects import Effects, PlayerId
from crabcade.games.errors import Refusal
from crabcade.games.seeds import Seeds
from crabcade.games.tables import TableFiles

Tables = TypeVar("Tables")
Intent = TypeVar("Intent")
Period: TypeAlias = Literal["all", "week", "day"]


class Message(msgspec.Struct, tag_field="type", tag=True, rename="camel"):
    """Base of views and events. A stream that must be small may use `array_like` structs."""


class IntentMessage(Message, forbid_unknown_fields=True):
    """Base of intents. Bound every field with `msgspec.Meta`: the host checks nothing else."""


class Player(msgspec.Struct, frozen=True):
    id: PlayerId
    name: str
    tag: str
    member: bool = False
    muted: bool = False


@dataclass(frozen=True, slots=True)
class Stored:
    """What one game has stored for one player: saves by slot, and the profile `Settle` changes."""

    saves: Mapping[str, bytes] = field(default_factory=dict)
    profile: bytes | None = None


@dataclass(frozen=True, slots=True)
class Context(Generic[Tables]):
    """What the host lends a room. `solo` means no server: one player, and no shared boards."""

    tables: Tables
    seeds: Seeds
    solo: bool = False


@dataclass(frozen=True, slots=True)
class Board:
    """A leaderboard. Days and weeks (from Monday) are UTC.

    A new `edition` starts empty and leaves the old ones viewable. A board keeps each player's best
    value, or for a rating the latest.
    """

    id: str
    periods: Sequence[Period] = ("all",)
    edition: str = ""
    keeps: Literal["best", "latest"] = "best"


class Room(ABC, Generic[Tables, Intent]):
    """One running game. It is unloaded, after a last checkpoint, when its last seat is freed.

    `join` and `act` may raise `Refusal`. Any other exception ends the room without saving, and its
    players reconnect to what was last stored.
    """

    seat_grace_ms: int = 30_000
    """How long a dropped connection keeps its seat before `leave` is called."""

    @abstractmethod
    def join(self, player: Player, stored: Stored, now_ms: int) -> Effects:
        """A connection arrives, for a new seat or one that was kept through a `drop`.

        The player then gets `view`, and after it whatever these effects tell them.
        """

    def drop(self, player: PlayerId, now_ms: int) -> Effects:
        """The connection is gone, but the seat is kept."""
        return ()

    @abstractmethod
    def leave(self, player: PlayerId, now_ms: int) -> Effects:
        """The seat is freed, always after a `drop`. Save what the player would otherwise lose."""

    @abstractmethod
    def act(self, player: PlayerId, intent: Intent, now_ms: int) -> Effects:
        """The one door for everything a player does."""

    @abstractmethod
    def view(self, player: PlayerId, now_ms: int) -> msgspec.Struct:
        """All that this seat's page needs in order to draw from nothing."""

    def due_ms(self) -> int | None:
        """When `advance` is next needed, or None at rest. Asked after every call."""
        return None

    def advance(self, now_ms: int) -> Effects:
        """Called on the first tick of the host's 20 Hz clock at or after `due_ms`."""
        return ()

    def checkpoint(self, now_ms: int) -> Effects:
        """Write whatever has trickled in unsaved. Called every 5 s, and before a clean stop."""
        return ()

    def update_player(self, player: Player, now_ms: int) -> Effects:
        """A seated player was renamed, muted or unmuted."""
        return ()

    def update_tables(self, tables: Tables, now_ms: int) -> Effects:
        """The host's tables were edited. Every player gets a fresh view afterwards."""
        return ()

    def excuse(self, stalled_ms: int, now_ms: int) -> Effects:
        """The host stood still for this long, and that must not count against anybody."""
        return ()


class Game(ABC, Generic[Tables]):
    """A game's entry in the arcade. Its package holds the default tables in `tables/`."""

    id: ClassVar[str]
    intents: ClassVar[Any]
    """The union of the game's `IntentMessage` types."""

    errands: ClassVar[Any] = None
    """The union of requests that need no seat, or are too large for the WebSocket."""

    closed_room_days: ClassVar[int | None] = None
    """How long the stored state of a room that nobody opens is kept. None is for ever."""

    choose_between_saves: ClassVar[bool] = False
    """When a guest signs in to an account that has saves too: ask, or keep the account's."""

    secret_slots: ClassVar[Sequence[str]] = ()
    """Save slots that their player must not read, which are left out of their download."""

    @abstractmethod
    def load_tables(self, files: TableFiles) -> Tables:
        """Read and cross-check the tables, raising `TableError`."""

    def page_tables(self, tables: Tables) -> object:
        """What the page is sent for display."""
        return tables

    def export_files(self, tables: Tables) -> Mapping[str, bytes]:
        """Derived files that `tables export` writes beside the tables."""
        return {}

    def room_name(self, player: PlayerId, wanted: str) -> str:
        """The room a player gets on asking for `wanted`. By default, one of their own."""
        if wanted:
            raise Refusal("no_such_room")
        return f"player-{player}"

    @abstractmethod
    def open_room(
        self, name: str, saved: bytes | None, context: Context[Tables], now_ms: int
    ) -> Room[Tables, Any]:
        """Start a room, or restore it from its last `SaveRoom`. May raise `Refusal`."""

    def run_errand(
        self, player: Player, stored: Stored, errand: Any, context: Context[Tables], now_ms: int
    ) -> Effects:
        """Answer a request outside any room. All that it tells the player makes up the reply."""
        raise Refusal("malformed")

    def boards(self, tables: Tables) -> Sequence[Board]:
        """The game's leaderboards, the main one first."""
        return ()

    def summarize(self, tables: Tables, stored: Stored) -> msgspec.Struct | None:
        """A few figures for the profile page and for choosing between two saves."""
        return None

    def join_profiles(self, account: bytes, guest: bytes) -> bytes:
        """One profile that holds all of both, for a guest who signs in."""
        return account

    def replace_player(
        self, data: bytes, summary: bytes, old: PlayerId, new: Player
    ) -> tuple[bytes, bytes]:
        """A shared archive, once a player has joined an account, or is deleted and has no name."""
        return data, summary

    def warm_up(self) -> None:
        """Compile the kernels that rooms call. Runs in the background before any room opens."""
        return

    def warm_up_jobs(self) -> None:
        """Compile the kernels that jobs call. Runs in each worker, outside any job's budget."""
        return
