"""The computer's side of a game: it thinks away from the room, and never seems hurried."""

from functools import partial

from crabcade.games.contract import Context
from crabcade.games.effects import Effects, StopThinking, Think
from crabcade.games.gomoku.ai.jobs import fallback_move, move_job
from crabcade.games.gomoku.board import Point
from crabcade.games.gomoku.match import Match
from crabcade.games.gomoku.schema import GomokuTables

THINK_KEY = "move"


class Computer:
    def __init__(self, match: Match, context: Context[GomokuTables]) -> None:
        self._match = match
        self._context = context
        self._not_before_ms = 0
        self._chosen: Point | None = None

    def think(self, tables: GomokuTables, now_ms: int) -> Effects:
        """Start on a move, if it is the computer's turn."""
        match = self._match
        if match.level is None or not match.is_computers_turn:
            return ()
        is_first = not match.move_count(match.board.turn)
        delay_ms = tables.play.first_reply_delay_ms if is_first else tables.play.reply_delay_ms
        self._not_before_ms = now_ms + delay_ms
        self._chosen = None
        # A named seed, so that reloading the page cannot fish for a weaker reply.
        seed = self._context.seeds.named(f"gomoku:{match.id}:{match.next_number}")
        job = move_job(tables.ai, match.level, match.position(), seed)
        then = partial(self._choose, tables)
        return [Think(THINK_KEY, job, tables.ai.budget_ms(match.level), then)]

    def stop(self) -> Effects:
        self._chosen = None
        return () if self._match.level is None else [StopThinking(THINK_KEY)]

    def due_ms(self) -> int | None:
        return None if self._chosen is None else self._not_before_ms

    def take_move(self, now_ms: int) -> Point | None:
        """The chosen move, once it may be shown."""
        if now_ms < self._not_before_ms:
            return None
        chosen, self._chosen = self._chosen, None
        return chosen

    def _choose(self, tables: GomokuTables, point: Point | None, now_ms: int) -> Effects:
        board = self._match.board
        if point is None or not board.contains(point) or board.stone_at(point):
            point = fallback_move(tables.ai, self._match.position())
        self._chosen = point
        return ()
