"""Lets many small writes of one kind share a transaction."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from sqlalchemy import Connection

from crabcade.store.database import Database

Item = TypeVar("Item")
Result = TypeVar("Result")


class GroupedWrite(Generic[Item, Result]):
    """Items that arrive while one transaction runs all go into the next."""

    def __init__(
        self, database: Database, work: Callable[[Connection, Sequence[Item]], Result]
    ) -> None:
        self._database = database
        self._work = work
        self._turn = asyncio.Lock()
        self._gathering: tuple[list[Item], asyncio.Task[Result]] | None = None

    async def add(self, item: Item) -> Result:
        """The result of the whole group that the item was written with."""
        if self._gathering is None:
            items: list[Item] = []
            self._gathering = (items, asyncio.create_task(self._write(items)))
        items, written = self._gathering
        items.append(item)
        return await asyncio.shield(written)

    async def _write(self, items: list[Item]) -> Result:
        async with self._turn:
            self._gathering = None
            return await self._database.write(self._work, items)
