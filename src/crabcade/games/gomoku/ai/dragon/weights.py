"""Expands Dragon's tables into the buffers that its kernels read."""

import math
from itertools import product

import msgspec

from crabcade.games.gomoku.ai.dragon.state import CALM, PRESSED, Engine
from crabcade.games.gomoku.ai.grid import CELLS, POINTS, ROW
from crabcade.games.gomoku.ai.schema import ComboWeights, DragonWeights, SearchRules, Weights
from crabcade.games.gomoku.ai.setup import fill_tables
from crabcade.games.gomoku.ai.shapes import COMBOS, TWO, first_combo_with
from crabcade.games.kernel_state import allocate

_NEAR = 4


def new_engine(rules: SearchRules, weights: DragonWeights) -> Engine:
    engine = allocate(Engine)
    for name, number in msgspec.structs.asdict(rules).items():
        setattr(engine.rules, name, number)
    engine.logs[1:] = [round(100 * math.log(number)) for number in range(1, POINTS + 1)]
    engine.initiative[:] = [weight for row in weights.initiative for weight in row]
    for mood, source in ((CALM, weights.calm), (PRESSED, weights.pressed)):
        promise = engine.promise[mood]
        promise.attack[:] = _by_combo(source.attack)
        promise.defence[:] = _by_combo(source.defence)
        promise.near_their_last[:] = _by_offset(source.near_their_last)
        promise.near_own_last[:] = _by_offset(source.near_own_last)
    to_move, waiting = _by_combo(weights.to_move), _by_combo(weights.waiting)
    # Bare board is worth the same to both sides, or a larger board would favour one of them.
    bare = first_combo_with(TWO)
    fill_tables(engine.grid, to_move, to_move[:bare] + waiting[bare:])
    return engine


def nearness_classes() -> dict[int, int]:
    """Numbers each difference of two near cells, alike for mirror images and quarter turns."""
    shapes = [(far, near) for far in range(1, _NEAR + 1) for near in range(far + 1)]
    return {
        dy * ROW + dx: shapes.index((max(abs(dx), abs(dy)), min(abs(dx), abs(dy))))
        for dx, dy in product(range(-_NEAR, _NEAR + 1), repeat=2)
        if dx or dy
    }


def _by_combo(weights: ComboWeights) -> list[int]:
    first, second, third = weights
    return [first[a][b] + second[b][c] + third[c][d] for a, b, c, d in COMBOS]


def _by_offset(weights: Weights) -> list[int]:
    by_offset = [0] * (2 * CELLS)
    for offset, number in nearness_classes().items():
        by_offset[CELLS + offset] = weights[number]
    return by_offset
