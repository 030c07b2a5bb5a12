"""Players and their sessions. Only the hash of a session's token is stored."""

import hashlib
import secrets

from sqlalchemy import Connection, insert, select

from crabcade.games.contract import Player
from crabcade.store.schema import players, sessions

PLAYER_COLUMNS = (players.c.id, players.c.name, players.c.tag, players.c.member, players.c.muted)


def create_guest(connection: Connection, name: str, now_ms: int) -> tuple[Player, str]:
    """Returns the guest, and the token for their cookie."""
    guest = {"name": name, "tag": f"{secrets.randbelow(10_000):04}", "created_ms": now_ms}
    created = insert(players).values(member=False, muted=False, **guest).returning(*PLAYER_COLUMNS)
    player, token = Player(*connection.execute(created).one()), secrets.token_urlsafe(32)
    session = {"token_hash": _hash(token), "player": player.id, "created_ms": now_ms}
    connection.execute(insert(sessions), session)
    return player, token


def find_by_token(connection: Connection, token: str) -> Player | None:
    query = select(*PLAYER_COLUMNS).join(sessions).where(sessions.c.token_hash == _hash(token))
    row = connection.execute(query).first()
    return Player(*row) if row else None


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
