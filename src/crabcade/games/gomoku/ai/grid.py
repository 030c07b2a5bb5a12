"""The board as a search sees it: the shapes at every empty point, kept up to date move by move.

A *cell* numbers a point on a 32 by 32 square whose margin is wall, so that no step along a line
needs a bounds check. Black is side 0 and white side 1; a *slot* is one side's view of one cell.
"""

from typing import Annotated

from crabcade.games.gomoku.ai.shapes import BLOCKED, COMBOS, MAKES_FOUR, OWN
from crabcade.games.gomoku.board import MAX_SIZE, Point
from crabcade.games.kernel import inline_kernel, kernel
from crabcade.games.kernel_state import Buffer

ROW = 32
MARGIN = 5
CELLS = ROW * ROW
POINTS = MAX_SIZE * MAX_SIZE
NO_CELL = 0
STEPS = (1, ROW, ROW + 1, 1 - ROW)

EMPTY = 0
STONE = 1
WALL = 2

COUNT_BITS = 9
MAX_TURNS = 2 * POINTS + 100  # A set-up may pass every other turn, and so may a search.
_CHANGES_PER_MOVE = 2 * (1 + 4 * 2 * MARGIN)
_LINES_PER_DIRECTION = 2 * ROW


class Totals:
    """Sums over one side's slots."""

    threats: int
    """How many points make each threat, in `COUNT_BITS` bits each, the gravest highest."""
    value_to_move: int
    value_waiting: int
    fours: int
    """How much of the side's `FourPoints` is in use."""


class Turn:
    """The position after a move. Taking the move back returns to the turn before."""

    cell: int
    key: int
    changes: int
    sides: Annotated[list[Totals], Buffer(2)]


class FourPoints:
    """Every cell where a side can make a four or five, and some where it no longer can."""

    cells: Annotated[list[int], Buffer(4 * POINTS * MARGIN, "H")]


class Grid:
    size: int
    reach: int
    empty_points: int
    turn: int
    turns: Annotated[list[Turn], Buffer(MAX_TURNS)]
    stones: Annotated[list[int], Buffer(CELLS, "B")]
    lines: Annotated[list[int], Buffer(2 * 4 * _LINES_PER_DIRECTION)]
    """Each whole line as each side sees it, from which windows are cut."""
    shapes: Annotated[list[int], Buffer(2 * CELLS, "H")]
    combos: Annotated[list[int], Buffer(2 * CELLS, "H")]
    four_points: Annotated[list[FourPoints], Buffer(2)]
    changed_slots: Annotated[list[int], Buffer(POINTS * _CHANGES_PER_MOVE, "H")]
    changed_shapes: Annotated[list[int], Buffer(POINTS * _CHANGES_PER_MOVE, "H")]

    # Tables, filled in by `setup.new_grid`.
    keys: Annotated[list[int], Buffer(2 * CELLS)]
    in_line: Annotated[list[int], Buffer(2 * CELLS, "B")]
    """By the difference of two cells plus `CELLS`: 1 + their direction if a five can hold both."""
    threat: Annotated[list[int], Buffer(len(COMBOS), "B")]
    threat_count: Annotated[list[int], Buffer(len(COMBOS))]
    value_to_move: Annotated[list[int], Buffer(len(COMBOS), "i")]
    value_waiting: Annotated[list[int], Buffer(len(COMBOS), "i")]
    combo_of_shapes: Annotated[list[int], Buffer(1 << 16, "H")]
    shape_of_window: Annotated[list[int], Buffer(1 << 4 * MARGIN, "B")]


def cell_of(point: Point) -> int:
    return (point.y + MARGIN) * ROW + point.x + MARGIN


