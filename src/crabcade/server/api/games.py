"""What a game's page needs besides its WebSocket."""

from functools import lru_cache
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Depends, Path, Request, Response

from crabcade.games.errors import Refusal
from crabcade.players.archives import PastGame, read_archive, read_history
from crabcade.rooms.loaded import LoadedGame
from crabcade.server.api.parameters import Key
from crabcade.server.api.replies import answers, json_reply
from crabcade.server.assets import Asset
from crabcade.server.callers import Caller, TheArcade

router = APIRouter(prefix="/games/{game}", tags=["Games"])

_ANY_OBJECT = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}


class History(msgspec.Struct):
    games: list[PastGame]


async def _game(
    arcade: TheArcade, game: Annotated[str, Path(examples=["forge", "merge", "gomoku", "isle"])]
) -> LoadedGame:
    return arcade.host.game(game)


TheGame = Annotated[LoadedGame, Depends(_game)]


@router.get("/tables", responses=answers(Any))
async def read_tables(game: TheGame, request: Request) -> Response:
    """The game's tables, as its page shows them."""
    return _tables_asset(game.page_tables).reply(request)


@router.post("/errands", responses=answers(list[Any]), openapi_extra={"requestBody": _ANY_OBJECT})
async def run_errand(
    arcade: TheArcade, caller: Caller, game: TheGame, request: Request
) -> Response:
    """A request to the game that needs no seat. The reply lists the events that it caused."""
    await arcade.throttle.count_player("errands", caller.id)
    events = await arcade.host.errand(caller.player, game.id, await request.body())
    return Response(events, media_type="application/json")


@router.get("/history", responses=answers(History))
async def read_own_history(arcade: TheArcade, caller: Caller, game: TheGame) -> Response:
    """The caller's latest finished games, newest first."""
    return json_reply(History(await arcade.database.read(read_history, game.id, caller.id)))


@router.get("/archives/{archive}", responses=answers(Any))
async def read_finished_game(
    arcade: TheArcade, game: TheGame, archive: Key, request: Request
) -> Response:
    """A finished game's record or replay."""
    data = await arcade.database.read(read_archive, game.id, archive, arcade.clock())
    if data is None:
        raise Refusal("not_found")
    return Asset("archive.json", data).reply(request)


@lru_cache(maxsize=16)
def _tables_asset(tables: bytes) -> Asset:
    return Asset("tables.json", tables)
