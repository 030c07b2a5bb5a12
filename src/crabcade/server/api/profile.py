"""What the profile page shows: progress in every game, and any sign-in that waits for a choice."""

from typing import Any

import msgspec
from fastapi import APIRouter, Response
from sqlalchemy import Connection

from crabcade.games.contract import Player
from crabcade.games.effects import PlayerId
from crabcade.games.saves import UnreadableSave
from crabcade.players.accounts import find_account
from crabcade.players.attempts import held_merge
from crabcade.players.merging import Merge, contested_games
from crabcade.players.saves import load_stored
from crabcade.players.standings import Entry, count_entries, current_ladder, read_entry
from crabcade.rooms.loaded import LoadedGame
from crabcade.server.api.replies import answers, json_reply
from crabcade.server.callers import CallerSession, TheArcade
from crabcade.server.login.merge import plan_merge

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


@router.get("/profile", responses=answers(Profile))
async def read_profile(arcade: TheArcade, session: CallerSession) -> Response:
    """The caller's progress and ranks in every game."""
    read, player, now_ms = arcade.database.read, session.account.player, arcade.clock()
    profile = await read(_read_profile, arcade.host.games, player, now_ms)
    if account := await read(held_merge, session.id, now_ms):
        merge = await plan_merge(arcade, player.id, account)
        profile.merge = await read(_describe_merge, await arcade.installed_games(), merge)
    return json_reply(profile)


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
