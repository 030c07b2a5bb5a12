"""What a game's page needs besides its WebSocket."""

import gzip

from fastapi import APIRouter, Request, Response

from crabcade.games.contract import Period
from crabcade.games.errors import Refusal
from crabcade.players.archives import read_archive, read_history
from crabcade.players.leaderboards import read_standings
from crabcade.server.api.replies import json_reply
from crabcade.server.callers import Caller, TheArcade, Visitor

router = APIRouter()


@router.get("/games/{game}/tables")
async def tables(arcade: TheArcade, game: str) -> Response:
    data = gzip.compress(arcade.host.game(game).page_tables, 6)
    return Response(data, media_type="application/json", headers={"Content-Encoding": "gzip"})


@router.post("/games/{game}/errands")
async def errand(arcade: TheArcade, player: Caller, game: str, request: Request) -> Response:
    events = await arcade.host.errand(player, game, await request.body())
    return Response(events, media_type="application/json")


@router.get("/games/{game}/history")
async def history(arcade: TheArcade, player: Caller, game: str) -> Response:
    return json_reply({"games": await arcade.database.read(read_history, game, player.id)})


@router.get("/games/{game}/archives/{archive}")
async def archive(arcade: TheArcade, game: str, archive: str) -> Response:
    data = await arcade.database.read(read_archive, game, archive, arcade.clock())
    if data is None:
        raise Refusal("not_found")
    return Response(data, media_type="application/json")


@router.get("/leaderboards/{board}")
async def leaderboard(
    arcade: TheArcade, player: Visitor, board: str, period: Period | None = None, limit: int = 10
) -> Response:
    found = arcade.boards().get(board)
    if found is None:
        raise Refusal("not_found")
    you, period = player.id if player else None, period or found.periods[0]
    return json_reply(
        await arcade.database.read(read_standings, found, period, you, limit, arcade.clock())
    )
