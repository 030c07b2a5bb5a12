"""Runs one game inside a room: every move, a person's or the computer's, passes through here."""

from collections.abc import Collection
from typing import Protocol

from crabcade.games.contract import Context, Message
from crabcade.games.effects import Effect, Effects, PlayerId, Settle, Settled, Tell
from crabcade.games.errors import Refusal
from crabcade.games.gomoku.ai.jobs import threat_made
from crabcade.games.gomoku.board import Point, Stone
from crabcade.games.gomoku.computer import Computer
from crabcade.games.gomoku.events import GameChanged, Moved
from crabcade.games.gomoku.intents import Move, Resign, Undo
from crabcade.games.gomoku.match import Match, Result, Scoresheet
from crabcade.games.gomoku.payout import FinishedGame
from crabcade.games.gomoku.schema import GomokuTables


class Venue(Protocol):
    """What a referee needs of its room."""

    tables: GomokuTables
    context: Context[GomokuTables]

    def audience(self) -> Collection[PlayerId]: ...

    def save(self, now_ms: int) -> Effect: ...

    def on_settled(self, settled: Settled, now_ms: int) -> Effects: ...


class Referee:
    def __init__(self, sheet: Scoresheet, venue: Venue) -> None:
        self.match = Match(sheet)
        self._venue = venue
        self._computer = Computer(self.match, venue.context)

    @property
    def is_running(self) -> bool:
        return self.match.result is None

    def begin(self, now_ms: int) -> Effects:
        self.match.run_clock(now_ms)
        return self.announce(now_ms)

    def resume(self, now_ms: int) -> Effects:
        self.match.run_clock(now_ms)
        return self._computer.think(self._venue.tables, now_ms)

    def suspend(self) -> Effects:
        return self._computer.stop()

    def move(self, player: PlayerId, move: Move, now_ms: int) -> Effects:
        stone = self.match.admit(player, move.game, move.number)
        return self._play(stone, Point(move.x, move.y), now_ms)

    def resign(self, player: PlayerId, resign: Resign, now_ms: int) -> Effects:
        stone = self.match.admit(player, resign.game)
        return self.end(Result(stone.other, "resigned"), now_ms)

    def undo(self, player: PlayerId, undo: Undo, now_ms: int) -> Effects:
        """An undo that needs nobody's consent: against the computer, or on a shared device."""
        stone = self.match.admit(player, undo.game, undo.number)
        if self.match.is_computers_turn:
            raise Refusal("thinking")
        return self.take_back(stone.other if self.match.mode == "shared" else stone, now_ms)

    def take_back(self, stone: Stone, now_ms: int) -> Effects:
        self.match.take_back(stone, now_ms)
        return self.announce(now_ms)

    def end(self, result: Result, now_ms: int) -> Effects:
        self.match.finish(result, now_ms)
        return self.announce(now_ms)

    def announce(self, now_ms: int) -> Effects:
        return self._commit(GameChanged(self.match.sheet(now_ms)), now_ms)

    def due_ms(self) -> int | None:
        return earliest(self._computer.due_ms(), self._flag_ms())

    def advance(self, now_ms: int) -> Effects:
        if timeout := self.call_time(now_ms):
            return timeout
        point = self._computer.take_move(now_ms)
        return () if point is None else self._play(self.match.board.turn, point, now_ms)

    def call_time(self, now_ms: int) -> Effects:
        """End the game if the side to move is out of time."""
        flag_ms = self._flag_ms()
        if flag_ms is None or now_ms < flag_ms:
            return ()
        return self.end(Result(self.match.board.turn.other, "time"), now_ms)

    def _flag_ms(self) -> int | None:
        return self.match.clock.flag_ms() if self.match.clock else None

    def _play(self, stone: Stone, point: Point, now_ms: int) -> Effects:
        match = self.match
        match.play(stone, point, now_ms)
        clock = match.clock.read(now_ms) if match.clock else None
        threat = threat_made(match.position()) if match.level and not match.result else "none"
        moved = Moved(match.id, len(match.board.moves), point, clock, threat, match.result)
        return self._commit(moved, now_ms)

    def _commit(self, event: Message, now_ms: int) -> Effects:
        """The last move and its reward share a transaction, so a crash keeps both or neither."""
        venue, match = self._venue, self.match
        effects = [venue.save(now_ms), Tell(venue.audience(), event)]
        if match.result is None:
            return [*effects, *self._computer.think(venue.tables, now_ms)]
        finished = FinishedGame(match.sheet(now_ms), match.result, venue.tables, now_ms)
        settle = Settle(f"game:{match.id}", match.players, finished.settle, venue.on_settled)
        return [*effects, *self._computer.stop(), settle]


def earliest(*times_ms: int | None) -> int | None:
    return min((time_ms for time_ms in times_ms if time_ms is not None), default=None)
