"""A game as a host holds it: with its tables, its decoders and its kernels."""

import asyncio
import hashlib
from typing import Any

import msgspec

from crabcade.games.contract import Game


class LoadedGame:
    def __init__(self, game: Game[Any], tables: Any) -> None:
        self.game = game
        self.id = game.id
        self.intents = msgspec.json.Decoder(game.intents)
        self.errands = msgspec.json.Decoder(game.errands) if game.errands else None
        self.warming: asyncio.Future[None] | None = None
        """Set while the game's kernels compile. No room opens until it is done."""
        self.set_tables(tables)

    def set_tables(self, tables: Any) -> None:
        self.tables = tables
        self.boards = self.game.boards(tables)
        self.page_tables = msgspec.json.encode(self.game.page_tables(tables))
        self.tables_version = hashlib.sha256(self.page_tables).hexdigest()[:12]

    async def warmed(self) -> None:
        if self.warming is not None:
            await asyncio.shield(self.warming)
