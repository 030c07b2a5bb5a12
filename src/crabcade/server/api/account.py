"""A player's progress as a whole: to look at, merge, download or delete."""

from typing import Any

import msgspec
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel
from sqlalchemy import Connection

from crabcade.games.contract import Player
from crabcade.games.effects import PlayerId
from crabcade.games.errors import Refusal
from crabcade.games.saves import UnreadableSave
from crabcade.players.accounts import find_account
from crabcade.players.attempts import drop_merge, held_merge
from crabcade.players.merging import Keep, Merge, contested_games
from crabcade.players.personal_data import delete_player, export_player
from crabcade.players.saves import load_stored
from crabcade.players.standings import Entry, count_entries, current_ladder, read_entry
from crabcade.rooms.loaded import LoadedGame
from crabcade.server.api.replies import answers, json_reply
from crabcade.server.callers import Caller, CallerSession, TheArcade
from crabcade.server.cookies import set_session_cookie
from crabcade.server.login.merge import plan_merge, run_merge

router = APIRouter(tags=["Account"])


class Rank(msgspec.Struct):
    board: str
    entry: Entry
    total: int


class Contest(msgspec.Struct):
    """A game's summaries of the two saves."""

    game: str
    guest: Any
    account: Any


class PendingMerge(msgspec.Struct):
    account: Player
    contests: list[Contest]


class Profile(msgspec.Struct):
    """`games` has each game's own summary. `merge` is a sign-in that waits for a choice."""

    player: Player
    games: dict[str, Any]
    ranks: dict[str, list[Rank]]
    merge: PendingMerge | None = None


class Choices(BaseModel):
    keep: dict[str, Keep]


@router.get("/profile", responses=answers(Profile))
async def read_profile(arcade: TheArcade, session: CallerSession) -> Response:
    """The caller's progress and ranks in every game."""
    read, player, now_ms = arcade.database.read, session.account.player, arcade.clock()
    profile = await read(_read_profile, arcade.host.games, player, now_ms)
    if account := await read(held_merge, session.id, now_ms):
        merge = await plan_merge(arcade, player.id, account)
        profile.merge = await read(_describe_merge, await arcade.installed_games(), merge)
    return json_reply(profile)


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
    reply = json_reply(await arcade.database.read(export_player, caller.id, arcade.clock()))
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


def _read_profile(
    connection: Connection, games: dict[str, LoadedGame], player: Player, now_ms: int
) -> Profile:
    profile = Profile(player, {}, {})
    for game, loaded in games.items():
        profile.games[game] = _summarize(connection, loaded, player.id)
        profile.ranks[game] = [
            Rank(ladder.board, entry, count_entries(connection, ladder)[ladder.edition])
            for ladder in (current_ladder(board, now_ms) for board in loaded.boards)
            if (entry := read_entry(connection, ladder, player.id))
        ]
    return profile


def _describe_merge(
    connection: Connection, games: dict[str, LoadedGame], merge: Merge
) -> PendingMerge | None:
    account = find_account(connection, merge.account)
    contests = [
        Contest(
            game,
            guest=_summarize(connection, games[game], merge.guest),
            account=_summarize(connection, games[game], merge.account),
        )
        for game in contested_games(connection, merge)
    ]
    return PendingMerge(account.player, contests) if account else None


def _summarize(connection: Connection, loaded: LoadedGame, player: PlayerId) -> object:
    """One damaged save must not hide the other games."""
    try:
        return loaded.game.summarize(loaded.tables, load_stored(connection, loaded.id, player))
    except UnreadableSave:
        return None
