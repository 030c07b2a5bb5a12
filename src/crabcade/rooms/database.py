"""A host's storage in the database, where a room's writes are fenced by its claim."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import TypeVar

from sqlalchemy import Connection, bindparam, select

from crabcade.games.contract import Board, Stored
from crabcade.games.effects import (
    Archive,
    CreateRoom,
    PlayerId,
    SavePlayer,
    SaveRoom,
    Score,
    Settle,
    Settled,
    Write,
)
from crabcade.players.archives import read_archive, write_archive
from crabcade.players.leaderboards import write_scores
from crabcade.players.ledger import apply_settle
from crabcade.players.saves import load_stored, write_saves
from crabcade.rooms.claims import claim_rooms, create_room, held_tokens, release_rooms, save_rooms
from crabcade.rooms.clock import Clock
from crabcade.rooms.storage import Batch, Claim, ClaimLost, Outcome, StorageDown
from crabcade.store.database import Database, DatabaseUnavailable
from crabcade.store.grouping import GroupedWrite
from crabcade.store.schema import players

Result = TypeVar("Result")

# The shared lock holds off a deletion until the commit.
_LIVING = select(players.c.id).where(players.c.id.in_(bindparam("among", expanding=True)))
_LIVING = _LIVING.with_for_update(read=True, key_share=True)


class DatabaseStorage:
    def __init__(
        self, database: Database, boards: Callable[[], Mapping[str, Board]], clock: Clock
    ) -> None:
        self._database = database
        self._boards = boards
        self._clock = clock
        # A restart opens and closes thousands of rooms at once.
        self._claims = GroupedWrite(database, claim_rooms)
        self._releases: GroupedWrite[Claim, None] = GroupedWrite(
            database, lambda connection, claims: release_rooms(connection, claims, clock())
        )

    async def claim_room(self, game: str, claim: Claim) -> bytes | None:
        return (await _reach(self._claims.add((game, claim))))[claim.token]

    async def release_room(self, game: str, claim: Claim) -> None:
        await _reach(self._releases.add(claim))

    async def load_player(self, game: str, player: PlayerId) -> Stored:
        return await _reach(self._database.read(load_stored, game, player))

    async def read_archive(self, game: str, archive: str, now_ms: int) -> bytes | None:
        return await _reach(self._database.read(read_archive, game, archive, now_ms))

    async def commit(self, batches: Sequence[Batch]) -> Sequence[Outcome]:
        return await _reach(self._database.write(_commit, batches, self._boards(), self._clock()))


async def _reach(work: Awaitable[Result]) -> Result:
    try:
        return await work
    except DatabaseUnavailable as error:
        raise StorageDown from error


def _commit(
    connection: Connection, batches: Sequence[Batch], boards: Mapping[str, Board], now_ms: int
) -> list[Outcome]:
    held = held_tokens(connection, [batch.claim for batch in batches if batch.claim])
    pending = _PendingWrites(connection, boards, now_ms)
    outcomes: list[Outcome] = [
        [settled for write in batch.writes if (settled := pending.add(batch, write))]
        if batch.claim is None or batch.claim.token in held
        else ClaimLost()
        for batch in batches
    ]
    pending.flush()
    return outcomes


class _PendingWrites:
    """Sorts writes by table, so that a group of any size takes only a few statements."""

    def __init__(self, connection: Connection, boards: Mapping[str, Board], now_ms: int) -> None:
        self._connection = connection
        self._now_ms = now_ms
        self._boards = boards
        self._states: dict[str, bytes | None] = {}
        self._saves: list[tuple[str, SavePlayer]] = []
        self._scores: list[Score] = []
        self._archives: list[tuple[str, Archive]] = []

    def add(self, batch: Batch, write: Write) -> Settled | None:
        match write:
            case SavePlayer():
                self._saves.append((batch.game, write))
            case SaveRoom(data) if batch.claim:
                self._states[batch.claim.token] = data
            case CreateRoom():
                create_room(self._connection, batch.game, write, self._now_ms)
            case Score():
                self._scores.append(write)
            case Archive():
                self._archives.append((batch.game, write))
            case Settle():
                settled, more = apply_settle(self._connection, batch.game, write)
                for each in more:
                    self.add(batch, each)
                return settled
        return None

    def flush(self) -> None:
        connection, living = self._connection, self._living()
        save_rooms(connection, self._states)
        write_saves(connection, (each for each in self._saves if each[1].player in living))
        write_scores(connection, [s for s in self._scores if s.player in living], self._boards)
        for game, archive in self._archives:
            write_archive(connection, game, archive, living)

    def _living(self) -> set[PlayerId]:
        """A player may delete their account while a room still remembers them."""
        named = {save.player for _, save in self._saves} | {each.player for each in self._scores}
        named.update(player for _, archive in self._archives for player in archive.players)
        return set(self._connection.scalars(_LIVING, {"among": list(named)})) if named else set()
