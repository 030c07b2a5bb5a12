"""The arcade's own secret, which makes its seeds unguessable."""

from secrets import token_bytes

from sqlalchemy import Connection, select

from crabcade.store.database import upsert_into
from crabcade.store.schema import secrets


def arcade_secret(connection: Connection) -> bytes:
    """Made on first use. It is in the database so that every node and every backup has it."""
    fresh = {"name": "arcade", "value": token_bytes(32)}
    connection.execute(upsert_into(connection, secrets).on_conflict_do_nothing(), fresh)
    return read_secret(connection)


def read_secret(connection: Connection) -> bytes:
    query = select(secrets.c.value).filter_by(name="arcade")
    secret: bytes = connection.execute(query).scalar_one()
    return secret
