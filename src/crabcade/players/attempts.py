"""Sign-ins that are under way. Each can be finished once, in time, by the session that began it."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from crabcade.games.effects import PlayerId
from crabcade.players.sessions import hash_token
from crabcade.store.database import replace_rows
from crabcade.store.schema import login_attempts, pending_merges

LIFETIME_MS = 15 * 60_000


class Attempt(NamedTuple):
    provider: str
    verifier: str
    nonce: str | None
    redirect_uri: str
    return_to: str


def store_attempt(
    connection: Connection, session: str, state: str, attempt: Attempt, now_ms: int
) -> None:
    connection.execute(delete(login_attempts).where(login_attempts.c.expires_ms <= now_ms))
    key = {"state_hash": hash_token(state), "session": session, "expires_ms": now_ms + LIFETIME_MS}
    connection.execute(insert(login_attempts), key | attempt._asdict())


def take_attempt(connection: Connection, session: str, state: str, now_ms: int) -> Attempt | None:
    taken = (
        delete(login_attempts)
        .filter_by(state_hash=hash_token(state), session=session)
        .where(login_attempts.c.expires_ms > now_ms)
        .returning(*(login_attempts.c[name] for name in Attempt._fields))
    )
    row = connection.execute(taken).first()
    return Attempt(*row) if row else None


def hold_merge(connection: Connection, session: str, account: PlayerId, now_ms: int) -> None:
    """Remember that this guest may join the account, while they choose between saves."""
    row = {"session": session, "player": account, "expires_ms": now_ms + LIFETIME_MS}
    replace_rows(connection, pending_merges, [row])


def held_merge(connection: Connection, session: str, now_ms: int) -> PlayerId | None:
    query = select(pending_merges.c.player).filter_by(session=session)
    account: PlayerId | None = connection.scalar(query.where(pending_merges.c.expires_ms > now_ms))
    return account


def drop_merge(connection: Connection, session: str) -> None:
    connection.execute(delete(pending_merges).filter_by(session=session))
