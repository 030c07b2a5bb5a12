"""Import and export of records, which may be too large for the WebSocket."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from msgspec import Meta

from crabcade.games.contract import IntentMessage, Message
from crabcade.games.effects import Effects, PlayerId, Think, tell
from crabcade.games.errors import Refusal
from crabcade.games.gomoku.board import MIN_SIZE, Board, Drawn, Point, Won
from crabcade.games.gomoku.intents import Moves, Size
from crabcade.games.gomoku.match import Result
from crabcade.games.gomoku.records.formats import Format, read_record, write_record
from crabcade.games.gomoku.records.record import Record, RecordError

_READING_MS = 3_000

PlayerName: TypeAlias = Annotated[str, Meta(max_length=200)]


class ImportRecord(IntentMessage):
    """`data` is the file as it was saved, in base64. `size` is for a bare string of moves."""

    data: bytes
    size: Size = MIN_SIZE
    rows_from_top: bool = False


class ExportRecord(IntentMessage):
    format: Format
    moves: Moves
    size: Size = MIN_SIZE
    exactly_five: bool = False
    black: PlayerName = ""
    white: PlayerName = ""
    rows_from_top: bool = False


Errand: TypeAlias = ImportRecord | ExportRecord


class Imported(Message):
    size: int
    exactly_five: bool
    moves: tuple[Point, ...]
    black: str
    white: str
    result: Result | None


class Exported(Message):
    text: str


@dataclass
class _Reading:
    """A megabyte of SGF takes seconds to read, which the rooms must not wait for."""

    errand: ImportRecord

    def run(self) -> Iterator[Imported | Refusal]:
        errand = self.errand
        try:
            record = read_record(errand.data, size=errand.size, rows_from_top=errand.rows_from_top)
        except RecordError as error:
            yield Refusal(f"record_{error.code}", **error.details)
        else:
            yield _imported(record)


def import_record(player: PlayerId, errand: ImportRecord) -> Effects:
    def answer(read: Imported | Refusal | None, now_ms: int) -> Effects:
        if not isinstance(read, Imported):
            raise read or Refusal("room_fault")
        return [tell(player, read)]

    return [Think("import", _Reading(errand), _READING_MS, answer)]


def _imported(record: Record) -> Imported:
    board = Board.from_moves(record.moves, record.size, exactly_five=record.exactly_five)
    return Imported(
        record.size, record.exactly_five, record.moves, record.black, record.white, _result(board)
    )


def export_record(errand: ExportRecord) -> Exported:
    try:
        board = Board.from_moves(errand.moves, errand.size, exactly_five=errand.exactly_five)
    except ValueError as error:
        raise Refusal("illegal_record") from error
    record = Record(board.size, tuple(board.moves), errand.black, errand.white, board.exactly_five)
    return Exported(write_record(record, errand.format, rows_from_top=errand.rows_from_top))


def _result(board: Board) -> Result | None:
    match board.ending:
        case Won(line):
            return Result(board.turn.other, "five", line)
        case Drawn():
            return Result(None, "full")
    return None
