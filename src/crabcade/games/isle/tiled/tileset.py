"""The tileset as a PNG, which Tiled needs in order to show a map."""

import struct
import zlib

from crabcade.games.isle.art import Art, tileset_rows

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH = 8
_TRUECOLOUR_WITH_ALPHA = 6
_NO_FILTER = b"\0"


def tileset_png(art: Art) -> bytes:
    rows = tileset_rows(art)
    size = (len(rows[0]) // 4, len(rows))
    header = struct.pack(">IIBBxxx", *size, _BIT_DEPTH, _TRUECOLOUR_WITH_ALPHA)
    pixels = zlib.compress(b"".join(_NO_FILTER + row for row in rows))
    return _SIGNATURE + _chunk(b"IHDR", header) + _chunk(b"IDAT", pixels) + _chunk(b"IEND", b"")


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
