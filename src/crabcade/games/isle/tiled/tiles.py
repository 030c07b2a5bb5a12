"""A tile layer's data in each of Tiled's encodings: CSV, or Base64 with gzip, zlib or Zstandard."""

import base64
import struct
import zlib
from collections.abc import Callable

from crabcade.games.isle.tiled.document import MapLayer

FLIP_FLAGS = 0xE000_0000
TILE_BITS = 0x0FFF_FFFF
_BYTES_PER_TILE = 4
_GZIP_OR_ZLIB_HEADER = zlib.MAX_WBITS | 32

Unzstd = Callable[[bytes, int], bytes] | None


def read_gids(layer: MapLayer, count: int, unzstd: Unzstd) -> list[int]:
    """Exactly `count` gids, or `ValueError`."""
    if isinstance(layer.data, list):
        if len(layer.data) != count:
            raise ValueError(f"has {len(layer.data)} tiles, but the map has {count}")
        return layer.data
    size = count * _BYTES_PER_TILE
    try:
        # One byte more than fits shows an oversized layer without unpacking all of it.
        data = _unpack(base64.b64decode(layer.data), layer.compression, size + 1, unzstd)
    except (ValueError, zlib.error) as error:
        raise ValueError(f"cannot be unpacked: {error}") from None
    if len(data) != size:
        raise ValueError(f"does not hold the map's {count} tiles")
    return list(struct.unpack(f"<{count}I", data))


def renumber(gids: list[int], first_gid: int, tile_count: int, width: int) -> list[int]:
    """The gids as if the tileset began at 1, keeping their flips. Raises `ValueError`."""
    renumbered = {}
    for gid in dict.fromkeys(gids):
        tile = gid & TILE_BITS
        if tile and not 0 <= tile - first_gid < tile_count:
            row, column = divmod(gids.index(gid), width)
            raise ValueError(f"the tile at {column}, {row} is not in the Isle's tileset")
        renumbered[gid] = tile and (tile - first_gid + 1) | gid & FLIP_FLAGS
    return [renumbered[gid] for gid in gids]


def _unpack(data: bytes, compression: str, max_bytes: int, unzstd: Unzstd) -> bytes:
    if not compression:
        return data
    if compression in ("gzip", "zlib"):
        return zlib.decompressobj(_GZIP_OR_ZLIB_HEADER).decompress(data, max_bytes)
    if compression == "zstd" and unzstd:
        return unzstd(data, max_bytes)
    raise ValueError(f"{compression!r} compression is not available; save the layer as zlib")
