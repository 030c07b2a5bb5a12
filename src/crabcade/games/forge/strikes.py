"""The limit on how fast a player can strike."""


class StrikeLimit:
    """Accepts at most so many strikes in any one second. Those beyond it are dropped."""

    __slots__ = ("_accepted_ms",)

    def __init__(self) -> None:
        self._accepted_ms: list[int] = []

    def admit(self, count: int, per_second: int, now_ms: int) -> int:
        recent = [at_ms for at_ms in self._accepted_ms if at_ms > now_ms - 1000]
        admitted = max(0, min(count, per_second - len(recent)))
        self._accepted_ms = recent + [now_ms] * admitted
        return admitted
