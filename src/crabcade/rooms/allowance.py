"""How fast one connection may send."""


class Allowance:
    """A token bucket that refused messages run into debt, so that a flood gives itself away."""

    def __init__(self, per_s: float, burst: int, now_ms: float) -> None:
        self._per_ms = per_s / 1000
        self._burst = burst
        self._left = float(burst)
        self._spent_ms = now_ms

    @property
    def flooded(self) -> bool:
        return self._left < -self._burst

    def spend(self, now_ms: float) -> bool:
        """Whether one more message is within the limit."""
        earned = (now_ms - self._spent_ms) * self._per_ms
        self._left = min(self._left + earned, self._burst) - 1
        self._spent_ms = now_ms
        return self._left >= 0
