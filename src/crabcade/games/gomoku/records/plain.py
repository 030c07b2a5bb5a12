"""Crabcade's own JSON: `size`, and `moves` as `[x, y]` from 0 at the top left."""

import msgspec

from crabcade.games.gomoku.board import MIN_SIZE, Point
from crabcade.games.gomoku.records.record import Record, RecordError
from crabcade.games.tables.text import Flaw, parse_json

VERSION = 1


class _Document(msgspec.Struct, rename="camel", omit_defaults=True, kw_only=True):
    version: int | None = None
    size: int | None = None
    moves: list[Point]
    black: str = ""
    white: str = ""
    exactly_five: bool = False


_KEYS = {key.lower(): key for key in _Document.__struct_encode_fields__}


def read_json(text: str) -> Record:
    try:
        parsed = parse_json(text.encode(errors="replace"))
        if isinstance(parsed, dict):
            parsed = {_KEYS.get(key.lower(), key): value for key, value in parsed.items()}
        document = msgspec.convert(parsed, _Document)
    except (Flaw, msgspec.ValidationError) as error:
        if str(error).startswith("nested"):
            raise RecordError("too_deep") from None
        raise RecordError("malformed", cause=str(error).replace("`", "")) from None
    if (document.version or VERSION) > VERSION:
        raise RecordError("newer")
    size = MIN_SIZE if document.size is None else document.size
    return Record(
        size, tuple(document.moves), document.black, document.white, document.exactly_five
    )


def write_json(record: Record) -> str:
    document = _Document(
        version=VERSION,
        size=record.size,
        moves=list(record.moves),
        black=record.black,
        white=record.white,
        exactly_five=record.exactly_five,
    )
    return msgspec.json.encode(document).decode() + "\n"
