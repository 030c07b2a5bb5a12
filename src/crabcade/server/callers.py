"""Who is making a request."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from crabcade.games.contract import Player
from crabcade.games.errors import Refusal
from crabcade.players.accounts import Account
from crabcade.players.sessions import Session, find_session
from crabcade.rooms.storage import StorageDown
from crabcade.server.addresses import is_from_our_page
from crabcade.server.arcade import Arcade
from crabcade.server.cookies import cookie_name
from crabcade.store.database import DatabaseUnavailable


async def _arcade(caller: HTTPConnection) -> Arcade:
    arcade: Arcade = caller.app.state.arcade
    return arcade


TheArcade = Annotated[Arcade, Depends(_arcade)]


async def find_caller(arcade: TheArcade, caller: HTTPConnection) -> Session | None:
    token = caller.cookies.get(cookie_name(arcade))
    session = await arcade.database.read(find_session, token) if token else None
    if session is not None:
        await arcade.throttle.count_player("player_requests", session.account.id)
        if session.account.banned:
            raise Refusal("banned")
    return session


async def require_session(arcade: TheArcade, caller: HTTPConnection) -> Session:
    session = await find_caller(arcade, caller)
    if session is None:
        raise Refusal("not_signed_in")
    return session


Visitor = Annotated[Session | None, Depends(find_caller)]
CallerSession = Annotated[Session, Depends(require_session)]


async def _account(session: CallerSession) -> Account:
    return session.account


async def _admin(session: CallerSession) -> Account:
    if not session.account.admin:
        raise Refusal("not_admin")
    return session.account


Caller = Annotated[Account, Depends(_account)]
Admin = Annotated[Account, Depends(_admin)]


async def admit_to_socket(arcade: Arcade, caller: HTTPConnection) -> Player:
    if not is_from_our_page(arcade.settings, caller):
        raise Refusal("foreign_origin")
    try:
        return (await require_session(arcade, caller)).account.player
    except DatabaseUnavailable as error:
        raise StorageDown from error
