"""What a Gomocup manager has said with INFO, and how long that leaves for a move."""

from dataclasses import dataclass, field

from crabcade.lab.gomoku.thinking import Budget

_FREE_STYLE, _EXACTLY_FIVE = 0, 1
_MOVES_TO_PLAN_FOR = 15
_NUMERIC_KEYS = ("timeout_turn", "timeout_match", "time_left", "rule", "max_node")


@dataclass
class Limits:
    """`turn_ms` applies until the manager names its own."""

    turn_ms: int
    _values: dict[str, int] = field(default_factory=dict)
    _unreadable: str | None = None
    _spent_ms: float = 0

    def update(self, argument: str) -> None:
        """INFO gets no answer, so a bad value waits in `take_problem` for the next move request."""
        key, value = [*argument.lower().split(), "", ""][:2]
        if key == "time_left":
            self._spent_ms = 0
        if key in _NUMERIC_KEYS:
            try:
                self._values[key] = int(value[:18])
            except ValueError:
                self._unreadable = f"INFO {key} must be a whole number, got {value[:40]!a}"

    @property
    def exactly_five(self) -> bool:
        return self._values.get("rule") == _EXACTLY_FIVE

    def take_problem(self) -> str | None:
        """An unreadable value is reported once. A rule stays a problem until it is changed."""
        unreadable, self._unreadable = self._unreadable, None
        rule = self._values.get("rule", _FREE_STYLE)
        if rule not in (_FREE_STYLE, _EXACTLY_FIVE):
            return f"rule {rule} is not played, only 0 (free-style) and 1 (exactly five)"
        return unreadable

    def spend(self, ms: float) -> None:
        """Keeps the game clock for a manager that does not send `time_left` before each move."""
        self._spent_ms += ms

    def reset_clock(self) -> None:
        self._spent_ms = 0
        self._values.pop("time_left", None)

    def budget(self) -> Budget:
        limit_ms: float = self._values.get("timeout_turn", self.turn_ms)
        if (left_ms := self._left_ms()) is not None:
            limit_ms = min(limit_ms, left_ms / _MOVES_TO_PLAN_FOR)
        return Budget.within(limit_ms, self._values.get("max_node") or None)

    def _left_ms(self) -> float | None:
        match_ms = self._values.get("timeout_match")
        left_ms = self._values.get("time_left", match_ms)
        return None if match_ms == 0 or left_ms is None else left_ms - self._spent_ms
