"""Writes PNG files, for pictures that are made from pixel art."""

import struct
import zlib
from collections.abc import Sequence

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH = 8
_TRUECOLOUR_WITH_ALPHA = 6
_NO_FILTER = b"\0"


def encode_png(rows: Sequence[bytes]) -> bytes:
    """Each row has four bytes a pixel: red, green, blue and alpha."""
    size = (len(rows[0]) // 4, len(rows))
    header = struct.pack(">IIBBxxx", *size, _BIT_DEPTH, _TRUECOLOUR_WITH_ALPHA)
    pixels = zlib.compress(b"".join(_NO_FILTER + row for row in rows))
    return _SIGNATURE + _chunk(b"IHDR", header) + _chunk(b"IDAT", pixels) + _chunk(b"IEND", b"")


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
