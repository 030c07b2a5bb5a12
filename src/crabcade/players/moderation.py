"""What admins can do. Every action is logged, and running servers follow that log."""

from typing import Literal, TypeAlias

import msgspec
from sqlalchemy import Connection, delete, func, insert, select

from crabcade.games.effects import PlayerId
from crabcade.games.errors import Refusal
from crabcade.games.legible import legible_line
from crabcade.players.accounts import ACCOUNT_COLUMNS, Account, change_account, rename
from crabcade.players.names import guest_name
from crabcade.store.schema import admin_actions, players, scores

Kind: TypeAlias = Literal[
    "rename", "mute", "unmute", "ban", "unban", "remove_score", "announce", "grant", "revoke"
]
MAX_TEXT = 200
PAGE_LENGTH = 50

_SWITCHES = {
    "mute": {"muted": True},
    "unmute": {"muted": False},
    "ban": {"banned": True},
    "unban": {"banned": False},
    "grant": {"admin": True},
    "revoke": {"admin": False},
}


class Action(msgspec.Struct, rename="camel"):
    """`admin` is null for the command line. `text` is the name, board, notice or reason."""

    id: int
    at_ms: int
    admin: PlayerId | None
    kind: Kind
    player: PlayerId | None
    text: str


class ActionLog(msgspec.Struct):
    """Newest first. `players` has those named in it who still exist."""

    actions: list[Action]
    players: list[Account]


def carry_out(
    connection: Connection,
    admin: PlayerId | None,
    kind: Kind,
    player: PlayerId | None,
    text: str,
    now_ms: int,
) -> Action:
    text = legible_line(text)
    if len(text) > MAX_TEXT:
        raise Refusal("too_large", limit=MAX_TEXT)
    if kind == "announce":
        player = None
    elif player is None:
        raise Refusal("no_such_player")
    else:
        text = _change_player(connection, kind, player, text)
    if connection.dialect.name == "postgresql":
        # Ids must be committed in order, or a server could read past one and never see it.
        connection.exec_driver_sql("LOCK TABLE admin_actions IN EXCLUSIVE MODE")
    entry = {"at_ms": now_ms, "admin": admin, "kind": kind, "player": player, "text": text}
    logged = insert(admin_actions).values(entry).returning(*admin_actions.c)
    return Action(*connection.execute(logged).one())


def last_action_id(connection: Connection) -> int:
    return connection.scalar(select(func.max(admin_actions.c.id))) or 0


def actions_after(connection: Connection, last_id: int) -> list[Action]:
    query = select(admin_actions).where(admin_actions.c.id > last_id).order_by(admin_actions.c.id)
    return [Action(*row) for row in connection.execute(query)]


def read_log(connection: Connection, limit: int = PAGE_LENGTH) -> ActionLog:
    latest = select(admin_actions).order_by(admin_actions.c.id.desc()).limit(limit)
    actions = [Action(*row) for row in connection.execute(latest)]
    named = {player for action in actions for player in (action.admin, action.player) if player}
    found = connection.execute(select(*ACCOUNT_COLUMNS).where(players.c.id.in_(named)))
    return ActionLog(actions, [Account(*row) for row in found])


def _change_player(connection: Connection, kind: Kind, player: PlayerId, text: str) -> str:
    """Returns the text for the log."""
    if kind == "rename":
        return rename(connection, player, guest_name(text)).name
    if kind == "remove_score":
        if not connection.execute(delete(scores).filter_by(player=player, board=text)).rowcount:
            raise Refusal("no_such_score")
    else:
        change_account(connection, player, **_SWITCHES[kind])
    return text
