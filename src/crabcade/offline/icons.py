"""The app icons: the favicon's pixel crab, enlarged on the arcade's paper."""

import re
from xml.etree import ElementTree

from crabcade.catalog.installed import WEB_FOLDER
from crabcade.games.png import encode_png

PAPER = "#fbf3e4"

# A launcher may crop an icon to a circle of four fifths of its width; this much stays inside.
_CRAB_SHARE = 0.66
_RUN = re.compile(r"M(\d+) (\d+)h(\d+)")


def draw_icon(size: int) -> bytes:
    pixels = _favicon_pixels()
    # Counting the margin before the crab once more after it puts the crab in the middle.
    width, height = (max(axis) + 1 + min(axis) for axis in zip(*pixels, strict=True))
    scale = int(size * _CRAB_SHARE / max(width, height))
    left, top = (size - width * scale) // 2, (size - height * scale) // 2
    paper = _rgba(PAPER)
    rows = [bytearray(paper * size) for _ in range(size)]
    for (x, y), colour in pixels.items():
        start = (left + x * scale) * len(colour)
        for row in rows[top + y * scale : top + (y + 1) * scale]:
            row[start : start + scale * len(colour)] = colour * scale
    return encode_png([bytes(row) for row in rows])


def _favicon_pixels() -> dict[tuple[int, int], bytes]:
    """The favicon has one path for each colour, made of runs that are one pixel high."""
    return {
        (int(x) + step, int(y)): _rgba(path.attrib["fill"])
        for path in ElementTree.parse(WEB_FOLDER / "shell" / "favicon.svg").iterfind("{*}path")
        for x, y, length in _RUN.findall(path.attrib["d"])
        for step in range(int(length))
    }


def _rgba(colour: str) -> bytes:
    return bytes.fromhex(f"{colour.removeprefix('#')}ff")
