"""A walk is fixed when it starts, so a position is worked out only when somebody needs it."""

from bisect import bisect_right
from math import dist

from crabcade.games.isle.atlas import Point


class Walk:
    __slots__ = ("_points", "_times_ms", "end", "end_ms")

    def __init__(self, points: list[Point], start_ms: int = 0, speed: float = 1) -> None:
        self._points = points
        self._times_ms: list[float] = [start_ms]
        for index in range(1, len(points)):
            leg_ms = dist(points[index - 1], points[index]) * 1000 / speed
            self._times_ms.append(self._times_ms[-1] + leg_ms)
        self.end = points[-1]
        self.end_ms = self._times_ms[-1]

    def position(self, now_ms: int) -> Point:
        if now_ms >= self.end_ms:
            return self.end
        times = self._times_ms
        ahead = bisect_right(times, now_ms)
        (from_x, from_y), (to_x, to_y) = self._points[ahead - 1], self._points[ahead]
        share = (now_ms - times[ahead - 1]) / (times[ahead] - times[ahead - 1])
        return from_x + (to_x - from_x) * share, from_y + (to_y - from_y) * share

    def path(self, now_ms: int) -> list[int]:
        """What is left of the walk, as messages carry it."""
        x, y = self.position(now_ms)
        path = [int(x), int(y)]
        for x, y in self._points[bisect_right(self._times_ms, now_ms) :]:
            path += (int(x), int(y))
        return path


def stop_short(points: list[Point], goal: Point, gap: float) -> list[Point]:
    """Cut a route that leads to the goal where it comes within `gap` of it."""
    while len(points) > 1 and dist(points[-2], goal) <= gap:
        points = points[:-1]
    spare = gap - dist(points[-1], goal)
    if len(points) == 1 or spare <= 0:
        return points
    (from_x, from_y), (to_x, to_y) = points[-2:]
    share = 1 - spare / dist(points[-2], points[-1])
    return [*points[:-1], (from_x + (to_x - from_x) * share, from_y + (to_y - from_y) * share)]
