"""Fills a grid with its tables and with a position."""

from collections.abc import Sequence
from random import Random

from crabcade.games.gomoku.ai.grid import (
    CELLS,
    COUNT_BITS,
    EMPTY,
    MARGIN,
    NO_CELL,
    ROW,
    STEPS,
    WALL,
    Grid,
    add_up_changes,
    cell_of,
    locate,
    play,
    set_shapes,
    shape_at,
)
from crabcade.games.gomoku.ai.position import PASS, Position
from crabcade.games.gomoku.ai.shapes import (
    COMBOS,
    MAKES_FOUR,
    combo_table,
    reach,
    shape_table,
    threat_of,
)
from crabcade.games.kernel import kernel

_KEY_BITS = 62
_ALL_BLOCKED = int("10" * (ROW - 1), 2)


def fill_tables(grid: Grid, value_to_move: Sequence[int], value_waiting: Sequence[int]) -> None:
    """The values are what a point of each combo is worth to the side that has it."""
    random = Random(0)
    threats = [threat_of(combo) for combo in COMBOS]
    grid.keys[:] = [random.getrandbits(_KEY_BITS) for _ in range(2 * CELLS)]
    grid.threat[:] = threats
    grid.threat_count[:] = [1 << COUNT_BITS * threat >> COUNT_BITS for threat in threats]
    grid.value_to_move[:] = value_to_move
    grid.value_waiting[:] = value_waiting
    grid.combo_of_shapes[:] = combo_table()
    in_line = grid.in_line
    for direction, step in enumerate(STEPS):
        for distance in range(1, 5):
            in_line[CELLS + distance * step] = in_line[CELLS - distance * step] = 1 + direction


def set_position(grid: Grid, position: Position, seed: int = 0) -> None:
    """Keys differ by seed, size and rule, so nothing stored under one is found under another."""
    if grid.reach != reach(position.exactly_five):
        table = shape_table(position.exactly_five)
        grid.shape_of_window[: len(table)] = memoryview(table)
        grid.reach = reach(position.exactly_five)
    key = Random(f"{seed} {position.size} {position.exactly_five}").getrandbits(_KEY_BITS)
    _clear(grid, position.size, key)
    for move in position.moves:
        play(grid, NO_CELL if move == PASS else cell_of(move))
    _drop_stale_four_points(grid)


@kernel
def _clear(grid: Grid, size: int, key: int) -> None:
    grid.size = size
    grid.empty_points = size * size
    grid.turn = 0
    for index in range(len(grid.lines)):
        grid.lines[index] = _ALL_BLOCKED
    for cell in range(CELLS):
        inside = MARGIN <= cell % ROW < MARGIN + size and MARGIN <= cell // ROW < MARGIN + size
        grid.stones[cell] = EMPTY if inside else WALL
    grid.turns[0].key = key
    for side in range(2):
        _open_lines(grid, side)
        _find_shapes(grid, side)


@kernel
def _open_lines(grid: Grid, side: int) -> None:
    for cell in range(CELLS):
        grid.shapes[side * CELLS + cell] = grid.combos[side * CELLS + cell] = 0
        if grid.stones[cell] == EMPTY:
            for direction in range(4):
                line, place = locate(side, cell, direction)
                grid.lines[line] &= ~(3 << 2 * place)


@kernel
def _find_shapes(grid: Grid, side: int) -> None:
    turn = grid.turns[0]
    for cell in range(CELLS):
        if grid.stones[cell] == EMPTY:
            shapes = 0
            for direction in range(4):
                line, place = locate(side, cell, direction)
                shapes |= shape_at(grid, grid.lines[line], place, grid.reach) << 4 * direction
            turn.changes = set_shapes(grid, side * CELLS + cell, shapes, turn.changes)
    totals = turn.sides[side]
    totals.value_to_move = totals.value_waiting = 0
    add_up_changes(grid, side, totals, turn.changes - grid.empty_points)
    turn.changes = 0


@kernel
def _drop_stale_four_points(grid: Grid) -> None:
    """Keeps the lists short. The moves so far can no longer be undone."""
    for side in range(2):
        totals = grid.turns[grid.turn].sides[side]
        totals.fours = 0
        for cell in range(CELLS):
            if grid.threat[grid.combos[side * CELLS + cell]] >= MAKES_FOUR:
                grid.four_points[side].cells[totals.fours] = cell
                totals.fours += 1
