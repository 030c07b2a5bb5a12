"""Finished games, and each player's list of them."""

from collections.abc import Collection

import msgspec
from sqlalchemy import Connection, select

from crabcade.games.effects import Archive, PlayerId
from crabcade.store.database import upsert_into
from crabcade.store.schema import archives, histories

HISTORY_LENGTH = 50
SAME_GAME = (archives.c.game == histories.c.game) & (archives.c.id == histories.c.archive)


class PastGame(msgspec.Struct, rename="camel"):
    id: str
    at_ms: int
    summary: msgspec.Raw


def write_archive(
    connection: Connection, game: str, archive: Archive, living: Collection[PlayerId]
) -> None:
    row = {
        "game": game,
        "id": archive.id,
        "data": archive.data,
        "summary": archive.summary,
        "public_from_ms": archive.public_from_ms,
    }
    connection.execute(upsert_into(connection, archives).on_conflict_do_nothing(), row)
    listed = [
        {"player": player, "game": game, "archive": archive.id, "at_ms": archive.at_ms}
        for player in archive.players
        if player in living
    ]
    if listed:
        connection.execute(upsert_into(connection, histories).on_conflict_do_nothing(), listed)


def read_archive(connection: Connection, game: str, archive: str, now_ms: int) -> bytes | None:
    query = select(archives.c.data).filter_by(game=game, id=archive)
    data: bytes | None = connection.scalar(query.where(archives.c.public_from_ms <= now_ms))
    return data


def read_history(connection: Connection, game: str, player: PlayerId) -> list[PastGame]:
    """The latest games, newest first."""
    query = (
        select(archives.c.id, histories.c.at_ms, archives.c.summary)
        .join_from(histories, archives, SAME_GAME)
        .where(histories.c.player == player, histories.c.game == game)
        .order_by(histories.c.at_ms.desc())
        .limit(HISTORY_LENGTH)
    )
    rows = connection.execute(query)
    return [PastGame(row.id, row.at_ms, msgspec.Raw(row.summary)) for row in rows]
