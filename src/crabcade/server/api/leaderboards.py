"""Leaderboards. They can only be read: every score comes from a room that the server ran."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Response

from crabcade.games.contract import Period
from crabcade.games.errors import Refusal
from crabcade.players.standings import Standings, read_standings
from crabcade.server.api.parameters import Key
from crabcade.server.api.replies import answers, json_reply
from crabcade.server.callers import TheArcade, Visitor

router = APIRouter(tags=["Leaderboards"])


@router.get("/leaderboards/{board}", responses=answers(Standings))
async def read_leaderboard(
    arcade: TheArcade,
    session: Visitor,
    board: Annotated[str, Path(examples=["forge", "merge", "merge-daily", "gomoku", "isle"])],
    period: Period | None = None,
    edition: Key | None = None,
    limit: Annotated[int, Query(ge=0, le=100)] = 10,
) -> Response:
    """The top of a board, and the rows around the caller. Days and weeks are UTC."""
    found = arcade.boards().get(board)
    if found is None:
        raise Refusal("not_found")
    standings = await arcade.database.read(
        read_standings,
        found,
        arcade.clock(),
        period=period,
        edition=edition,
        player=session.account.id if session else None,
        limit=limit,
    )
    return json_reply(standings)
