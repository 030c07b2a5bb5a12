"""Piskvork's `.psq`: a header, then `x,y,milliseconds` from 1, then names and result codes."""

import re
from itertools import takewhile

from crabcade.games.gomoku.board import Point
from crabcade.games.gomoku.records.record import Record, RecordError, bad_move, malformed

_HEADER = re.compile(r"piskvorky\s*(\d{1,4})\s*x\s*(\d{1,4})", re.IGNORECASE)
_MOVE = re.compile(r"(-?\d{1,9})[\s,;]++(-?\d{1,9})(?:[\s,;]++-?\d++)?[\s,;]*+")
_ERROR_CODE = re.compile(r"-?\d+")
_NO_NAME = "?"


def read_psq(text: str) -> Record:
    first, *lines = (line.strip() for line in text.split("\n") if line.strip())
    header = _HEADER.match(first)
    if header is None:
        raise malformed("expected a header like 'Piskvorky 15x15'", first)
    if int(header[1]) != int(header[2]):
        raise RecordError("bad_size", size=f"{header[1]}x{header[2]}")
    matches = takewhile(bool, map(_MOVE.fullmatch, lines))
    moves = tuple(Point(int(move[1]) - 1, int(move[2]) - 1) for move in matches if move)
    trailer = lines[len(moves) :]
    # Piskvork stops at the first line that is no move, which would hide a damaged one.
    if any(map(_MOVE.fullmatch, trailer)) or (trailer and re.match(r"\d+\s*,", trailer[0])):
        raise bad_move(len(moves) + 1, "8,8,0", trailer[0])
    names = list(takewhile(lambda line: not _ERROR_CODE.fullmatch(line), trailer))
    black, white = ("" if name == _NO_NAME else name for name in [*names, "", ""][:2])
    return Record(int(header[1]), moves, black, white)


def write_psq(record: Record) -> str:
    lines = [f"Piskvorky {record.size}x{record.size}, 11:11, 0"]
    lines += [f"{x + 1},{y + 1},0" for x, y in record.moves]
    if record.black or record.white:
        lines += [_name_line(record.black), _name_line(record.white)]
    return "\r\n".join([*lines, "-1", ""])


def _name_line(name: str) -> str:
    line = " ".join(name.split()) or _NO_NAME
    # Quoted, a name that starts like a number cannot be taken for a move or a result.
    return f'"{line}"' if re.match(r"[-+]?\d", line) else line
