"""A game record, and what can be wrong with one."""

from typing import NamedTuple

from crabcade.games.errors import InputError
from crabcade.games.gomoku.board import MAX_SIZE, MIN_SIZE, Board, Point, Refused

_CAUSES = {
    "too_large": "the record is larger than 1 MB",
    "too_deep": "the record is nested too deeply",
    "empty": "the record is empty",
    "malformed": "the record cannot be read: {cause}",
    "cut_short": "the record ends before its closing bracket",
    "newer": "the record is from a newer release",
    "bad_move": "expected a point like {example} as move {number}, found {found!r}",
    "bad_size": f"the board is {{size}}, but must be a square of {MIN_SIZE} to {MAX_SIZE}",
    "off_board": "move {number} is off the board",
    "occupied": "move {number} repeats a point that is taken",
    "after_end": "move {number} comes after the end of the game",
    "out_of_turn": "move {number} is out of turn: black starts, and the colours alternate",
}


class RecordError(InputError):
    """`code` and `details` let a page say the same in the player's language."""

    def __init__(self, code: str, **details: str | int) -> None:
        super().__init__(_CAUSES[code].format(**details))
        self.code = code
        self.details = details


class Record(NamedTuple):
    """Black moves first and the colours alternate. `black` and `white` are the players' names."""

    size: int
    moves: tuple[Point, ...]
    black: str = ""
    white: str = ""
    exactly_five: bool = False

    def board(self) -> Board:
        """The final position. Raises `RecordError`."""
        if not MIN_SIZE <= self.size <= MAX_SIZE:
            raise RecordError("bad_size", size=self.size)
        board = Board(self.size, exactly_five=self.exactly_five)
        for number, move in enumerate(self.moves, start=1):
            outcome = board.play(move)
            if isinstance(outcome, Refused):
                code = "after_end" if outcome.reason == "game_over" else outcome.reason
                raise RecordError(code, number=number)
        return board


def malformed(cause: str, found: str) -> RecordError:
    return RecordError("malformed", cause=f"{cause}, found {found[:20]!r}")


def bad_move(number: int, example: str, found: str) -> RecordError:
    return RecordError("bad_move", number=number, example=example, found=found[:20])
