"""The reward ledger: changes to profiles that happen exactly once."""

from collections.abc import Sequence

from sqlalchemy import BindParameter, Connection, bindparam, insert, select

from crabcade.games.effects import Archive, Score, Settle, Settled
from crabcade.games.errors import Refusal
from crabcade.store.database import replace_rows
from crabcade.store.schema import ledger, players, profiles

_AMONG: BindParameter[Sequence[int]] = bindparam("among", expanding=True)
# Locking the players makes two nodes that settle for one of them take turns.
_LOCK = select(players.c.id).where(players.c.id.in_(_AMONG)).order_by(players.c.id)
_LOCK = _LOCK.with_for_update(key_share=True)
_PROFILES = select(profiles.c.player, profiles.c.data).where(
    profiles.c.player.in_(_AMONG), profiles.c.game == bindparam("game")
)
_ENTERED = select(ledger.c.id).where(ledger.c.player.in_(_AMONG))
_ENTERED = _ENTERED.filter_by(game=bindparam("game"), id=bindparam("id"))
_ENTER = insert(ledger)


def apply_settle(
    connection: Connection, game: str, settle: Settle
) -> tuple[Settled, Sequence[Score | Archive]]:
    """Also returns what else must be written in this transaction."""
    living = connection.scalars(_LOCK, {"among": list(settle.players)}).all()
    about = {"among": living, "game": game, "id": settle.id}
    stored = {row.player: row.data for row in connection.execute(_PROFILES, about)}
    before = dict.fromkeys(settle.players) | stored
    if settle.id is not None and connection.scalar(_ENTERED, about) is not None:
        return Settled(before, applied=False), ()
    try:
        settlement = settle.apply(before)
    except Refusal as refusal:
        return Settled(before, applied=False, refusal=refusal), ()
    if settle.id is not None and living:
        entries = [{"player": player, "game": game, "id": settle.id} for player in living]
        connection.execute(_ENTER, entries)
    changed = [
        {"player": player, "game": game, "data": data}
        for player, data in settlement.profiles.items()
        if player in living
    ]
    replace_rows(connection, profiles, changed)
    return Settled({**before, **settlement.profiles}, applied=True), settlement.writes
