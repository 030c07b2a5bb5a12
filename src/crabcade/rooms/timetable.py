"""Who is due when, so that a tick costs nothing for those who are not."""

import heapq
from collections.abc import Hashable
from itertools import count
from typing import Generic, TypeVar

Item = TypeVar("Item", bound=Hashable)


class Timetable(Generic[Item]):
    def __init__(self) -> None:
        self._due_ms: dict[Item, int] = {}
        self._heap: list[tuple[int, int, Item]] = []
        self._order = count()

    def __len__(self) -> int:
        return len(self._due_ms)

    def items(self) -> list[Item]:
        return list(self._due_ms)

    def put(self, item: Item, due_ms: int) -> None:
        """Superseded entries stay in the heap until their time, and are skipped then."""
        if self._due_ms.get(item) != due_ms:
            self._due_ms[item] = due_ms
            heapq.heappush(self._heap, (due_ms, next(self._order), item))

    def remove(self, item: Item) -> None:
        self._due_ms.pop(item, None)

    def pop_due(self, now_ms: int) -> list[Item]:
        due = []
        while self._heap and self._heap[0][0] <= now_ms:
            due_ms, _, item = heapq.heappop(self._heap)
            if self._due_ms.get(item) == due_ms:
                del self._due_ms[item]
                due.append(item)
        return due
