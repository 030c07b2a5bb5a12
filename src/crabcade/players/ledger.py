"""The reward ledger: changes to profiles that happen exactly once."""

from collections.abc import Sequence

from sqlalchemy import Connection, insert, select

from crabcade.games.effects import Archive, Score, Settle, Settled
from crabcade.games.errors import Refusal
from crabcade.store.database import replace_rows
from crabcade.store.schema import ledger, players, profiles


def apply_settle(
    connection: Connection, game: str, settle: Settle
) -> tuple[Settled, Sequence[Score | Archive]]:
    """Also returns what else must be written in this transaction."""
    # Locking the players makes two nodes that settle for one of them take turns.
    lock = select(players.c.id).where(players.c.id.in_(settle.players)).order_by(players.c.id)
    living = connection.scalars(lock.with_for_update(key_share=True)).all()
    stored = select(profiles.c.player, profiles.c.data).where(
        profiles.c.player.in_(living), profiles.c.game == game
    )
    before = dict.fromkeys(settle.players) | {r.player: r.data for r in connection.execute(stored)}
    entered = select(ledger.c.id).where(ledger.c.player.in_(living)).filter_by(game=game)
    if settle.id is not None and connection.scalar(entered.filter_by(id=settle.id)) is not None:
        return Settled(before, applied=False), ()
    try:
        settlement = settle.apply(before)
    except Refusal as refusal:
        return Settled(before, applied=False, refusal=refusal), ()
    if settle.id is not None and living:
        entries = [{"player": player, "game": game, "id": settle.id} for player in living]
        connection.execute(insert(ledger), entries)
    changed = [
        {"player": player, "game": game, "data": data}
        for player, data in settlement.profiles.items()
        if player in living
    ]
    replace_rows(connection, profiles, changed)
    return Settled({**before, **settlement.profiles}, applied=True), settlement.writes
