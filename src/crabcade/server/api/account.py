"""A player's account as a whole: to merge, download or delete."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from crabcade.games.contract import Player
from crabcade.games.errors import Refusal
from crabcade.players.attempts import drop_merge, held_merge
from crabcade.players.merging import Keep
from crabcade.players.personal_data import delete_player, export_player
from crabcade.server.api.replies import answers, json_reply
from crabcade.server.callers import Caller, CallerSession, TheArcade
from crabcade.server.cookies import set_session_cookie
from crabcade.server.login.merge import plan_merge, run_merge

router = APIRouter(tags=["Account"])


class Choices(BaseModel):
    keep: dict[str, Keep]


@router.post("/me/merge", responses=answers(Player))
async def finish_merge(
    arcade: TheArcade, session: CallerSession, body: Choices, request: Request
) -> Response:
    """Finish signing in, keeping the guest's or the account's save of each contested game."""
    account = await arcade.database.read(held_merge, session.id, arcade.clock())
    if account is None:
        raise Refusal("login_expired")
    merge = await plan_merge(arcade, session.account.id, account)
    signed_in = await run_merge(arcade, merge, body.keep)
    if signed_in is None:
        raise Refusal("choice_needed")
    reply = json_reply(signed_in.account.player)
    set_session_cookie(reply, signed_in.token, arcade, request)
    return reply


@router.delete("/me/merge", status_code=204, responses=answers())
async def cancel_merge(arcade: TheArcade, session: CallerSession) -> Response:
    """Give up signing in, and stay a guest."""
    await arcade.database.write(drop_merge, session.id)
    return Response(status_code=204)


@router.get("/me/data", responses=answers(dict[str, Any]))
async def download_data(arcade: TheArcade, caller: Caller) -> Response:
    """All that is stored about the caller."""
    await arcade.throttle.count_player("downloads", caller.id)
    games = [loaded.game for loaded in (await arcade.installed_games()).values()]
    reply = json_reply(await arcade.database.read(export_player, caller.id, arcade.clock(), games))
    reply.headers["Content-Disposition"] = 'attachment; filename="crabcade-data.json"'
    return reply


@router.delete("/me", status_code=204, responses=answers())
async def delete_me(arcade: TheArcade, caller: Caller, request: Request) -> Response:
    """Delete the caller's account, saves and scores for good."""
    games = [loaded.game for loaded in (await arcade.installed_games()).values()]
    async with arcade.node.kept_out(caller.id):
        await arcade.database.write(delete_player, caller.id, games)
    reply = Response(status_code=204)
    set_session_cookie(reply, "", arcade, request)
    return reply
