"""One game, from its first move to its result."""

from typing import Literal, TypeAlias

import msgspec

from crabcade.games.contract import Player
from crabcade.games.effects import PlayerId
from crabcade.games.errors import Refusal
from crabcade.games.gomoku.ai.position import Position
from crabcade.games.gomoku.ai.schema import Level
from crabcade.games.gomoku.board import Board, Drawn, Point, Refused, Stone, Won
from crabcade.games.gomoku.clock import Clock, ClockReading
from crabcade.games.gomoku.rewards import Mode

Reason: TypeAlias = Literal["five", "full", "resigned", "agreed", "time", "absent", "abandoned"]


class Side(msgspec.Struct, frozen=True, rename="camel", omit_defaults=True):
    """A person, or with `level` the computer."""

    player: PlayerId | None = None
    name: str = ""
    tag: str = ""
    member: bool = False
    level: Level | None = None
    rating: int | None = None

    @classmethod
    def of(cls, player: Player, rating: int | None = None) -> "Side":
        return cls(player.id, player.name, player.tag, player.member, rating=rating)


class Result(msgspec.Struct, frozen=True):
    winner: Stone | None
    reason: Reason
    line: tuple[Point, ...] = ()


class Scoresheet(msgspec.Struct, rename="camel"):
    """A game as it is stored and shown. It is `assisted` once it has had an undo or a hint."""

    id: str
    mode: Mode
    black: Side
    white: Side
    size: int
    exactly_five: bool
    moves: tuple[Point, ...] = ()
    clock: ClockReading | None = None
    assisted: bool = False
    result: Result | None = None


class Match:
    """Its clock stands still until somebody runs it."""

    def __init__(self, sheet: Scoresheet) -> None:
        self.id = sheet.id
        self.mode = sheet.mode
        self.sides = {Stone.BLACK: sheet.black, Stone.WHITE: sheet.white}
        self.board = Board.from_moves(sheet.moves, sheet.size, exactly_five=sheet.exactly_five)
        self.clock = Clock(sheet.clock) if sheet.clock else None
        self.assisted = sheet.assisted
        self.result = sheet.result
        self.level = sheet.black.level or sheet.white.level
        self.players = tuple(
            dict.fromkeys(side.player for side in self.sides.values() if side.player is not None)
        )

    def sheet(self, now_ms: int) -> Scoresheet:
        return Scoresheet(
            self.id,
            self.mode,
            self.sides[Stone.BLACK],
            self.sides[Stone.WHITE],
            self.board.size,
            self.board.exactly_five,
            tuple(self.board.moves),
            self.clock.read(now_ms) if self.clock else None,
            self.assisted,
            self.result,
        )

    def position(self) -> Position:
        return Position(self.board.size, self.board.exactly_five, tuple(self.board.moves))

    @property
    def next_number(self) -> int:
        return len(self.board.moves) + 1

    @property
    def is_computers_turn(self) -> bool:
        return self.result is None and self.sides[self.board.turn].level is not None

    def move_count(self, stone: Stone) -> int:
        return (len(self.board.moves) + (stone is Stone.BLACK)) // 2

    def stone_of(self, player: PlayerId) -> Stone | None:
        """On a shared device the one player holds whichever colour is to move."""
        turn = self.board.turn
        return next(
            (each for each in (turn, turn.other) if self.sides[each].player == player), None
        )

    def admit(self, player: PlayerId, game: str, number: int | None = None) -> Stone:
        """The gate for every intent about a game: the right game, player and moment."""
        if game != self.id:
            raise Refusal("stale_game")
        stone = self.stone_of(player)
        if stone is None:
            raise Refusal("spectating")
        if self.result is not None:
            raise Refusal("game_over")
        if number is not None and number != self.next_number:
            raise Refusal("stale_move")
        return stone

    def play(self, stone: Stone, point: Point, now_ms: int) -> None:
        if stone is not self.board.turn:
            raise Refusal("out_of_turn")
        match self.board.play(point):
            case Refused(reason):
                raise Refusal(reason)
            case Won(line):
                self.finish(Result(stone, "five", line), now_ms)
            case Drawn():
                self.finish(Result(None, "full"), now_ms)
            case _ if self.clock:
                self.clock.press(stone, now_ms)

    def check_take_back(self, stone: Stone) -> None:
        if not self.move_count(stone):
            raise Refusal("nothing_to_undo")

    def take_back(self, stone: Stone, now_ms: int) -> None:
        """Remove this side's last move, and the reply to it if there was one."""
        self.check_take_back(stone)
        self.board.undo()
        if self.board.turn is not stone:
            self.board.undo()
        self.assisted = True
        self.run_clock(now_ms)

    def run_clock(self, now_ms: int) -> None:
        if self.clock:
            self.clock.run(None if self.result else self.board.turn, now_ms)

    def finish(self, result: Result, now_ms: int) -> None:
        self.result = result
        self.run_clock(now_ms)
