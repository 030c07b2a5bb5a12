"""Number Forge's entry in the arcade."""

from collections.abc import Sequence

from crabcade.games.contract import Board, Context, Game, Stored
from crabcade.games.forge.messages import Intent, Summary
from crabcade.games.forge.progress import decode_progress
from crabcade.games.forge.room import BOARD, SLOT, ForgeRoom
from crabcade.games.forge.schema import Tables, read_tables
from crabcade.games.forge.smithy import Smithy
from crabcade.games.forge.views import summary_of
from crabcade.games.tables import TableFiles


class Forge(Game[Tables]):
    id = "forge"
    intents = Intent
    choose_between_saves = True

    def load_tables(self, files: TableFiles) -> Tables:
        return read_tables(files)

    def open_room(
        self, name: str, saved: bytes | None, context: Context[Tables], now_ms: int
    ) -> ForgeRoom:
        return ForgeRoom(context)

    def boards(self, tables: Tables) -> Sequence[Board]:
        return (Board(BOARD),)

    def summarize(self, tables: Tables, stored: Stored) -> Summary | None:
        saved = stored.saves.get(SLOT)
        return None if saved is None else summary_of(Smithy(tables, decode_progress(saved)))


GAME = Forge()
