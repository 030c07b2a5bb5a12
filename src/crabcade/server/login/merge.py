"""Merges a guest into an account while the arcade runs."""

from collections.abc import Mapping

from crabcade.games.effects import PlayerId
from crabcade.players.merging import Keep, Merge, merge_guest
from crabcade.players.sessions import SignedIn
from crabcade.server.arcade import Arcade


async def plan_merge(arcade: Arcade, guest: PlayerId, account: PlayerId) -> Merge:
    games = (await arcade.installed_games()).values()
    boards = [board for loaded in games for board in loaded.boards]
    return Merge(guest, account, [loaded.game for loaded in games], boards)


async def run_merge(arcade: Arcade, merge: Merge, choices: Mapping[str, Keep]) -> SignedIn | None:
    """None if the player has still to choose between saves."""
    async with arcade.node.kept_out(merge.guest, merge.account):
        return await arcade.database.write(merge_guest, merge, choices, arcade.clock())
