"""Guests and sessions."""

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from crabcade.players.accounts import create_guest
from crabcade.server.api.replies import json_reply
from crabcade.server.callers import COOKIE, Caller, TheArcade, Visitor

router = APIRouter()


class NewGuest(BaseModel):
    name: str = Field(min_length=1, max_length=24)


@router.post("/guests")
async def become_guest(arcade: TheArcade, guest: NewGuest) -> Response:
    player, token = await arcade.database.write(create_guest, guest.name, arcade.clock())
    reply = json_reply(player)
    reply.set_cookie(COOKIE, token, max_age=400 * 86_400, httponly=True, samesite="lax")
    return reply


@router.get("/me")
async def me(player: Caller) -> Response:
    return json_reply(player)


@router.get("/session")
async def session(player: Visitor) -> Response:
    return json_reply({"player": player})
