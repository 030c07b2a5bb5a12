"""Carries out effects. This is where "commit, then tell" and "stale work changes nothing" hold."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

import msgspec

from crabcade.games.effects import (
    Effects,
    Fetch,
    PlayerId,
    Settle,
    StopThinking,
    Tell,
    Think,
    Write,
)
from crabcade.games.errors import Refusal
from crabcade.rooms.outbox import Outbox
from crabcade.rooms.protocol import encode
from crabcade.rooms.services import Services
from crabcade.rooms.storage import Batch, Claim, Outcome, StorageDown

log = logging.getLogger(__name__)

Answer = Callable[[Refusal | None], None]
_Delivery = tuple[Callable[[Outbox, bytes], None], Sequence[Outbox], bytes]


class Carrier:
    """Serves one room or one errand. A subclass says what a fault means."""

    def __init__(self, services: Services, game: str, claim: Claim | None) -> None:
        self.services = services
        self.outboxes: dict[PlayerId, Outbox] = {}
        self.ended = False
        self._game = game
        self._claim = claim
        self._held: deque[list[_Delivery]] = deque()
        self._commits: deque[asyncio.Future[None]] = deque()
        self._jobs: dict[object, asyncio.Task[None]] = {}

    @property
    def busy(self) -> bool:
        return bool(self._commits or self._jobs)

    def fail(self, error: Exception) -> None:
        raise NotImplementedError

    def changed(self) -> None:
        """Called after every call into the rules."""

    def call(self, rule: Callable[..., Effects], *arguments: object, hold: bool = True) -> None:
        """Call into the rules, with the time as the last argument."""
        if self.ended:
            return
        try:
            self.carry(rule(*arguments, self.services.now_ms()), hold=hold)
        except Exception as error:
            self.fail(error)

    def carry(self, effects: Effects, answer: Answer | None = None, *, hold: bool = True) -> None:
        """`answer` is called once all that the effects write is stored and settled."""
        writes = [each for each in effects if type(each) is not Tell and isinstance(each, Write)]
        if writes:
            self._submit(writes, answer, hold)
        for effect in effects:
            if isinstance(effect, Tell):
                self._tell(effect)
            elif isinstance(effect, Think):
                self._start_job(effect.key, partial(self._think, effect), effect.then)
            elif isinstance(effect, Fetch):
                self._start_job(object(), partial(self._fetch, effect), effect.then)
            elif isinstance(effect, StopThinking):
                self._stop_job(effect.key)
        if answer is not None and not writes:
            answer(None)
        self.changed()

    def send(self, outboxes: Iterable[Outbox], message: msgspec.Struct) -> None:
        """Send a message of the host's own, in order with what the rules tell."""
        self._deliver(Outbox.push, list(outboxes), encode(message))

    async def committed(self) -> None:
        """Wait for the writes submitted so far."""
        if self._commits:
            await asyncio.shield(self._commits[-1])

    def end(self) -> None:
        self.ended = True
        for key in list(self._jobs):
            self._stop_job(key)

    def _tell(self, tell: Tell) -> None:
        outboxes = list(filter(None, map(self.outboxes.get, tell.to)))
        if not outboxes:
            return
        if isinstance(tell.event, bytes):
            self._deliver(Outbox.push_binary, outboxes, tell.event)
        else:
            push = Outbox.push if tell.urgent else Outbox.push_lazily
            self._deliver(push, outboxes, encode(tell.event))

    def _deliver(
        self, push: Callable[[Outbox, bytes], None], outboxes: Sequence[Outbox], data: bytes
    ) -> None:
        if self._held:
            self._held[-1].append((push, outboxes, data))
            return
        for outbox in outboxes:
            push(outbox, data)

    def _submit(self, writes: list[Write], answer: Answer | None, hold: bool) -> None:
        if hold:
            self._held.append([])
        self._commits.append(asyncio.get_running_loop().create_future())
        done = partial(self._after_commit, writes, answer, hold)
        self.services.committer.submit(Batch(self._game, self._claim, writes), done)

    def _after_commit(
        self, writes: list[Write], answer: Answer | None, held: bool, outcome: Outcome
    ) -> None:
        self._commits.popleft().set_result(None)
        if self.ended:
            return
        if isinstance(outcome, Exception):
            self.fail(outcome)
            return
        for push, outboxes, data in self._held.popleft() if held else ():
            for outbox in outboxes:
                push(outbox, data)
        settles = (write for write in writes if isinstance(write, Settle))
        for settle, settled in zip(settles, outcome, strict=True):
            if settle.then is not None:
                self.call(settle.then, settled)
        if answer is not None:
            answer(next((settled.refusal for settled in outcome if settled.refusal), None))
        self.changed()

    def _start_job(
        self, key: object, work: Callable[[], Any], then: Callable[[Any, int], Effects]
    ) -> None:
        async def run() -> None:
            result = await work()
            del self._jobs[key]
            self.call(then, result)

        self._stop_job(key)
        self._jobs[key] = self.services.spawn(run())

    def _stop_job(self, key: object) -> None:
        if job := self._jobs.pop(key, None):
            job.cancel()

    async def _think(self, think: Think[Any]) -> object:
        try:
            return await self.services.thinker.think(think.job, think.budget_ms)
        except Exception:
            log.exception("A job of %s failed", self._game)
            return None

    async def _fetch(self, fetch: Fetch) -> bytes | None:
        await self.committed()
        while True:
            try:
                now_ms = self.services.now_ms()
                return await self.services.storage.read_archive(self._game, fetch.archive, now_ms)
            except StorageDown:
                await asyncio.sleep(self.services.limits.commit_retry_s)
