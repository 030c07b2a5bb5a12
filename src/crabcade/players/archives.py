"""Finished games, and each player's list of them."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import Any

import msgspec
from sqlalchemy import ColumnElement, Connection, exists, select, update

from crabcade.games.contract import Game, Player
from crabcade.games.effects import Archive, PlayerId
from crabcade.games.saves import UnreadableSave
from crabcade.store.database import insert_new_rows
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
    insert_new_rows(connection, archives, [row])
    listed = [
        {"player": player, "game": game, "archive": archive.id, "at_ms": archive.at_ms}
        for player in archive.players
        if player in living
    ]
    insert_new_rows(connection, histories, listed)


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


def is_shared() -> ColumnElement[bool]:
    """For a row of `histories`: whether somebody else lists that game too."""
    others = histories.alias()
    return exists().where(
        others.c.game == histories.c.game,
        others.c.archive == histories.c.archive,
        others.c.player != histories.c.player,
    )


def replace_in_shared_archives(
    connection: Connection, games: Iterable[Game[Any]], old: PlayerId, new: Player
) -> None:
    played = select(*archives.c["id", "data", "summary"]).join(histories, SAME_GAME)
    for game in games:
        shared = played.where(histories.c.player == old, histories.c.game == game.id, is_shared())
        for row in connection.execute(shared).all():
            # One damaged record must not keep a player from signing in, or from leaving.
            with suppress(UnreadableSave):
                data, summary = game.replace_player(row.data, row.summary, old, new)
                changed = update(archives).filter_by(game=game.id, id=row.id)
                connection.execute(changed.values(data=data, summary=summary))
