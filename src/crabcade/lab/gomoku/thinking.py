"""Gives a level a budget of time or of nodes, outside any room."""

from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

from crabcade.games.gomoku.ai.players import Players
from crabcade.games.gomoku.ai.position import Position
from crabcade.games.gomoku.ai.schema import Level
from crabcade.games.gomoku.board import Point

_RESERVE_MS = 15


class Budget(NamedTuple):
    """Thinking stops at whichever is reached first. A budget of nodes alone is repeatable."""

    ms: float | None = None
    nodes: int | None = None

    @staticmethod
    def within(limit_ms: float, nodes: int | None = None) -> "Budget":
        """Leaves time for the slice that is running to end, and for the answer to travel."""
        return Budget(max(limit_ms - _RESERVE_MS, limit_ms / 2), nodes)


def choose_within(
    players: Players,
    level: Level,
    position: Position,
    seed: int,
    budget: Budget,
    clock: Callable[[], float] = monotonic,
) -> Point:
    started = clock()
    moves = players.choose(level, position, seed)
    move = next(moves)
    while budget.ms is None or (clock() - started) * 1000 < budget.ms:
        if budget.nodes is not None and players.nodes >= budget.nodes:
            break
        if (better := next(moves, None)) is None:
            break
        move = better
    return move
