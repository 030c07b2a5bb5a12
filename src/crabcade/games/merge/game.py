"""Crab Merge's entry in the arcade."""

from collections.abc import Sequence
from typing import get_args

from crabcade.games.contract import Board, Context, Game, Player, Room, Stored
from crabcade.games.effects import Effects, PlayerId
from crabcade.games.errors import Refusal
from crabcade.games.merge.errands import Errand, TopUpSeeds, Upload, top_up_seeds
from crabcade.games.merge.messages import Intent, Mode
from crabcade.games.merge.physics.frames import compile_kernels
from crabcade.games.merge.play_room import PlayRoom
from crabcade.games.merge.profile import Profile, Summary
from crabcade.games.merge.replay import edition
from crabcade.games.merge.results import DAILY_BOARD, MAIN_BOARD, OFFLINE_BOARD
from crabcade.games.merge.schema import MergeTables, read_tables
from crabcade.games.merge.watch_room import WatchRoom
from crabcade.games.tables import TableFiles


class CrabMerge(Game[MergeTables]):
    id = "merge"
    intents = Intent
    errands = Errand
    secret_slots = get_args(Mode)  # Where a running game's terms are, with its seed.

    def load_tables(self, files: TableFiles) -> MergeTables:
        return read_tables(files)

    def page_tables(self, tables: MergeTables) -> object:
        # A game keeps the rules it began with, so they reach the page in its view instead.
        return {"edition": edition(tables.rules)}

    def room_name(self, player: PlayerId, wanted: str) -> str:
        if wanted not in ("", "daily", "watch"):
            raise Refusal("no_such_room")
        return f"{wanted or 'player'}-{player}"

    def open_room(
        self, name: str, saved: bytes | None, context: Context[MergeTables], now_ms: int
    ) -> Room[MergeTables, Intent]:
        kind = name.partition("-")[0]
        if kind == "player":
            return PlayRoom("classic", context)
        if context.solo:
            raise Refusal("needs_server")
        return PlayRoom("daily", context) if kind == "daily" else WatchRoom()

    def run_errand(
        self,
        player: Player,
        stored: Stored,
        errand: Errand,
        context: Context[MergeTables],
        now_ms: int,
    ) -> Effects:
        if context.solo:
            raise Refusal("needs_server")
        profile = Profile.decode(stored.profile)
        if isinstance(errand, TopUpSeeds):
            return top_up_seeds(player.id, context)
        return Upload(player.id, errand.replay, context).start(profile)

    def boards(self, tables: MergeTables) -> Sequence[Board]:
        current = edition(tables.rules)
        return (
            Board(MAIN_BOARD, ("all", "week", "day"), current),
            Board(DAILY_BOARD, ("day",), current),
            Board(OFFLINE_BOARD, ("all", "week"), current),
        )

    def summarize(self, tables: MergeTables, stored: Stored) -> Summary | None:
        if stored.profile is None:
            return None
        profile = Profile.decode(stored.profile)
        best = profile.best.get(edition(tables.rules), 0)
        return Summary(best, profile.games, profile.collection)

    def join_profiles(self, account: bytes, guest: bytes) -> bytes:
        profile = Profile.decode(account)
        profile.absorb(Profile.decode(guest))
        return profile.encode()

    def warm_up(self) -> None:
        compile_kernels()

    def warm_up_jobs(self) -> None:
        compile_kernels()


GAME = CrabMerge()
