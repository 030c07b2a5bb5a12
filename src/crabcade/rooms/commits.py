"""Gathers every room's writes into shared transactions, and waits out a storage failure."""

import asyncio
import logging
from collections.abc import Callable, Sequence

from crabcade.rooms.storage import Batch, Outcome, Storage, StorageDown

log = logging.getLogger(__name__)

_OVERDUE_S = 3


class Committer:
    """Commits in the order of submission.

    Transactions are `gap_s` apart, which bounds their cost however many rooms write.
    """

    def __init__(
        self,
        storage: Storage,
        on_pause: Callable[[bool], None],
        gap_s: float,
        retry_s: float,
    ) -> None:
        self._storage = storage
        self._on_pause = on_pause
        self._gap_s = gap_s
        self._retry_s = retry_s
        self._waiting: list[tuple[Batch, Callable[[Outcome], None]]] = []
        self._paused = False
        self._task: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        return self._task is not None

    def submit(self, batch: Batch, done: Callable[[Outcome], None]) -> None:
        self._waiting.append((batch, done))
        if self._task is None:
            self._task = asyncio.create_task(self._drain())

    async def flushed(self) -> None:
        """Wait for everything that was submitted so far."""
        if self.busy:
            done = asyncio.Event()
            self.submit(Batch("", None, ()), lambda _: done.set())
            await done.wait()

    async def _drain(self) -> None:
        try:
            while self._waiting:
                group, self._waiting = self._waiting, []
                outcomes = await self._commit([batch for batch, _ in group])
                self._resume()
                for (_, done), outcome in zip(group, outcomes, strict=True):
                    done(outcome)
                await asyncio.sleep(self._gap_s)
        finally:
            self._task = None

    async def _commit(self, batches: Sequence[Batch]) -> Sequence[Outcome]:
        # A database that hangs raises nothing, but play must pause for it all the same.
        overdue = asyncio.get_running_loop().call_later(_OVERDUE_S, self._pause, "no answer")
        try:
            while True:
                try:
                    return await self._storage.commit(batches)
                except StorageDown as error:
                    self._pause(error.__cause__ or error)
                    await asyncio.sleep(self._retry_s)
        except Exception as error:
            return [error] if len(batches) == 1 else await self._commit_apart(batches)
        finally:
            overdue.cancel()

    def _pause(self, cause: object) -> None:
        if not self._paused:
            log.error("Play is paused until storage is back: %s", cause)
            self._paused = True
            self._on_pause(True)

    def _resume(self) -> None:
        if self._paused:
            log.warning("Storage is back, and play goes on.")
            self._paused = False
            self._on_pause(False)

    async def _commit_apart(self, batches: Sequence[Batch]) -> Sequence[Outcome]:
        """One of these is at fault. The others must not fail with it."""
        outcomes: list[Outcome] = []
        for batch in batches:
            outcomes += await self._commit([batch])
        return outcomes
