"""What all the rooms of one host share."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any

from crabcade.rooms.allowance import Allowance
from crabcade.rooms.clock import Clock
from crabcade.rooms.commits import Committer
from crabcade.rooms.storage import Storage
from crabcade.rooms.thinking import Thinker

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class HostLimits:
    connections: int = 5_000
    rooms: int = 10_000
    messages_per_s: float = 40
    message_burst: int = 120
    commit_gap_s: float = 0.025
    commit_retry_s: float = 0.5


@dataclass
class Meters:
    """Figures for whoever watches the host."""

    refusals: Counter[str] = field(default_factory=Counter)
    on_tick: Callable[[float], None] | None = None
    """Gets the seconds that each tick took."""


@dataclass
class Services:
    now_ms: Clock
    storage: Storage
    committer: Committer
    thinker: Thinker
    limits: HostLimits
    meters: Meters = field(default_factory=Meters)
    paused: bool = False
    tasks: set[asyncio.Task[Any]] = field(default_factory=set)

    def allowance(self) -> Allowance:
        return Allowance(self.limits.messages_per_s, self.limits.message_burst, self.now_ms())

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        """Run in the background. The event loop alone would not keep the task alive."""
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self._forget)
        return task

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self.tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("A background task failed", exc_info=task.exception())
