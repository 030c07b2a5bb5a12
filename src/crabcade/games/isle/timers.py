"""Everything that happens later waits here, so a tick costs only what is due."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Any, Literal, TypeAlias

Chore: TypeAlias = Literal[
    "pursue", "rest", "end_buffs", "revive", "think", "slam", "respawn", "census", "rot"
]


class Timers:
    """A subject has at most one timer for each chore: setting it again replaces it."""

    def __init__(self) -> None:
        self._heap: list[tuple[float, int, tuple[Chore, Any]]] = []
        self._current: dict[tuple[Chore, Any], int] = {}
        self._serials = count()

    def set(self, chore: Chore, subject: object, due_ms: float) -> None:
        key = (chore, subject)
        self._current[key] = serial = next(self._serials)
        heappush(self._heap, (due_ms, serial, key))

    def is_set(self, chore: Chore, subject: object) -> bool:
        return (chore, subject) in self._current

    def cancel(self, subject: object, *chores: Chore) -> None:
        for chore in chores:
            self._current.pop((chore, subject), None)

    def next_due_ms(self) -> float | None:
        heap = self._heap
        while heap and self._current.get(heap[0][2]) != heap[0][1]:
            heappop(heap)
        return heap[0][0] if heap else None

    def pop_due(self, now_ms: int) -> Iterator[tuple[Chore, Any]]:
        """Timers that are set meanwhile wait for the next call, even if they are due."""
        due = []
        while self._heap and self._heap[0][0] <= now_ms:
            due.append(heappop(self._heap))
        for _, serial, key in due:
            if self._current.get(key) == serial:
                del self._current[key]
                yield key
