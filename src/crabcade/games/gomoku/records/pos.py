"""Position strings such as `h8i9`: a column letter and a row number for each move."""

import re
import unicodedata

from crabcade.games.gomoku.board import Point
from crabcade.games.gomoku.records.record import Record, bad_move

# Between moves: spaces, punctuation, and move numbers such as "12.".
_GAP = re.compile(r"(?:[\s,;、\-\"']++|[0-9]{1,3}[.)])*+\.?")
_MOVE = re.compile(r"([a-z])([0-9]{1,3})(?![0-9])")


def read_pos(text: str, size: int, *, rows_from_top: bool) -> Record:
    # NFKC turns the full-width letters and commas of a Chinese keyboard into plain ones.
    # One character at a time, as a long run of combining marks takes quadratic time otherwise.
    text = text.translate({ord(each): unicodedata.normalize("NFKC", each) for each in set(text)})
    text = text.lower()
    moves: list[Point] = []
    at = _skip_gap(text, 0)
    while at < len(text) and len(moves) <= size * size:
        move = _MOVE.match(text, at)
        if move is None:
            raise bad_move(len(moves) + 1, "h8", text[at:])
        row = int(move[2])
        moves.append(Point(ord(move[1]) - ord("a"), row - 1 if rows_from_top else size - row))
        at = _skip_gap(text, move.end())
    return Record(size, tuple(moves))


def write_pos(record: Record, *, rows_from_top: bool) -> str:
    return "".join(
        f"{chr(ord('a') + x)}{y + 1 if rows_from_top else record.size - y}" for x, y in record.moves
    )


def _skip_gap(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at
