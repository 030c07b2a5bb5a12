"""Logins: who a provider says that somebody is, and which player that makes them."""

from typing import NamedTuple

from sqlalchemy import Connection, select, update

from crabcade.games.effects import PlayerId
from crabcade.games.errors import Refusal
from crabcade.players.accounts import Account, change_account, lock_accounts, rename
from crabcade.players.sessions import Session, SignedIn, close_session, open_session
from crabcade.store.database import upsert_into
from crabcade.store.schema import logins


class Login(NamedTuple):
    """`subject` is the provider's id for the person. Their name may change, or pass to another."""

    provider: str
    subject: str
    name: str


def sign_in(
    connection: Connection, session: Session, login: Login, now_ms: int
) -> SignedIn | Account:
    """A new login becomes the caller's. For a guest who must be merged, gives the account."""
    [caller] = lock_accounts(connection, [session.account.id])
    row = login._asdict() | {"player": caller.id}
    connection.execute(upsert_into(connection, logins).on_conflict_do_nothing(), row)
    this_login = (logins.c.provider == login.provider) & (logins.c.subject == login.subject)
    known = connection.execute(select(logins.c.player, logins.c.name).where(this_login)).one()
    [owner] = lock_accounts(connection, [known.player])
    if owner.banned:
        raise Refusal("banned")
    if owner.id != caller.id and caller.member:
        raise Refusal("login_taken")
    # Only a change at the provider renames a member, so that an admin's choice of name stands.
    if not owner.member or known.name != login.name:
        connection.execute(update(logins).where(this_login).values(name=login.name))
        rename(connection, owner.id, login.name)
        owner = change_account(connection, owner.id, member=True)
    if owner.id != caller.id:
        return owner
    # A fresh token, as whoever knew the guest's must not become the member.
    close_session(connection, session.id)
    return SignedIn(owner, open_session(connection, owner.id, now_ms))


def read_logins(connection: Connection, player: PlayerId) -> list[Login]:
    query = select(logins.c.provider, logins.c.subject, logins.c.name).filter_by(player=player)
    return [Login(*row) for row in connection.execute(query.order_by(logins.c.provider))]
