"""The rows of rooms: who may write each, and how long a closed one is kept."""

from collections.abc import Mapping, Sequence

from sqlalchemy import Connection, bindparam, delete, select, update

from crabcade.games.effects import CreateRoom
from crabcade.games.tables.ranges import DAY_MS
from crabcade.rooms.storage import Claim
from crabcade.store.database import upsert_into
from crabcade.store.schema import rooms

_AMONG = rooms.c.token.in_(bindparam("among", expanding=True))
# The shared lock holds off a new claim until the transaction that checked this one commits.
_HELD = select(rooms.c.token).where(_AMONG).with_for_update(read=True)
_SAVE = update(rooms).filter_by(token=bindparam("held")).values(state=bindparam("data"))


def claim_rooms(
    connection: Connection, claims: Sequence[tuple[str, Claim]]
) -> dict[str, bytes | None]:
    """Takes (game, claim) pairs, and returns each room's state by its token."""
    statement = upsert_into(connection, rooms)
    taken = {"token": statement.excluded.token, "closed_ms": None}
    rows = [{"game": game, "name": claim.room, "token": claim.token} for game, claim in claims]
    connection.execute(
        statement.on_conflict_do_update(index_elements=list(rooms.primary_key), set_=taken), rows
    )
    among = {"among": [claim.token for _, claim in claims]}
    states = connection.execute(select(rooms.c.token, rooms.c.state).where(_AMONG), among)
    return {row.token: row.state for row in states}


def release_rooms(connection: Connection, claims: Sequence[Claim], now_ms: int) -> None:
    among = {"among": [claim.token for claim in claims]}
    connection.execute(delete(rooms).where(_AMONG, rooms.c.state.is_(None)), among)
    connection.execute(update(rooms).where(_AMONG).values(token=None, closed_ms=now_ms), among)


def held_tokens(connection: Connection, claims: Sequence[Claim]) -> set[str]:
    return set(connection.scalars(_HELD, {"among": list({claim.token for claim in claims})}))


def save_rooms(connection: Connection, states: Mapping[str, bytes | None]) -> None:
    """Takes each state by its room's token."""
    if states:
        connection.execute(_SAVE, [{"held": token, "data": data} for token, data in states.items()])


def create_room(connection: Connection, game: str, room: CreateRoom, now_ms: int) -> None:
    row = {"game": game, "name": room.name, "state": room.data, "closed_ms": now_ms}
    statement = upsert_into(connection, rooms).on_conflict_do_update(
        index_elements=list(rooms.primary_key),
        set_={"state": room.data},
        where=rooms.c.state.is_(None),
    )
    connection.execute(statement, row)


def sweep_rooms(connection: Connection, game: str, kept_days: int, now_ms: int) -> None:
    expired = rooms.c.closed_ms < now_ms - kept_days * DAY_MS
    connection.execute(delete(rooms).filter_by(game=game).where(expired))
