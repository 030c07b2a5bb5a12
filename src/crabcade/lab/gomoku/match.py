"""Referees games between two contestants."""

from collections.abc import Iterable, Iterator
from time import monotonic
from typing import NamedTuple

from crabcade.games.gomoku.ai.position import Position
from crabcade.games.gomoku.board import Board, Refused, Won
from crabcade.games.gomoku.records.record import Record
from crabcade.lab.gomoku.contestants import Contestant, Forfeit
from crabcade.lab.gomoku.openings import Opening


class Terms(NamedTuple):
    size: int
    exactly_five: bool = False
    seed: int = 0


class GameResult(NamedTuple):
    """`points` are the first contestant's; `slowest_ms` has the first's, then the second's."""

    record: Record
    points: float
    slowest_ms: tuple[float, float]
    forfeit: str | None


def play_match(
    first: Contestant, second: Contestant, openings: Iterable[Opening], terms: Terms
) -> Iterator[GameResult]:
    """Each opening is played twice, the first contestant taking black and then white."""
    try:
        for index, opening in enumerate(openings):
            for first_side in range(2):
                seed = terms.seed << 32 | 2 * index + first_side
                yield _play_game((first, second), first_side, opening, terms._replace(seed=seed))
    finally:
        first.stop()
        second.stop()


def _play_game(
    seats: tuple[Contestant, Contestant], first_side: int, opening: Opening, terms: Terms
) -> GameResult:
    board = Board.from_moves(opening, terms.size, exactly_five=terms.exactly_five)
    slowest_ms = [0.0, 0.0]
    seat, forfeit = 0, None
    try:
        for seat in range(2):
            seats[seat].start(terms.size, terms.exactly_five, 2 * terms.seed + seat)
        while board.ending is None:
            seat = (len(board.moves) + first_side) % 2
            slowest_ms[seat] = max(slowest_ms[seat], _timed_move(seats[seat], board))
        points = float(seat == 0) if isinstance(board.ending, Won) else 0.5
    except Forfeit as cause:
        points, forfeit = float(seat), f"{seats[seat].name} forfeits: {cause}"
    black, white = seats[first_side].name, seats[1 - first_side].name
    record = Record(terms.size, tuple(board.moves), black, white, terms.exactly_five)
    return GameResult(record, points, (slowest_ms[0], slowest_ms[1]), forfeit)


def _timed_move(contestant: Contestant, board: Board) -> float:
    started = monotonic()
    move = contestant.move(Position(board.size, board.exactly_five, tuple(board.moves)))
    taken_ms = (monotonic() - started) * 1000
    outcome = board.play(move)
    if isinstance(outcome, Refused):
        raise Forfeit(f"it played {move.x},{move.y}, which is {outcome.reason.replace('_', ' ')}")
    return taken_ms
