"""Lists the moves worth trying in a node, and hands them out, the most promising first."""

from crabcade.games.gomoku.ai.dragon.state import CALM, PLY, PRESSED, Engine, Frame
from crabcade.games.gomoku.ai.grid import CELLS, EMPTY, MARGIN, NO_CELL, ROW, Grid
from crabcade.games.gomoku.ai.shapes import (
    FOUR,
    MAKES_FOUR,
    MAKES_FOUR_THREE,
    MAKES_OPEN_FOUR,
    THREE,
    TWO,
    first_combo_with,
)
from crabcade.games.gomoku.ai.threats import (
    can_make,
    find_four_point,
    find_winning_four_three,
    threat_at,
)
from crabcade.games.kernel import inline_kernel, kernel

HISTORY_LIMIT = 1024
_FIRST_TWO = first_combo_with(TWO)
_FIRST_THREE = first_combo_with(THREE)


@kernel
def list_moves(engine: Engine, frame: Frame) -> None:
    """Every move but `frame.first_move` that does not plainly lose. No four may need blocking."""
    grid = engine.grid
    side = grid.turn & 1
    frame.waiting = 0
    if can_make(grid, 1 - side, MAKES_OPEN_FOUR):
        _list_answers_to_three(engine, frame, side)
        return
    danger = NO_CELL
    if can_make(grid, 1 - side, MAKES_FOUR_THREE):
        danger = find_winning_four_three(grid, 1 - side)
    if danger == NO_CELL:
        _list_free_moves(engine, frame, side)
    else:
        _list_answers_to_four_three(engine, frame, side, danger)


@inline_kernel
def take_move(frame: Frame) -> int:
    """Removes the most promising move, and notes how far it falls short of the first taken."""
    best = frame.moves[0]
    for index in range(frame.waiting):
        best = max(best, frame.moves[index])
    index = 0
    while frame.moves[index] != best:
        index += 1
    frame.waiting -= 1
    frame.moves[index] = frame.moves[frame.waiting]
    frame.top_promise = max(frame.top_promise, best // CELLS)
    frame.gap = frame.top_promise - best // CELLS
    return best & CELLS - 1


@inline_kernel
def reward_cut(engine: Engine, frame: Frame) -> None:
    """The last move tried refuted the opponent's; those before it did not."""
    first_slot = (engine.grid.turn & 1) * CELLS
    bonus = min(HISTORY_LIMIT // 2, 4 + frame.depth * frame.depth * 4 // (PLY * PLY))
    for index in range(frame.tried):
        slot = first_slot + frame.tried_moves[index]
        change = bonus if index == frame.tried - 1 else -bonus
        engine.history[slot] += change - engine.history[slot] * bonus // HISTORY_LIMIT
    frame.killer = frame.move


@inline_kernel
def _add(engine: Engine, frame: Frame, side: int, cell: int, mood: int) -> None:
    grid, weights = engine.grid, engine.promise[mood]
    promise = (
        weights.attack[grid.combos[side * CELLS + cell]]
        + weights.defence[grid.combos[(1 - side) * CELLS + cell]]
        + weights.near_their_last[CELLS + cell - grid.turns[grid.turn].cell]
        + weights.near_own_last[CELLS + cell - grid.turns[grid.turn - 1].cell]
        + engine.history[side * CELLS + cell] * engine.rules.history_weight // HISTORY_LIMIT
    )
    if cell == frame.killer:
        promise += engine.rules.killer_bonus
    if cell == frame.first_move:
        frame.top_promise = promise
    else:
        frame.moves[frame.waiting] = promise * CELLS + cell
        frame.waiting += 1


@inline_kernel
def _list_free_moves(engine: Engine, frame: Frame, side: int) -> None:
    grid = engine.grid
    for y in range(MARGIN, MARGIN + grid.size):
        for cell in range(y * ROW + MARGIN, y * ROW + MARGIN + grid.size):
            if max(grid.combos[cell], grid.combos[CELLS + cell]) >= _FIRST_TWO:
                _add(engine, frame, side, cell, CALM)


@inline_kernel
def _list_answers_to_three(engine: Engine, frame: Frame, side: int) -> None:
    """A point that stops an open four is in its line, and would make a four itself."""
    grid = engine.grid
    danger = find_four_point(grid, 1 - side, MAKES_OPEN_FOUR)
    for owner in range(2):
        for index in range(grid.turns[grid.turn].sides[owner].fours):
            cell = grid.four_points[owner].cells[index]
            if threat_at(grid, owner, cell) < MAKES_FOUR:
                continue
            if owner == side or (
                threat_at(grid, side, cell) < MAKES_FOUR
                and _weakens(grid, 1 - side, cell, danger, FOUR)
            ):
                _add(engine, frame, side, cell, PRESSED)


@inline_kernel
def _list_answers_to_four_three(engine: Engine, frame: Frame, side: int, danger: int) -> None:
    """Spoil the four or the three, or make a three of any kind, which may give a four in time."""
    grid = engine.grid
    for y in range(MARGIN, MARGIN + grid.size):
        for cell in range(y * ROW + MARGIN, y * ROW + MARGIN + grid.size):
            if grid.stones[cell] == EMPTY and (
                grid.combos[side * CELLS + cell] >= _FIRST_THREE
                or _weakens(grid, 1 - side, cell, danger, THREE)
            ):
                _add(engine, frame, side, cell, PRESSED)


@inline_kernel
def _weakens(grid: Grid, attacker: int, cell: int, danger: int, shape: int) -> bool:
    """Whether the cell is the danger, or shares with it a line where both make this shape."""
    line = grid.in_line[CELLS + cell - danger]
    if line == 0:
        return cell == danger
    shift = 4 * (line - 1)
    here = grid.shapes[attacker * CELLS + cell] >> shift & 15
    return min(here, grid.shapes[attacker * CELLS + danger] >> shift & 15) >= shape
