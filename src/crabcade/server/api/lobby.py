"""What the lobby shows."""

from collections import Counter

from fastapi import APIRouter, Response

from crabcade.players.leaderboards import read_standings
from crabcade.server.api.replies import json_reply
from crabcade.server.callers import TheArcade

router = APIRouter()


@router.get("/lobby")
async def lobby(arcade: TheArcade) -> Response:
    online = await arcade.node.online()
    playing = Counter(each.game for each in online)
    games = {}
    for game, loaded in arcade.host.games.items():
        leaders = []
        for board in loaded.boards[:1]:
            read = arcade.database.read
            leaders = (
                await read(read_standings, board, board.periods[0], None, 3, arcade.clock())
            ).top
        games[game] = {"playing": playing[game], "leaders": leaders}
    players = [each._asdict() for each in online[:24]]
    return json_reply({"games": games, "playing": len(online), "players": players, "notice": None})
