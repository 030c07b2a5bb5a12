"""Who is making a request, and whether it comes from one of our own pages."""

from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends
from starlette.requests import HTTPConnection

from crabcade.games.contract import Player
from crabcade.games.errors import Refusal
from crabcade.players.accounts import find_by_token
from crabcade.rooms.storage import StorageDown
from crabcade.server.arcade import Arcade
from crabcade.store.database import DatabaseUnavailable

COOKIE = "crabcade"


async def _arcade(caller: HTTPConnection) -> Arcade:
    arcade: Arcade = caller.app.state.arcade
    return arcade


TheArcade = Annotated[Arcade, Depends(_arcade)]


async def find_caller(arcade: TheArcade, caller: HTTPConnection) -> Player | None:
    token = caller.cookies.get(COOKIE)
    return await arcade.database.read(find_by_token, token) if token else None


async def require_caller(arcade: TheArcade, caller: HTTPConnection) -> Player:
    player = await find_caller(arcade, caller)
    if player is None:
        raise Refusal("not_signed_in")
    return player


async def admit_to_socket(arcade: Arcade, caller: HTTPConnection) -> Player:
    origin = caller.headers.get("origin")
    if origin is not None and urlsplit(origin).netloc != caller.headers.get("host"):
        raise Refusal("foreign_origin")
    try:
        return await require_caller(arcade, caller)
    except DatabaseUnavailable as error:
        raise StorageDown from error


Caller = Annotated[Player, Depends(require_caller)]
Visitor = Annotated[Player | None, Depends(find_caller)]
