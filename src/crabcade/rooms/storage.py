"""What a host needs from the place where things are kept."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, TypeAlias

from crabcade.games.contract import Stored
from crabcade.games.effects import PlayerId, Settled, Write
from crabcade.games.errors import Refusal


class RoomKey(NamedTuple):
    game: str
    name: str


class Claim(NamedTuple):
    """The right to write for a room. It lapses when anybody claims the room again."""

    room: str
    token: str


@dataclass(slots=True)
class Batch:
    """Writes that stand or fall together. An errand has no room, and so no claim."""

    game: str
    claim: Claim | None
    writes: Sequence[Write]


class ClaimLost(Exception):
    """The room has another owner now, so nothing in the batch was written."""


class StorageDown(Refusal):
    """Storage is locked, full or restarting. The same call may work later."""

    def __init__(self) -> None:
        super().__init__("storage_paused")


Outcome: TypeAlias = Sequence[Settled] | Exception
"""What each `Settle` in a batch came to, or why the batch can never be written."""


class Storage(Protocol):
    """Every method may raise `StorageDown`."""

    async def claim_room(self, game: str, claim: Claim) -> bytes | None:
        """Become the room's only writer, and read its state."""

    async def release_room(self, game: str, claim: Claim) -> None: ...

    async def load_player(self, game: str, player: PlayerId) -> Stored: ...

    async def read_archive(self, game: str, archive: str, now_ms: int) -> bytes | None: ...

    async def commit(self, batches: Sequence[Batch]) -> Sequence[Outcome]:
        """Write the batches in order, or on an exception none of them.

        Writing a batch twice changes nothing more.
        """
