"""Goes over a game, one small job a position, to find the move that lost it."""

import msgspec

from crabcade.games.effects import Job
from crabcade.games.gomoku.ai.jobs import Analysis, analysis_job
from crabcade.games.gomoku.ai.position import Position
from crabcade.games.gomoku.ai.schema import AiTables
from crabcade.games.gomoku.board import Board, Drawn, Point, Won


class Mistake(msgspec.Struct, frozen=True, rename="camel"):
    """`number` counts from 1, and `line` starts with the better move."""

    number: int
    played: Point
    better: Point
    line: tuple[Point, ...]


class Report(msgspec.Struct, frozen=True, rename="camel"):
    """`chances` is black's, after 0 moves, 1 move and so on; None where it is not known."""

    chances: list[float | None]
    mistake: Mistake | None


class Review:
    """Works backward from the end, since each position's result helps to judge the one before."""

    def __init__(
        self, ai: AiTables, size: int, exactly_five: bool, moves: tuple[Point, ...]
    ) -> None:
        self.budget_ms = ai.review_ms
        self._ai = ai
        self._game = Position(size, exactly_five, moves)
        self._ending = Board.from_moves(moves, size, exactly_five=exactly_five).ending
        self._total = len(moves) + (self._ending is None)
        self._analyses: dict[int, Analysis | None] = {}

    @property
    def progress(self) -> tuple[int, int]:
        return len(self._analyses), self._total

    def next_job(self) -> Job[Analysis] | None:
        played = self._next_position()
        if played < 0:
            return None
        return analysis_job(self._ai, self._game._replace(moves=self._game.moves[:played]))

    def record(self, analysis: Analysis | None) -> None:
        """The result of the last `next_job`, or None if it failed."""
        searched = analysis is not None and analysis.depth > 0
        self._analyses[self._next_position()] = analysis if searched else None

    def report(self) -> Report:
        chances = self._chances()
        return Report(chances, self._mistake(chances))

    def _next_position(self) -> int:
        return self._total - 1 - len(self._analyses)

    def _chances(self) -> list[float | None]:
        moves = self._game.moves
        chances: list[float | None] = [None] * (len(moves) + 1)
        if self._ending is not None:
            chances[-1] = float(len(moves) % 2) if isinstance(self._ending, Won) else 0.5
        for played, analysis in self._analyses.items():
            if analysis is None:
                continue
            chances[played] = analysis.black_chance
            later = chances[played + 1] if played < len(moves) else None
            if later is None or analysis.win_in is not None:
                continue
            # Hindsight: the side to move could do at least as well as it did in the game.
            as_well = min if played % 2 else max
            same_move = analysis.move == moves[played]
            chances[played] = later if same_move else as_well(later, analysis.black_chance)
        return chances

    def _mistake(self, chances: list[float | None]) -> Mistake | None:
        """The loser's costliest move since they last stood at least level.

        If none cost much, it is the one that allowed a forced win.
        """
        if chances[-1] is None or isinstance(self._ending, Drawn):
            return None
        loser = int(chances[-1] > 0.5)
        moves = self._game.moves
        worst, mistake = self._ai.dragon.mistake_drop, None
        for played in reversed(range(loser, len(moves), 2)):
            analysis, before, after = self._analyses.get(played), *chances[played : played + 2]
            if analysis is None or before is None or after is None:
                continue
            if loser:
                before, after = 1 - before, 1 - after
            is_last_straw = mistake is None and before > after == 0
            if (before - after >= worst or is_last_straw) and analysis.move != moves[played]:
                worst = max(worst, before - after)
                mistake = Mistake(played + 1, moves[played], analysis.move, analysis.line)
            if before >= 0.5 and mistake is not None:
                break
        return mistake
