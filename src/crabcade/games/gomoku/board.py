"""The rules of the board. Black moves first, and five in a row wins."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, NamedTuple, TypeAlias

MIN_SIZE = 15
MAX_SIZE = 20
FIVE = 5
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))


class Point(NamedTuple):
    """Counted from 0, from the top left."""

    x: int
    y: int


class Stone(IntEnum):
    BLACK = 1
    WHITE = 2

    @property
    def other(self) -> "Stone":
        return Stone.WHITE if self is Stone.BLACK else Stone.BLACK

    @staticmethod
    def of_move(index: int) -> "Stone":
        """The colour of the move with this index, counted from 0."""
        return Stone.WHITE if index % 2 else Stone.BLACK


@dataclass(frozen=True, slots=True)
class Refused:
    reason: Literal["off_board", "occupied", "game_over"]


@dataclass(frozen=True, slots=True)
class Placed:
    pass


@dataclass(frozen=True, slots=True)
class Won:
    """`line` is the whole winning run, from one end to the other."""

    line: tuple[Point, ...]


@dataclass(frozen=True, slots=True)
class Drawn:
    pass


Outcome: TypeAlias = Refused | Placed | Won | Drawn


class Board:
    """Free-style unless `exactly_five`, under which six or more in a row is legal but no win."""

    def __init__(self, size: int = MIN_SIZE, *, exactly_five: bool = False) -> None:
        if not MIN_SIZE <= size <= MAX_SIZE:
            raise ValueError(f"a board is {MIN_SIZE} to {MAX_SIZE} points wide, not {size}")
        self.size = size
        self.exactly_five = exactly_five
        self.moves: list[Point] = []
        self.ending: Won | Drawn | None = None
        self._stones: dict[tuple[int, int], Stone] = {}

    @classmethod
    def from_moves(
        cls, moves: Iterable[tuple[int, int]], size: int = MIN_SIZE, *, exactly_five: bool = False
    ) -> "Board":
        """Raises `ValueError`, naming the first move that cannot be played."""
        board = cls(size, exactly_five=exactly_five)
        for number, (x, y) in enumerate(moves, start=1):
            outcome = board.play(Point(x, y))
            if isinstance(outcome, Refused):
                raise ValueError(f"move {number} is illegal: {outcome.reason.replace('_', ' ')}")
        return board

    @property
    def turn(self) -> Stone:
        return Stone.of_move(len(self.moves))

    @property
    def centre(self) -> Point:
        return Point(self.size // 2, self.size // 2)

    def contains(self, point: Point) -> bool:
        return 0 <= point.x < self.size and 0 <= point.y < self.size

    def stone_at(self, point: Point) -> Stone | None:
        return self._stones.get(point)

    def play(self, point: Point) -> Outcome:
        """Place the stone whose turn it is. A refused move changes nothing."""
        if self.ending is not None:
            return Refused("game_over")
        if not self.contains(point):
            return Refused("off_board")
        if point in self._stones:
            return Refused("occupied")
        line = self.winning_line(point, self.turn)
        self._stones[point] = self.turn
        self.moves.append(point)
        if line:
            self.ending = Won(line)
        elif len(self.moves) == self.size * self.size:
            self.ending = Drawn()
        return self.ending or Placed()

    def undo(self) -> Point:
        point = self.moves.pop()
        del self._stones[point]
        self.ending = None
        return point

    def winning_line(self, point: Point, stone: Stone) -> tuple[Point, ...]:
        """The line that this stone would win with at this point, or nothing."""
        for dx, dy in DIRECTIONS:
            behind = self._run_length(point, -dx, -dy, stone)
            ahead = self._run_length(point, dx, dy, stone)
            length = behind + 1 + ahead
            if length == FIVE or (length > FIVE and not self.exactly_five):
                steps = range(-behind, ahead + 1)
                return tuple(Point(point.x + dx * step, point.y + dy * step) for step in steps)
        return ()

    def _run_length(self, start: Point, dx: int, dy: int, stone: Stone) -> int:
        x, y = start.x + dx, start.y + dy
        length = 0
        while self._stones.get((x, y)) is stone:
            x, y, length = x + dx, y + dy, length + 1
        return length
