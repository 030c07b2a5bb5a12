"""Turns samples into the counts that Dragon's weights are multiplied by."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy
from numpy.typing import NDArray

from crabcade.games.gomoku.ai.dragon.deepening import DragonSearch
from crabcade.games.gomoku.ai.dragon.fours import plies_to_win_by_fours
from crabcade.games.gomoku.ai.dragon.moves import list_moves
from crabcade.games.gomoku.ai.dragon.weights import nearness_classes
from crabcade.games.gomoku.ai.grid import CELLS, NO_CELL, cell_of
from crabcade.games.gomoku.ai.schema import NEARNESS_CLASSES
from crabcade.games.gomoku.ai.setup import set_position
from crabcade.games.gomoku.ai.shapes import (
    COMBOS,
    MAKES_FIVE,
    MAKES_OPEN_FOUR,
    SHAPES,
    THREATS,
    TWO,
    first_combo_with,
)
from crabcade.games.gomoku.ai.threats import find_winning_four_three, gravest_threat, plies_to_five
from crabcade.games.gomoku.board import MIN_SIZE, Point
from crabcade.lab.gomoku.tuning.selfplay import Sample

Integers = NDArray[numpy.int16]

TERMS = [(link, a, b) for link in range(3) for a in range(SHAPES) for b in range(a + 1)]
"""The entries of a `ComboWeights`, in order."""
VALUE_WEIGHTS = 2 * len(TERMS) + THREATS * THREATS
"""To move, waiting, initiative."""
MOVE_WEIGHTS = 2 * len(TERMS) + 2 * (NEARNESS_CLASSES + 1)
"""Attack, defence, and two of nearness, each with one more for "not near"."""

_NUMBERS = {term: number for number, term in enumerate(TERMS)}
_TERMS_OF_COMBO = numpy.array(
    [[_NUMBERS[link, combo[link], combo[link + 1]] for link in range(3)] for combo in COMBOS]
)
_NEARNESS = numpy.full(2 * CELLS, NEARNESS_CLASSES)
_NEARNESS[[CELLS + offset for offset in nearness_classes()]] = list(nearness_classes().values())
_ON_BOARD = numpy.array([cell_of(Point(x, y)) for x in range(MIN_SIZE) for y in range(MIN_SIZE)])
_BARE = first_combo_with(TWO)
_HOPELESS = 0.02


@dataclass
class Lessons:
    """`counts` and `chances` have an entry a position. `calm` and `pressed` have an array a
    position, with a row a move, the best move first, that lists the weights which apply to it."""

    counts: list[Integers] = field(default_factory=list)
    chances: list[float] = field(default_factory=list)
    calm: list[Integers] = field(default_factory=list)
    pressed: list[Integers] = field(default_factory=list)


def lessons_from(dragon: DragonSearch, samples: Iterable[Sample]) -> Lessons:
    """Leaves out positions that a search would never estimate, or list moves for."""
    lessons = Lessons()
    engine, grid, frame = dragon.engine, dragon.grid, dragon.engine.frames[0]
    frame.first_move = NO_CELL
    all_combos, listed = numpy.asarray(grid.combos).reshape(2, CELLS), numpy.asarray(frame.moves)
    for position, move, chance in samples:
        set_position(grid, position)
        side = len(position.moves) % 2
        own, theirs = gravest_threat(grid, side), gravest_threat(grid, 1 - side)
        if theirs == MAKES_FIVE or plies_to_five(grid) or plies_to_win_by_fours(engine):
            continue
        combos = all_combos[[side, 1 - side]]
        lessons.counts.append(_value_counts(combos[:, _ON_BOARD], own * THREATS + theirs))
        lessons.chances.append(chance)
        list_moves(engine, frame)
        cells = listed[: frame.waiting] % CELLS
        if chance > _HOPELESS and cell_of(move) in cells:
            pressed = theirs == MAKES_OPEN_FOUR or find_winning_four_three(grid, 1 - side)
            cells = cells[numpy.argsort(cells != cell_of(move))]
            rows = _move_rows(combos, cells, position.moves)
            (lessons.pressed if pressed else lessons.calm).append(rows)
    return lessons


def _value_counts(combos: Integers, initiative: int) -> Integers:
    own, theirs = combos
    waiting = _TERMS_OF_COMBO[theirs] + len(TERMS) * (theirs >= _BARE)[:, None]
    counts = numpy.bincount(_TERMS_OF_COMBO[own].ravel(), minlength=VALUE_WEIGHTS)
    counts -= numpy.bincount(waiting.ravel(), minlength=VALUE_WEIGHTS)
    counts[2 * len(TERMS) + initiative] = 1
    return counts.astype(numpy.int16)


def _move_rows(combos: Integers, cells: Integers, moves: tuple[Point, ...]) -> Integers:
    first_nearness = 2 * len(TERMS)
    columns = (
        _TERMS_OF_COMBO[combos[0, cells]],
        _TERMS_OF_COMBO[combos[1, cells]] + len(TERMS),
        _NEARNESS[CELLS + cells - cell_of(moves[-1])] + first_nearness,
        _NEARNESS[CELLS + cells - cell_of(moves[-2])] + first_nearness + NEARNESS_CLASSES + 1,
    )
    return numpy.column_stack(columns).astype(numpy.int16)
