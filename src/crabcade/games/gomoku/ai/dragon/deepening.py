"""Runs Dragon's search ever deeper, a slice at a time."""

from array import array
from collections.abc import Generator, Iterator
from typing import NamedTuple

from crabcade.games.gomoku.ai.dragon.line import expected_line
from crabcade.games.gomoku.ai.dragon.search import advance, begin
from crabcade.games.gomoku.ai.dragon.state import (
    PLY,
    PROVEN,
    TABLE_ENTRIES,
    UNSETTLED,
    WIN,
    Engine,
)
from crabcade.games.gomoku.ai.dragon.weights import new_engine
from crabcade.games.gomoku.ai.grid import (
    CELLS,
    NO_CELL,
    cell_of,
    point_of,
)
from crabcade.games.gomoku.ai.position import Position
from crabcade.games.gomoku.ai.schema import DragonWeights, SearchRules
from crabcade.games.gomoku.ai.setup import set_position
from crabcade.games.gomoku.board import Point
from crabcade.games.kernel import COMPILED, kernel
from crabcade.games.kernel_state import allocate

SLICE_NODES = 2000 if COMPILED else 20
MAX_DEPTH = 60
_DEPTHS_AFTER_PROOF = 3
"""A deeper search may still find a quicker win, or a longer defence."""


class Thought(NamedTuple):
    """`line` starts with the move to play. `depth` is the last one completed."""

    line: tuple[Point, ...]
    score: int
    depth: int
    nodes: int


class DragonSearch:
    """Reusable, for one position at a time."""

    def __init__(self, rules: SearchRules, weights: DragonWeights) -> None:
        self.engine = new_engine(rules, weights)
        self.grid = self.engine.grid
        self.slice_nodes = SLICE_NODES
        self._window = rules.window
        self._line: tuple[Point, ...] = ()
        self._depth = 0

    def forget(self) -> None:
        """Otherwise what one search learns helps the next with the same seed."""
        self.engine.table[:] = array("q", bytes(16 * TABLE_ENTRIES))
        self.engine.history[:] = [0] * (2 * CELLS)

    def think(
        self, position: Position, first_guess: Point, seed: int, *, with_line: bool = False
    ) -> Iterator[Thought]:
        """The best move so far, after each slice. The side to move must not have a five to make."""
        set_position(self.grid, position, seed)
        _reset(self.engine, cell_of(first_guess))
        self._line = (first_guess,)
        self._depth = score = proofs = 0
        while self._depth < MAX_DEPTH and proofs <= _DEPTHS_AFTER_PROOF:
            score = yield from self._search_around(score, (self._depth + 1) * PLY)
            self._depth += 1
            if with_line:
                self._line = expected_line(self.engine, self.grid)
            proofs = proofs + 1 if abs(score) >= PROVEN else 0
            yield self._thought()

    def _search_around(self, guess: int, depth: int) -> Generator[Thought, None, int]:
        width = self._window if depth > 3 * PLY and abs(guess) < PROVEN else 2 * WIN
        alpha, beta = max(guess - width, -WIN), min(guess + width, WIN)
        while True:
            begin(self.engine, depth, alpha, beta)
            while (score := advance(self.engine, self.slice_nodes)) == UNSETTLED:
                yield self._thought()
            if alpha < score < beta:
                return score
            width *= 2
            if score <= alpha:
                alpha = max(score - width, -WIN)
            else:
                beta = min(score + width, WIN)

    def _thought(self) -> Thought:
        cell, score, nodes = _progress(self.engine)
        if point_of(cell) != self._line[0]:
            self._line = (point_of(cell),)
        return Thought(self._line, score, self._depth, nodes)


def compile_kernels(position: Position) -> None:
    engine = allocate(Engine)
    grid = engine.grid
    set_position(grid, position)
    _reset(engine, cell_of(Point(0, 0)))
    begin(engine, PLY, -WIN, WIN)
    advance(engine, 0)
    _progress(engine)
    expected_line(engine, grid)


@kernel
def _reset(engine: Engine, first_guess: int) -> None:
    engine.nodes = engine.root_score = 0
    engine.root_move = first_guess
    for slot in range(2 * CELLS):
        engine.history[slot] //= 2
        engine.counters[slot] = NO_CELL
    for ply in range(len(engine.frames)):
        engine.frames[ply].killer = NO_CELL


@kernel
def _progress(engine: Engine) -> tuple[int, int, int]:
    return engine.root_move, engine.root_score, engine.nodes
