"""What the lobby shows."""

from collections import Counter

import msgspec
from fastapi import APIRouter, Response
from sqlalchemy import Connection

from crabcade.players.accounts import Nameplate
from crabcade.players.standings import Entry, current_ladder, read_top
from crabcade.rooms.loaded import LoadedGame
from crabcade.server.api.replies import answers, json_reply
from crabcade.server.callers import TheArcade

router = APIRouter(tags=["Leaderboards"])

_LEADERS = 3
_PLAYERS_SHOWN = 24


class LobbyGame(msgspec.Struct):
    playing: int
    leaders: list[Entry]


class SeenPlaying(msgspec.Struct):
    player: Nameplate
    game: str


class Lobby(msgspec.Struct):
    """`players` names only the first few of those who are `playing`."""

    games: dict[str, LobbyGame]
    playing: int
    players: list[SeenPlaying]
    notice: str | None


@router.get("/lobby", responses=answers(Lobby))
async def read_lobby(arcade: TheArcade) -> Response:
    """Who is playing now, each game's leaders and the admins' notice."""
    online = await arcade.steward.online()
    leaders = await arcade.database.read(_read_leaders, arcade.host.games, arcade.clock())
    playing = Counter(each.game for each in online)
    games = {game: LobbyGame(playing[game], leaders.get(game, [])) for game in arcade.host.games}
    people = list({each.player.id: each for each in online}.values())
    shown = msgspec.convert(people[:_PLAYERS_SHOWN], list[SeenPlaying], from_attributes=True)
    return json_reply(Lobby(games, len(people), shown, arcade.steward.notice))


def _read_leaders(
    connection: Connection, games: dict[str, LoadedGame], now_ms: int
) -> dict[str, list[Entry]]:
    return {
        game: read_top(connection, current_ladder(loaded.boards[0], now_ms), _LEADERS)
        for game, loaded in games.items()
        if loaded.boards
    }
