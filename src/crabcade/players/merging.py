"""Merges a guest into the account that they signed in to. Neither may be seated in a room."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection, Table, delete, exists, select, update

from crabcade.games.contract import Board, Game
from crabcade.games.effects import PlayerId
from crabcade.games.errors import Refusal
from crabcade.players.accounts import change_account, lock_accounts
from crabcade.players.archives import replace_in_shared_archives
from crabcade.players.saves import load_stored
from crabcade.players.sessions import SignedIn, open_session
from crabcade.store.database import replace_rows
from crabcade.store.schema import histories, ledger, players, profiles, saves, scores

Keep: TypeAlias = Literal["account", "guest"]


class Merge(NamedTuple):
    guest: PlayerId
    account: PlayerId
    games: Sequence[Game[Any]]
    boards: Sequence[Board]


def contested_games(connection: Connection, merge: Merge) -> list[str]:
    """The games in which the player has two saves, and can keep only one."""
    return [
        game.id
        for game in merge.games
        if game.choose_between_saves
        and load_stored(connection, game.id, merge.guest).saves
        and load_stored(connection, game.id, merge.account).saves
    ]


def merge_guest(
    connection: Connection, merge: Merge, choices: Mapping[str, Keep], now_ms: int
) -> SignedIn | None:
    """None, and nothing changed, if a contested game has no choice."""
    guest, account = lock_accounts(connection, [merge.guest, merge.account])
    if guest.banned or account.banned:
        raise Refusal("banned")
    if guest.member:
        raise Refusal("login_taken")
    contested = contested_games(connection, merge)
    if any(game not in choices for game in contested):
        return None
    for game in contested:
        loser = merge.account if choices[game] == "guest" else merge.guest
        connection.execute(delete(saves).filter_by(player=loser, game=game))
    _drop_clashing_saves(connection, merge)
    _join_profiles(connection, merge)
    _drop_beaten_scores(connection, merge)
    replace_in_shared_archives(connection, merge.games, guest.id, account.player)
    for table in (saves, profiles, ledger, histories, scores):
        _move_rows(connection, table, merge)
    connection.execute(delete(players).filter_by(id=guest.id))
    standing = {"muted": account.muted or guest.muted, "admin": account.admin or guest.admin}
    account = change_account(connection, account.id, **standing)
    return SignedIn(account, open_session(connection, account.id, now_ms))


def _drop_clashing_saves(connection: Connection, merge: Merge) -> None:
    """Slots such as `daily` and `daily-moves` are one save, and must not come from two players."""

    def slots(player: PlayerId) -> list[tuple[str, str]]:
        rows = connection.execute(select(saves.c.game, saves.c.slot).filter_by(player=player))
        return [(row.game, row.slot) for row in rows]

    taken = {(game, slot.partition("-")[0]) for game, slot in slots(merge.account)}
    for game, slot in slots(merge.guest):
        if (game, slot.partition("-")[0]) in taken:
            connection.execute(delete(saves).filter_by(player=merge.guest, game=game, slot=slot))


def _join_profiles(connection: Connection, merge: Merge) -> None:
    for game in merge.games:
        kept = load_stored(connection, game.id, merge.account).profile
        brought = load_stored(connection, game.id, merge.guest).profile
        if kept is not None and brought is not None:
            joined = game.join_profiles(kept, brought)
            row = {"player": merge.account, "game": game.id, "data": joined}
            replace_rows(connection, profiles, [row])


def _drop_beaten_scores(connection: Connection, merge: Merge) -> None:
    """Make way for the guest's better scores. A rating is no record, so the account's stays."""
    ratings = [board.id for board in merge.boards if board.keeps == "latest"]
    brought = scores.alias()
    better = (brought.c.value > scores.c.value) | (
        (brought.c.value == scores.c.value) & (brought.c.at_ms < scores.c.at_ms)
    )
    same_entry = [brought.c[name] == scores.c[name] for name in _key_besides_player(scores)]
    beaten = exists(select(brought).where(brought.c.player == merge.guest, *same_entry, better))
    own = delete(scores).filter_by(player=merge.account)
    connection.execute(own.where(scores.c.board.not_in(ratings), beaten))


def _move_rows(connection: Connection, table: Table, merge: Merge) -> None:
    """Give the account each of the guest's rows that it does not have one of already."""
    kept = table.alias()
    same_key = [kept.c[name] == table.c[name] for name in _key_besides_player(table)]
    taken = exists(select(kept).where(kept.c.player == merge.account, *same_key))
    moved = update(table).filter_by(player=merge.guest).where(~taken)
    connection.execute(moved.values(player=merge.account))


def _key_besides_player(table: Table) -> list[str]:
    return [column.name for column in table.primary_key if column.name != "player"]
