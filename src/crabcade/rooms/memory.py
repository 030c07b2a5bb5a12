"""Storage in dictionaries, for a host that has no database."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from crabcade.games.contract import Stored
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
from crabcade.games.errors import Refusal
from crabcade.rooms.storage import Batch, Claim, Outcome


@dataclass
class GameData:
    """Everything that one game has stored."""

    rooms: dict[str, bytes] = field(default_factory=dict)
    saves: dict[PlayerId, dict[str, bytes]] = field(default_factory=dict)
    profiles: dict[PlayerId, bytes] = field(default_factory=dict)
    ledger: set[tuple[PlayerId, str]] = field(default_factory=set)
    archives: dict[str, Archive] = field(default_factory=dict)
    scores: list[Score] = field(default_factory=list)

    def stored(self, player: PlayerId) -> Stored:
        return Stored(dict(self.saves.get(player, {})), self.profiles.get(player))

    def write(self, room: str, write: Write) -> Settled | None:
        match write:
            case SavePlayer(player, data, slot):
                _put(self.saves.setdefault(player, {}), slot, data)
            case SaveRoom(data):
                _put(self.rooms, room, data)
            case CreateRoom(name, data):
                self.rooms.setdefault(name, data)
            case Score():
                self.scores.append(write)
            case Archive():
                self.archives.setdefault(write.id, write)
            case Settle():
                return self._settle(write)
        return None

    def _settle(self, settle: Settle) -> Settled:
        profiles = {player: self.profiles.get(player) for player in settle.players}
        entries = {(player, settle.id) for player in settle.players if settle.id is not None}
        if not entries.isdisjoint(self.ledger):
            return Settled(profiles, applied=False)
        try:
            settlement = settle.apply(profiles)
        except Refusal as refusal:
            return Settled(profiles, applied=False, refusal=refusal)
        self.ledger |= entries
        self.profiles.update(settlement.profiles)
        for write in settlement.writes:
            self.write("", write)
        return Settled({**profiles, **settlement.profiles}, applied=True)


class MemoryStorage:
    """It has one host, so claims need no checking."""

    def __init__(self) -> None:
        self.games: dict[str, GameData] = {}

    def of(self, game: str) -> GameData:
        return self.games.setdefault(game, GameData())

    async def claim_room(self, game: str, claim: Claim) -> bytes | None:
        return self.of(game).rooms.get(claim.room)

    async def release_room(self, game: str, claim: Claim) -> None:
        return

    async def load_player(self, game: str, player: PlayerId) -> Stored:
        return self.of(game).stored(player)

    async def read_archive(self, game: str, archive: str, now_ms: int) -> bytes | None:
        found = self.of(game).archives.get(archive)
        return found.data if found and found.public_from_ms <= now_ms else None

    async def commit(self, batches: Sequence[Batch]) -> Sequence[Outcome]:
        return [self._write(batch) for batch in batches]

    def _write(self, batch: Batch) -> Outcome:
        data, room = self.of(batch.game), batch.claim.room if batch.claim else ""
        try:
            return [settled for write in batch.writes if (settled := data.write(room, write))]
        except Exception as error:
            return error


def _put(documents: dict[str, bytes], key: str, data: bytes | None) -> None:
    if data is None:
        documents.pop(key, None)
    else:
        documents[key] = data
