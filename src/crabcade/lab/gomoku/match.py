"""Referees games between two contestants, and sums up the result."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from statistics import NormalDist
from time import monotonic
from typing import NamedTuple

import msgspec

from crabcade.games.gomoku.ai.position import Position
from crabcade.games.gomoku.board import Board, Refused, Won
from crabcade.games.gomoku.records.record import Record
from crabcade.lab.gomoku.contestants import Contestant, Forfeit
from crabcade.lab.gomoku.openings import Opening

_Z_95 = NormalDist().inv_cdf(0.975)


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


class Summary(msgspec.Struct):
    """All from the first contestant's side. An Elo difference is None where it is unbounded."""

    games: int
    wins: int
    draws: int
    losses: int
    score: float
    score_interval: tuple[float, float]
    elo: int | None
    elo_interval: tuple[int | None, int | None]
    slowest_move_ms: tuple[int, int]
    forfeits: list[str]

    def describe(self, first: str, second: str) -> str:
        low, high = self.score_interval
        elo_low, elo, elo_high = (_signed_elo(score) for score in (low, self.score, high))
        first_ms, second_ms = self.slowest_move_ms
        lines = [
            f"{first} against {second}: {self.wins} won, {self.draws} drawn, {self.losses} lost",
            f"Score {self.score:.1%} (95% interval {low:.1%} to {high:.1%})",
            f"Elo difference {elo} ({elo_low} to {elo_high})",
            f"Slowest move: {first} {first_ms} ms, {second} {second_ms} ms",
        ]
        forfeits = Counter(self.forfeits).items()
        return "\n".join([*lines, *(f"{cause} ({times}x)" for cause, times in forfeits)])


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


def summarize(results: Sequence[GameResult]) -> Summary:
    points = [result.points for result in results]
    score = sum(points) / len(points)
    low, high = score_interval(score, len(points))
    first_ms, second_ms = (max(result.slowest_ms[seat] for result in results) for seat in range(2))
    return Summary(
        games=len(points),
        wins=points.count(1),
        draws=points.count(0.5),
        losses=points.count(0),
        score=round(score, 4),
        score_interval=(round(low, 4), round(high, 4)),
        elo=elo_difference(score),
        elo_interval=(elo_difference(low), elo_difference(high)),
        slowest_move_ms=(round(first_ms), round(second_ms)),
        forfeits=[result.forfeit for result in results if result.forfeit],
    )


def score_interval(score: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest at 0% and 100%. Draws only make it cautious."""
    weight = _Z_95**2 / games
    centre = (score + weight / 2) / (1 + weight)
    half = math.sqrt(weight * score * (1 - score) + weight**2 / 4) / (1 + weight)
    return 0.0 if score == 0 else centre - half, 1.0 if score == 1 else centre + half


def elo_difference(score: float) -> int | None:
    return round(400 * math.log10(score / (1 - score))) if 0 < score < 1 else None


def _signed_elo(score: float) -> str:
    elo = elo_difference(score)
    return f"{elo:+}" if elo is not None else "+inf" if score else "-inf"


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
