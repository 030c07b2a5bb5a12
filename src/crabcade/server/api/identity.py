"""Guests, names and sessions."""

from contextlib import suppress

import msgspec
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from crabcade.games.contract import Player
from crabcade.games.errors import Refusal
from crabcade.players.accounts import rename
from crabcade.players.logins import read_logins
from crabcade.players.names import guest_name
from crabcade.players.sessions import close_session, welcome_guest
from crabcade.rooms.storage import StorageDown
from crabcade.server.addresses import address_of
from crabcade.server.api.parameters import TypedText
from crabcade.server.api.replies import answers, json_reply
from crabcade.server.callers import Caller, CallerSession, TheArcade, Visitor
from crabcade.server.cookies import set_session_cookie

router = APIRouter(tags=["Identity"])


class Name(BaseModel):
    name: TypedText = Field(examples=["Salty Otter"])


class LoginOption(msgspec.Struct):
    id: str
    label: str
    linked: bool


class SessionState(msgspec.Struct):
    player: Player | None
    admin: bool
    providers: list[LoginOption]


@router.post("/guests", responses=answers(Player))
async def become_guest(arcade: TheArcade, body: Name, request: Request) -> Response:
    """Become a new guest. The reply sets the cookie that other routes and the WebSocket need."""
    await arcade.throttle.count_address("guests", address_of(request))
    guest, token = await arcade.database.write(welcome_guest, guest_name(body.name), arcade.clock())
    reply = json_reply(guest.player)
    set_session_cookie(reply, token, arcade, request)
    return reply


@router.get("/me", responses=answers(Player))
async def read_me(caller: Caller) -> Response:
    """Who the cookie belongs to."""
    return json_reply(caller.player)


@router.patch("/me", responses=answers(Player))
async def rename_me(arcade: TheArcade, caller: Caller, body: Name) -> Response:
    """Change a guest's name. A member has the provider's, and a muted guest keeps theirs."""
    if caller.member or caller.muted:
        raise Refusal("name_fixed")
    name = guest_name(body.name)
    await arcade.throttle.count_player("renames", caller.id)
    renamed = await arcade.database.write(rename, caller.id, name)
    await arcade.node.update_player(renamed.player)
    return json_reply(renamed.player)


@router.get("/session", responses=answers(SessionState))
async def read_session(arcade: TheArcade, session: Visitor, request: Request) -> Response:
    """The caller, if known, and the ways to sign in. Renews the cookie."""
    logins = await arcade.database.read(read_logins, session.account.id) if session else []
    realms = {login.provider for login in logins}
    providers = [
        LoginOption(each.id, each.label, each.realm in realms) for each in arcade.providers.values()
    ]
    if session is None:
        return json_reply(SessionState(None, False, providers))
    reply = json_reply(SessionState(session.account.player, session.account.admin, providers))
    set_session_cookie(reply, session.token, arcade, request)
    return reply


@router.delete("/session", status_code=204, responses=answers())
async def log_out(arcade: TheArcade, session: CallerSession, request: Request) -> Response:
    """End this session. A guest has no other way back to their progress."""
    await arcade.database.write(close_session, session.id)
    # Every page of the player's reconnects, and those on their other devices get back in.
    with suppress(StorageDown):
        await arcade.node.evict(session.account.id, Refusal("room_moved"))
    reply = Response(status_code=204)
    set_session_cookie(reply, "", arcade, request)
    return reply
