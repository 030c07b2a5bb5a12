"""Reads a record in whichever format it is in, and writes one in the format asked for."""

import re
from contextlib import suppress
from typing import Literal, TypeAlias

from crabcade.games.gomoku.board import MIN_SIZE
from crabcade.games.gomoku.records.plain import read_json, write_json
from crabcade.games.gomoku.records.pos import read_pos, write_pos
from crabcade.games.gomoku.records.psq import read_psq, write_psq
from crabcade.games.gomoku.records.record import Record, RecordError
from crabcade.games.gomoku.records.sgf import read_sgf, write_sgf
from crabcade.games.tables.text import decode_text

Format: TypeAlias = Literal["json", "sgf", "psq", "pos"]
MAX_BYTES = 1_000_000

_DECLARED_CHARSET = re.compile(rb"CA\s*\[\s*([\w-]+)", re.IGNORECASE)
# In these a character's second byte can look like SGF's "]" or "\". Each is read as its superset.
_WIDE_CHARSETS = {"big5": "cp950", "shift": "cp932", "sjis": "cp932", "euc-kr": "cp949"}
_WESTERN_CHARSETS = ("iso", "latin", "windows", "cp125", "us-ascii")


def read_record(data: bytes | str, *, size: int = MIN_SIZE, rows_from_top: bool = False) -> Record:
    """Raises `RecordError`. The options are for position strings, which state neither."""
    if len(data) > MAX_BYTES:
        raise RecordError("too_large")
    text = data if isinstance(data, str) else _decode(data)
    text = text.replace("\r\n", "\n").replace("\r", "\n").strip("\ufeff\x00\x1a \t\n")
    if not text.strip():
        raise RecordError("empty")
    if text.startswith(("{", "[")) or (text.startswith(("//", "/*")) and "{" in text):
        record = read_json(text)
    elif text[:9].lower() == "piskvorky":
        record = read_psq(text)
    elif game := re.search(r"\(\s*+[;(]", text):
        record = read_sgf(text[game.start() :])
    else:
        record = read_pos(text, size, rows_from_top=rows_from_top)
    return _checked(record)


def write_record(record: Record, kind: Format, *, rows_from_top: bool = False) -> str:
    if kind == "pos":
        return write_pos(record, rows_from_top=rows_from_top) + "\n"
    return {"json": write_json, "sgf": write_sgf, "psq": write_psq}[kind](record)


def _checked(record: Record) -> Record:
    """Most records do not state their rule, but a game that goes on after six in a row shows it."""
    try:
        record.board()
    except RecordError as error:
        if error.code != "after_end":
            raise
        record = record._replace(exactly_five=True)
        record.board()
    return record


def _decode(data: bytes) -> str:
    """A declared charset is often wrong, so it counts only when the bytes are not Unicode."""
    with suppress(UnicodeDecodeError):
        return decode_text(data)
    declared = _DECLARED_CHARSET.search(data)
    with suppress(UnicodeDecodeError, LookupError):
        return data.decode(_codec(declared[1].decode().lower()) if declared else "gb2312")
    return data.decode("cp1252", errors="replace")


def _codec(declared: str) -> str:
    if declared.startswith(_WESTERN_CHARSETS):
        return "cp1252"
    wide = (codec for name, codec in _WIDE_CHARSETS.items() if declared.startswith(name))
    return next(wide, "gb18030")
