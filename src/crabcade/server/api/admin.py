"""The admin page's routes. Admins themselves are named only from the command line."""

from typing import Literal

import msgspec
from fastapi import APIRouter, Response
from pydantic import BaseModel

from crabcade.games.errors import Refusal
from crabcade.players.accounts import Account
from crabcade.players.moderation import Action, ActionLog, carry_out, read_log
from crabcade.players.roll_calls import Playing
from crabcade.players.search import search_players
from crabcade.server.api.parameters import PlayerNumber, TypedText
from crabcade.server.api.replies import answers, json_reply
from crabcade.server.callers import Admin, TheArcade

router = APIRouter(prefix="/admin", tags=["Admin"])


class Overview(msgspec.Struct):
    """`boards` lists each game's leaderboards."""

    online: list[Playing]
    notice: str | None
    boards: dict[str, list[str]]
    log: ActionLog


class Found(msgspec.Struct):
    players: list[Account]


class NewAction(BaseModel):
    kind: Literal["rename", "mute", "unmute", "ban", "unban", "remove_score", "announce"]
    player: PlayerNumber | None = None
    text: TypedText = ""


@router.get("/overview", responses=answers(Overview))
async def read_overview(arcade: TheArcade, _: Admin) -> Response:
    """Who is online, and the latest actions."""
    games, steward = arcade.host.games, arcade.steward
    boards = {game: [board.id for board in loaded.boards] for game, loaded in games.items()}
    log = await arcade.database.read(read_log)
    return json_reply(Overview(await steward.online(), steward.notice, boards, log))


@router.get("/players", responses=answers(Found))
async def find_players(arcade: TheArcade, _: Admin, search: TypedText = "") -> Response:
    """Players by part of their name, newest first."""
    return json_reply(Found(await arcade.database.read(search_players, search)))


@router.post("/actions", responses=answers(Action))
async def take_action(arcade: TheArcade, admin: Admin, body: NewAction) -> Response:
    """Act, and log it. `text` is the new name, the board, the notice or a reason."""
    if body.kind == "ban" and body.player == admin.id:
        raise Refusal("not_allowed")
    action = await arcade.database.write(
        carry_out, admin.id, body.kind, body.player, body.text, arcade.clock()
    )
    await arcade.steward.catch_up()
    return json_reply(action)
