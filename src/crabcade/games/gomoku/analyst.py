"""Hints and reviews in a player's own room."""

from functools import partial

from crabcade.games.effects import Effects, PlayerId, StopThinking, Think, tell
from crabcade.games.errors import Refusal
from crabcade.games.gomoku.ai.jobs import Analysis, analysis_job, fallback_move
from crabcade.games.gomoku.ai.review import Review
from crabcade.games.gomoku.ai.schema import AiTables
from crabcade.games.gomoku.board import Board
from crabcade.games.gomoku.events import Analysed, Hinted
from crabcade.games.gomoku.intents import Analyse
from crabcade.games.gomoku.match import Match
from crabcade.games.gomoku.schema import PlayTable

STOP_HINT = StopThinking("hint")
STOP_REVIEW = StopThinking("review")


def think_hint(player: PlayerId, match: Match, ai: AiTables) -> Effects:
    """The room must return `STOP_HINT` whenever the position changes."""
    position, number = match.position(), match.next_number

    def show(analysis: Analysis | None, now_ms: int) -> Effects:
        point = analysis.move if analysis else fallback_move(ai, position)
        return [tell(player, Hinted(match.id, number, point))]

    return [Think(STOP_HINT.key, analysis_job(ai, position), ai.hint_ms, show)]


def would_advise(intent: Analyse, match: Match, play: PlayTable) -> bool:
    """Whether a record passes through a position in which a hint would cost the reward."""
    moves = match.board.moves
    if (
        match.result
        or not match.level
        or match.assisted
        or len(moves) <= play.common_opening_stones
    ):
        return False
    return all(
        set(intent.moves[first : len(moves) : 2]) == set(moves[first::2]) for first in (0, 1)
    )


def think_review(player: PlayerId, intent: Analyse, ai: AiTables) -> Effects:
    try:
        board = Board.from_moves(intent.moves, intent.size, exactly_five=intent.exactly_five)
    except ValueError as error:
        raise Refusal("illegal_record") from error
    review = Review(ai, board.size, board.exactly_five, tuple(board.moves))
    return _report_and_go_on(player, intent.ticket, review)


def _report_and_go_on(player: PlayerId, ticket: str, review: Review) -> Effects:
    """One small job per position, so that a review never holds a worker for long."""
    job = review.next_job()
    report = tell(player, Analysed(ticket, review.report(), *review.progress))
    if job is None:
        return [report, STOP_REVIEW]
    then = partial(_record, player, ticket, review)
    return [report, Think(STOP_REVIEW.key, job, review.budget_ms, then)]


def _record(
    player: PlayerId, ticket: str, review: Review, analysis: Analysis | None, now_ms: int
) -> Effects:
    review.record(analysis)
    return _report_and_go_on(player, ticket, review)