def point_of(cell: int) -> Point:
    return Point(int(cell) % ROW - MARGIN, int(cell) // ROW - MARGIN)


@inline_kernel
def locate(side: int, cell: int, direction: int) -> tuple[int, int]:
    """The index of a cell's line in `Grid.lines`, and the cell's place along it."""
    x, y = cell & ROW - 1, cell // ROW
    first = (side * 4 + direction) * _LINES_PER_DIRECTION
    if direction == 0:
        return first + y, x
    if direction == 1:
        return first + x, y
    return first + (x - y + ROW if direction == 2 else x + y), x


@kernel
def play(grid: Grid, cell: int) -> None:
    """Place the stone whose turn it is, or pass with `NO_CELL`."""
    mover = grid.turn & 1
    before = grid.turns[grid.turn]
    grid.turn += 1
    turn = grid.turns[grid.turn]
    turn.cell = cell
    turn.key = before.key ^ grid.keys[mover * CELLS + cell]
    turn.changes = before.changes
    for side in range(2):
        _copy_totals(before.sides[side], turn.sides[side])
    if cell == NO_CELL:
        return
    grid.stones[cell] = STONE
    grid.empty_points -= 1
    for side in range(2):
        reshape(grid, turn, side, cell, 0)
        for direction in range(4):
            _update_line(grid, turn, side, cell, direction, OWN if side == mover else BLOCKED)


@kernel
def undo(grid: Grid) -> None:
    turn = grid.turns[grid.turn]
    grid.turn -= 1
    if turn.cell == NO_CELL:
        return
    grid.stones[turn.cell] = EMPTY
    grid.empty_points += 1
    for side in range(2):
        for direction in range(4):
            line, place = locate(side, turn.cell, direction)
            grid.lines[line] &= ~(3 << 2 * place)
    for change in range(grid.turns[grid.turn].changes, turn.changes):
        slot, shapes = grid.changed_slots[change], grid.changed_shapes[change]
        grid.shapes[slot] = shapes
        grid.combos[slot] = grid.combo_of_shapes[shapes]


@inline_kernel
def shape_at(grid: Grid, line: int, place: int) -> int:
    """The shape at a place on a line, given the line's bits."""
    half_bits = 2 * grid.reach
    half = (1 << half_bits) - 1
    window = line >> 2 * place - half_bits
    return grid.shape_of_window[window & half | window >> 2 & half << half_bits]


@inline_kernel
def reshape(grid: Grid, turn: Turn, side: int, cell: int, shapes: int) -> None:
    """Give a slot new shapes, and note the old ones for `undo`."""
    slot = side * CELLS + cell
    old, new = grid.combos[slot], grid.combo_of_shapes[shapes]
    grid.changed_slots[turn.changes] = slot
    grid.changed_shapes[turn.changes] = grid.shapes[slot]
    turn.changes += 1
    grid.shapes[slot] = shapes
    grid.combos[slot] = new
    totals = turn.sides[side]
    totals.value_to_move += grid.value_to_move[new] - grid.value_to_move[old]
    totals.value_waiting += grid.value_waiting[new] - grid.value_waiting[old]
    totals.threats += grid.threat_count[new] - grid.threat_count[old]
    if grid.threat[new] >= MAKES_FOUR and grid.threat[old] < MAKES_FOUR:
        grid.four_points[side].cells[totals.fours] = cell
        totals.fours += 1


@inline_kernel
def _copy_totals(source: Totals, target: Totals) -> None:
    target.threats = source.threats
    target.value_to_move = source.value_to_move
    target.value_waiting = source.value_waiting
    target.fours = source.fours


@inline_kernel
def _update_line(grid: Grid, turn: Turn, side: int, cell: int, direction: int, mark: int) -> None:
    index, place = locate(side, cell, direction)
    line = grid.lines[index] | mark << 2 * place
    grid.lines[index] = line
    step, shift = STEPS[direction], 4 * direction
    for sign in (-1, 1):
        for distance in range(1, grid.reach + 1):
            there = place + sign * distance
            content = line >> 2 * there & 3
            if content == BLOCKED:
                break
            if content == OWN:
                continue
            neighbour = cell + sign * distance * step
            old = grid.shapes[side * CELLS + neighbour]
            new = old & ~(15 << shift) | shape_at(grid, line, there) << shift
            if new != old:
                reshape(grid, turn, side, neighbour, new)
