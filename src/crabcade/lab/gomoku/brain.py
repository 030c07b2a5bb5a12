"""Plays a level over the Gomocup protocol: one command a line in, one answer a line out."""

import re
from collections.abc import Callable, Iterable, Iterator
from importlib.metadata import version
from itertools import zip_longest
from secrets import randbits
from time import monotonic

from crabcade.games.gomoku.ai.players import Players
from crabcade.games.gomoku.ai.position import PASS, Position
from crabcade.games.gomoku.ai.schema import AiTables, Level
from crabcade.games.gomoku.board import MAX_SIZE, MIN_SIZE, Point
from crabcade.lab.gomoku.limits import Limits
from crabcade.lab.gomoku.thinking import choose_within

_OWN, _THEIRS = 1, 2
_NUMBER = re.compile(r"[-+]?[0-9]{1,20}")


class _CannotDo(Exception):
    """A known command that is answered with ERROR, and changes nothing."""


class Brain:
    def __init__(
        self, tables: AiTables, level: Level, clock: Callable[[], float] = monotonic
    ) -> None:
        self._players = Players(tables)
        self._level = level
        self._clock = clock
        self._limits = Limits(turn_ms=tables.budget_ms(level))
        self._size: int | None = None
        self._stones: dict[Point, int] = {}
        self._seed = 0
        self._board_lines: list[str] | None = None
        """The lines since BOARD, until DONE."""

    def answers(self, lines: Iterable[str]) -> Iterator[str]:
        """Ends at END, or with the input."""
        for line in lines:
            words = line.strip("\ufeff\x00").split(maxsplit=1)
            if not words:
                continue
            if words[0].upper() == "END":
                return
            try:
                answer = self._answer(words[0].upper(), "".join(words[1:]).strip())
            except _CannotDo as error:
                answer = f"ERROR {error}"
            if answer is not None:
                yield answer

    def _answer(self, command: str, argument: str) -> str | None:
        if self._board_lines is not None:
            return self._continue_board(self._board_lines, f"{command} {argument}".strip())
        commands: dict[str, Callable[[str], str | None]] = {
            "START": self._start,
            "RECTSTART": self._start_rectangle,
            "RESTART": lambda _: self._start(str(self._started_size())),
            "BEGIN": lambda _: self._move(self._stones),
            "TURN": lambda point: self._move(self._with_stone(self._stones, point, _THEIRS)),
            "BOARD": self._begin_board,
            "TAKEBACK": self._take_back,
            "INFO": self._limits.update,
            "ABOUT": self._about,
        }
        if command not in commands:
            return f"UNKNOWN command {command[:40]!a}"
        return commands[command](argument)

    def _about(self, _: str) -> str:
        name = f"Crabcade {self._level.title()}"
        return f'name="{name}", version="{version("crabcade")}", author="Crabcade"'

    def _start(self, argument: str) -> str:
        (size,) = _numbers(argument, 1)
        if not MIN_SIZE <= size <= MAX_SIZE:
            raise _CannotDo(f"the board must be {MIN_SIZE} to {MAX_SIZE} points wide")
        self._size, self._stones, self._seed = size, {}, randbits(32)
        self._limits.reset_clock()
        # No move's clock runs during START, and the rule may only be named after it.
        for exactly_five in (True, False):
            self._players.get_ready(self._level, size, exactly_five)
        return "OK"

    def _start_rectangle(self, argument: str) -> str:
        width, height = _numbers(argument, 2)
        if width != height:
            raise _CannotDo("the board must be square")
        return self._start(str(width))

    def _begin_board(self, _: str) -> None:
        self._board_lines = []

    def _continue_board(self, lines: list[str], line: str) -> str | None:
        if line != "DONE":
            # One line too many is enough to be refused, however many follow.
            lines[MAX_SIZE * MAX_SIZE :] = []
            lines.append(line)
            return None
        self._board_lines = None
        stones: dict[Point, int] = {}
        for entry in lines:
            x, y, owner = _numbers(entry, 3)
            if owner not in (_OWN, _THEIRS):
                raise _CannotDo(f"the stone at {x},{y} must be marked 1 or 2")
            stones = self._with_stone(stones, f"{x},{y}", owner)
        return self._move(stones)

    def _take_back(self, argument: str) -> str:
        point = self._point(argument)
        if self._stones.pop(point, None) is None:
            raise _CannotDo(f"there is no stone at {point.x},{point.y}")
        return "OK"

    def _move(self, stones: dict[Point, int]) -> str:
        size = self._started_size()
        if problem := self._limits.take_problem():
            raise _CannotDo(problem)
        if len(stones) == size * size:
            raise _CannotDo("the board is full")
        position = Position(size, self._limits.exactly_five, _as_turns(stones))
        budget, started = self._limits.budget(), self._clock()
        move = choose_within(self._players, self._level, position, self._seed, budget, self._clock)
        self._limits.spend((self._clock() - started) * 1000)
        self._stones = stones | {move: _OWN}
        return f"{move.x},{move.y}"

    def _with_stone(self, stones: dict[Point, int], argument: str, owner: int) -> dict[Point, int]:
        point = self._point(argument)
        if point in stones:
            raise _CannotDo(f"{point.x},{point.y} is taken")
        return stones | {point: owner}

    def _point(self, argument: str) -> Point:
        size = self._started_size()
        x, y = _numbers(argument, 2)
        if not (0 <= x < size and 0 <= y < size):
            raise _CannotDo(f"{x},{y} is off the board")
        return Point(x, y)

    def _started_size(self) -> int:
        if self._size is None:
            raise _CannotDo("send START first")
        return self._size


def _numbers(text: str, count: int) -> list[int]:
    parts = text.replace(",", " ").split()
    if len(parts) != count or not all(map(_NUMBER.fullmatch, parts)):
        raise _CannotDo(f"expected {('a size', 'x,y', 'x,y,owner')[count - 1]}, got {text[:40]!a}")
    return [int(part) for part in parts]


def _as_turns(stones: dict[Point, int]) -> tuple[Point, ...]:
    """Alternating moves that end with the opponent's. Both rules treat the colours alike."""
    own, theirs = (
        [point for point, owner in reversed(stones.items()) if owner == wanted]
        for wanted in (_OWN, _THEIRS)
    )
    turns = [move for pair in zip_longest(theirs, own, fillvalue=PASS) for move in pair]
    return tuple(reversed(turns[:-1] if turns[-1:] == [PASS] else turns))
