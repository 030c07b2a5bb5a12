"""All that is stored about one player: to hand to them, or to delete."""

from collections.abc import Iterable
from typing import Any

import msgspec
from sqlalchemy import Connection, Executable, delete, select, tuple_, update

from crabcade.games.contract import Game, Player
from crabcade.games.effects import PlayerId
from crabcade.players.accounts import lock_accounts
from crabcade.players.archives import SAME_GAME, is_shared, replace_in_shared_archives
from crabcade.store.schema import (
    admin_actions,
    archives,
    histories,
    ledger,
    logins,
    players,
    profiles,
    saves,
    scores,
)

FORMAT_VERSION = 1


def export_player(
    connection: Connection, player: PlayerId, now_ms: int, games: Iterable[Game[Any]]
) -> dict[str, Any]:
    """Leaves out sessions, the secret slots of `games`, and archives that are not public yet."""
    document: dict[str, Any] = {
        "version": FORMAT_VERSION,
        "player": _read(connection, select(players).filter_by(id=player))[0],
    }
    for table in (logins, saves, profiles, scores, ledger, histories):
        columns = [column for column in table.c if column.name not in ("player", "band")]
        document[table.name] = _read(connection, select(*columns).where(table.c.player == player))
    secret = {(game.id, slot) for game in games for slot in game.secret_slots}
    document["saves"] = [
        row for row in document["saves"] if (row["game"], row["slot"]) not in secret
    ]
    played = select(*archives.c["game", "id", "summary", "data"]).join(histories, SAME_GAME)
    public = played.where(histories.c.player == player, archives.c.public_from_ms <= now_ms)
    actions = select(*admin_actions.c["at_ms", "kind", "text"]).filter_by(player=player)
    document["archives"] = _read(connection, public)
    document["admin_actions"] = _read(connection, actions)
    return document


def delete_player(connection: Connection, player: PlayerId, games: Iterable[Game[Any]]) -> None:
    """A game against somebody else stays in their history, where `games` take out the name."""
    lock_accounts(connection, [player])
    replace_in_shared_archives(connection, games, player, Player(player, name="", tag=""))
    own = select(*histories.c["game", "archive"]).where(histories.c.player == player)
    alone = own.where(~is_shared())
    connection.execute(delete(archives).where(tuple_(archives.c.game, archives.c.id).in_(alone)))
    connection.execute(update(admin_actions).filter_by(player=player).values(text=""))
    connection.execute(delete(players).filter_by(id=player))


def _read(connection: Connection, query: Executable) -> list[dict[str, object]]:
    rows = connection.execute(query).mappings()
    return [{str(name): _readable(value) for name, value in row.items()} for row in rows]


def _readable(value: object) -> object:
    """Games store JSON, which is shown as such. Anything else is encoded as base64."""
    if not isinstance(value, bytes):
        return value
    try:
        value.decode()
        return msgspec.json.decode(value, type=msgspec.Raw)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return value
