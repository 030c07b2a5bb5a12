"""What the Worker's JavaScript calls. Only text, numbers and bytes cross over."""

import asyncio
from collections.abc import Callable
from zipfile import ZipFile

from crabcade.games.contract import Player
from crabcade.offline.worker.api import answer
from crabcade.offline.worker.arcade import SoloArcade
from crabcade.offline.worker.library import Library
from crabcade.offline.worker.line import Line
from crabcade.offline.worker.save import PLAYER_ID
from crabcade.offline.worker.storage import Shelf
from crabcade.rooms.clock import Clock, SystemClock


class Bridge:
    """`deliver(line, frame)` takes a frame to the page."""

    def __init__(
        self,
        rules: str,
        build: str,
        shelf: Shelf,
        deliver: Callable[[int, str | bytes], None],
        clock: Clock | None = None,
    ) -> None:
        self._arcade = SoloArcade(Library(ZipFile(rules)), shelf, clock or SystemClock())
        self._build = build
        self._deliver = deliver
        self._lines: dict[int, Line] = {}

    async def run(self) -> None:
        await self._arcade.run()

    def open(self, number: int, name: str, tag: str) -> "asyncio.Task[None]":
        """The line takes frames at once. The task ends when the line has."""
        line = self._lines[number] = Line(lambda frame: self._deliver(number, frame))
        serving = line.serve(self._arcade, Player(PLAYER_ID, name, tag), self._build)
        task = asyncio.ensure_future(serving)
        task.add_done_callback(lambda _: self._lines.pop(number))
        return task

    def receive(self, number: int, frame: str) -> None:
        if line := self._lines.get(number):
            line.receive(frame)

    def close(self, number: int) -> None:
        if line := self._lines.get(number):
            line.close()

    async def fetch(self, path: str, body: str, name: str, tag: str) -> str:
        """The reply's three-digit status, and straight after it the JSON."""
        status, reply = await answer(self._arcade, Player(PLAYER_ID, name, tag), path, body)
        return f"{status}{reply}"

    async def checkpoint(self) -> None:
        """As a task, it takes its turn after the frames that arrived before it."""
        self._arcade.host.checkpoint()

    async def give_up(self, game: str) -> None:
        await self._arcade.give_up(game)
