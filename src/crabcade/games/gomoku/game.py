"""Gomoku's entry in the arcade."""

from collections.abc import Sequence
from typing import Any

import msgspec

from crabcade.games.contract import Board, Context, Game, Player, Room, Stored
from crabcade.games.effects import Effects, PlayerId, tell
from crabcade.games.errors import Refusal
from crabcade.games.gomoku.ai.jobs import warm_up
from crabcade.games.gomoku.archive import with_player_replaced
from crabcade.games.gomoku.errands import Errand, ImportRecord, export_record, import_record
from crabcade.games.gomoku.intents import Intent
from crabcade.games.gomoku.payout import RATING_BOARD
from crabcade.games.gomoku.profile import join, read_profile
from crabcade.games.gomoku.rooms.codes import parse_code
from crabcade.games.gomoku.rooms.home import HomeRoom
from crabcade.games.gomoku.rooms.online import OnlineRoom
from crabcade.games.gomoku.rooms.queue import QueueRoom
from crabcade.games.gomoku.rooms.seating import SavedRoom
from crabcade.games.gomoku.schema import GomokuTables, load_gomoku_tables
from crabcade.games.saves import decode_saved
from crabcade.games.tables import TableFiles

QUEUE = "quick"


class Summary(msgspec.Struct, rename="camel"):
    games: int
    wins: int
    best_streak: int
    coins: int
    crowns: int
    rating: int | None


class Gomoku(Game[GomokuTables]):
    id = "gomoku"
    intents = Intent
    errands = Errand
    closed_room_days = 30

    def load_tables(self, files: TableFiles) -> GomokuTables:
        return load_gomoku_tables(files)

    def page_tables(self, tables: GomokuTables) -> object:
        return {"play": tables.play, "rewards": tables.rewards, "skins": tables.skins}

    def room_name(self, player: PlayerId, wanted: str) -> str:
        """Ask for nothing, for `quick`, or for a room's code."""
        if wanted == QUEUE:
            return QUEUE
        return parse_code(wanted) or super().room_name(player, wanted)

    def open_room(
        self, name: str, saved: bytes | None, context: Context[GomokuTables], now_ms: int
    ) -> Room[GomokuTables, Any]:
        if name != QUEUE and parse_code(name) is None:
            return HomeRoom(context)
        if context.solo:
            raise Refusal("needs_server")
        if name == QUEUE:
            return QueueRoom(context)
        if saved is None:
            raise Refusal("no_such_room")
        return OnlineRoom(name, decode_saved(saved, SavedRoom), context, now_ms)

    def run_errand(
        self,
        player: Player,
        stored: Stored,
        errand: Errand,
        context: Context[GomokuTables],
        now_ms: int,
    ) -> Effects:
        if isinstance(errand, ImportRecord):
            return import_record(player.id, errand)
        return [tell(player.id, export_record(errand))]

    def boards(self, tables: GomokuTables) -> Sequence[Board]:
        return [Board(RATING_BOARD, keeps="latest")]

    def summarize(self, tables: GomokuTables, stored: Stored) -> Summary | None:
        if stored.profile is None:
            return None
        profile = read_profile(stored.profile)
        rating = round(profile.rating.mean) if profile.rating else None
        return Summary(
            profile.games, profile.wins, profile.best_streak, profile.coins, profile.crowns, rating
        )

    def join_profiles(self, account: bytes, guest: bytes) -> bytes:
        return join(read_profile(account), read_profile(guest)).encode()

    def replace_player(
        self, data: bytes, summary: bytes, old: PlayerId, new: Player
    ) -> tuple[bytes, bytes]:
        return with_player_replaced(data, old, new)

    def warm_up_jobs(self) -> None:
        warm_up()


GAME = Gomoku()
