"""Driftwood Isle's entry in the arcade."""

from collections.abc import Mapping, Sequence

from crabcade.games.contract import Board, Context, Game, Stored
from crabcade.games.effects import PlayerId
from crabcade.games.errors import Refusal
from crabcade.games.isle.art import tileset_rows
from crabcade.games.isle.character import Character, Summary, summarize
from crabcade.games.isle.content import Content, load_content
from crabcade.games.isle.heroes import BOARD
from crabcade.games.isle.messages import Intent
from crabcade.games.isle.room import IsleRoom
from crabcade.games.png import encode_png
from crabcade.games.saves import decode_saved
from crabcade.games.tables import TableFiles

_ROOM = "world"


class Isle(Game[Content]):
    id = "isle"
    intents = Intent
    choose_between_saves = True

    def load_tables(self, files: TableFiles) -> Content:
        return load_content(files)

    def export_files(self, tables: Content) -> Mapping[str, bytes]:
        return {"tileset.png": encode_png([bytes(row) for row in tileset_rows(tables.art)])}

    def room_name(self, player: PlayerId, wanted: str) -> str:
        if wanted not in ("", _ROOM):
            raise Refusal("no_such_room")
        return _ROOM

    def open_room(
        self, name: str, saved: bytes | None, context: Context[Content], now_ms: int
    ) -> IsleRoom:
        return IsleRoom(context, now_ms)

    def boards(self, tables: Content) -> Sequence[Board]:
        return (Board(BOARD),)

    def summarize(self, tables: Content, stored: Stored) -> Summary | None:
        data = stored.saves.get("main")
        return None if data is None else summarize(decode_saved(data, Character), tables)


GAME = Isle()
