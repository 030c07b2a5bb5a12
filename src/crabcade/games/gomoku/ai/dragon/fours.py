"""Looks for a win by continuous fours, where every reply is forced."""

from crabcade.games.gomoku.ai.dragon.state import MAX_FOURS, Engine
from crabcade.games.gomoku.ai.grid import CELLS, NO_CELL, play, undo
from crabcade.games.gomoku.ai.shapes import MAKES_FIVE, MAKES_FOUR, MAKES_FOUR_AND_MORE
from crabcade.games.gomoku.ai.threats import can_make, find_four_point, plies_to_five, threat_at
from crabcade.games.kernel import inline_kernel, kernel


@kernel
def plies_to_win_by_fours(engine: Engine) -> int:
    """The length of such a win for the side to move, or 0 if none is found."""
    grid = engine.grid
    side = grid.turn & 1
    give_up_at = engine.nodes + 2 * engine.rules.four_nodes
    engine.four_cursors[0] = grid.turns[grid.turn].sides[side].fours
    fours = plies = 0
    while plies <= 0 and engine.nodes < give_up_at:
        cell = _next_four(engine, side, fours) if plies == 0 and fours < MAX_FOURS else NO_CELL
        if cell != NO_CELL:
            play(grid, cell)
            play(grid, find_four_point(grid, side, MAKES_FIVE))
            engine.nodes += 2
            fours += 1
            engine.four_cursors[fours] = grid.turns[grid.turn].sides[side].fours
            plies = plies_to_five(grid)
        elif fours > 0:
            undo(grid)
            undo(grid)
            fours -= 1
            plies = 0
        else:
            break
    for _ in range(2 * fours):
        undo(grid)
    return 2 * fours + plies if plies > 0 else 0


@inline_kernel
def _next_four(engine: Engine, side: int, fours: int) -> int:
    """After the first, only fours in line with the last: any other could have come before it."""
    grid = engine.grid
    must_block = can_make(grid, 1 - side, MAKES_FIVE)
    while engine.four_cursors[fours] > 0:
        engine.four_cursors[fours] -= 1
        cell = grid.four_points[side].cells[engine.four_cursors[fours]]
        threat = threat_at(grid, side, cell)
        if must_block:
            if threat >= MAKES_FOUR and threat_at(grid, 1 - side, cell) == MAKES_FIVE:
                return cell
        elif threat >= MAKES_FOUR_AND_MORE and (
            fours == 0 or grid.in_line[CELLS + cell - grid.turns[grid.turn - 1].cell]
        ):
            return cell
    return NO_CELL
