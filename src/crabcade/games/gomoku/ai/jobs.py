"""What rooms ask of the opponents: a move, an analysis, and a move at once if those fail."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import Literal

import msgspec

from crabcade.games.effects import Job
from crabcade.games.gomoku.ai import owl, shapes
from crabcade.games.gomoku.ai.dragon import deepening
from crabcade.games.gomoku.ai.dragon.deepening import Thought
from crabcade.games.gomoku.ai.dragon.state import PROVEN, SCORE_PER_LOG_ODDS, WIN
from crabcade.games.gomoku.ai.players import Players
from crabcade.games.gomoku.ai.position import Position
from crabcade.games.gomoku.ai.ranking import best_point, candidates, combo_at
from crabcade.games.gomoku.ai.schema import AiTables, Level
from crabcade.games.gomoku.board import MIN_SIZE, Point

_idle_players: list[Players] = []


class Analysis(msgspec.Struct, frozen=True, rename="camel"):
    """`win_in` counts the plies of a forced win: positive for black, negative for white."""

    move: Point
    line: tuple[Point, ...]
    black_chance: float
    win_in: int | None
    depth: int


def move_job(ai: AiTables, level: Level, position: Position, seed: int) -> Job[Point]:
    return _MoveJob(ai, level, position, seed)


def analysis_job(ai: AiTables, position: Position) -> Job[Analysis]:
    return _AnalysisJob(ai, position)


def fallback_move(ai: AiTables, position: Position) -> Point:
    """A sound move in about a millisecond, with nothing to compile."""
    return best_point(candidates(position), ai.opponents)


def threat_made(position: Position) -> Literal["none", "three", "four", "fork"]:
    """What the last move made. A fork is more than one stone can block."""
    if not position.moves:
        return "none"
    threat = shapes.threat_of(combo_at(position, position.moves[-1], 1 - len(position.moves) % 2))
    if threat == shapes.MAKES_DOUBLE_THREE or threat >= shapes.MAKES_FOUR_THREE:
        return "fork"
    if threat >= shapes.MAKES_FOUR:
        return "four"
    return "three" if threat == shapes.MAKES_THREE else "none"


def warm_up(ai: AiTables | None = None) -> None:
    """Compile every kernel, and given the tables, have the searches ready as well."""
    position = Position(MIN_SIZE, False, (Point(7, 7), Point(8, 8)))
    owl.compile_kernels(position)
    deepening.compile_kernels(position)
    if ai is not None:
        for level in ("owl", "dragon"):
            list(islice(move_job(ai, level, position, 0).run(), 2))


@dataclass(frozen=True, slots=True)
class _MoveJob:
    ai: AiTables
    level: Level
    position: Position
    seed: int

    def run(self) -> Iterator[Point]:
        with _borrow_players(self.ai) as players:
            if self.level == "dragon":
                players.dragon.forget()
            yield from players.choose(self.level, self.position, self.seed)


@dataclass(frozen=True, slots=True)
class _AnalysisJob:
    ai: AiTables
    position: Position

    def run(self) -> Iterator[Analysis]:
        with _borrow_players(self.ai) as players:
            for thought in players.analyse(self.position):
                yield _as_analysis(thought, black_to_move=len(self.position.moves) % 2 == 0)


@contextmanager
def _borrow_players(ai: AiTables) -> Iterator[Players]:
    """Jobs that take turns in one process must not share a search."""
    players = _idle_players.pop() if _idle_players else None
    if players is None or players.tables != ai:
        players = Players(ai)
    try:
        yield players
    finally:
        _idle_players[:] = [players]


def _as_analysis(thought: Thought, *, black_to_move: bool) -> Analysis:
    score = thought.score if black_to_move else -thought.score
    if abs(score) >= PROVEN:
        chance, win_in = float(score > 0), (WIN if score > 0 else -WIN) - score
    else:
        chance, win_in = 1 / (1 + math.exp(-score / SCORE_PER_LOG_ODDS)), None
    return Analysis(thought.line[0], thought.line, round(chance, 3), win_in, thought.depth)
