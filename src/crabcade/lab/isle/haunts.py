"""Where on the Isle each load bot spends its time."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from msgspec import Struct

from crabcade.games.isle.atlas import TILE, IsleMap, Region
from crabcade.lab.isle.roads import roads_from

_STROLL_PX = 640
# Small enough that everybody in it sees everybody else.
_ONE_VIEW_PX = 400


class Atlas(Struct):
    """The part of the page's tables that bots need."""

    maps: dict[str, IsleMap]
    monsters: dict[str, dict[str, Any]]
    classes: dict[str, Any]
    world: dict[str, Any]

    def map_ids(self) -> list[str]:
        return list(roads_from(self.maps, self.world["startMap"]))

    def zones(self, map_id: str) -> list[Region]:
        return [zone for zone in self.maps[map_id].zones if not self.monsters[zone.monster]["boss"]]


@dataclass(frozen=True)
class Haunt:
    map: str
    region: Region
    hunts: bool


def _spread(atlas: Atlas, index: int, random: Random) -> Haunt:
    map_ids = atlas.map_ids()
    turn, place = divmod(index, len(map_ids))
    if zones := atlas.zones(map_ids[place]):
        return Haunt(map_ids[place], zones[turn % len(zones)], hunts=True)
    return _walk(atlas, index, random)


def _crowd(atlas: Atlas, index: int, random: Random) -> Haunt:
    map_id = next(key for key in atlas.map_ids() if atlas.zones(key))
    x, y = (int(middle) - _ONE_VIEW_PX // 2 for middle in atlas.zones(map_id)[0].centre)
    return Haunt(map_id, Region(x, y, _ONE_VIEW_PX, _ONE_VIEW_PX), hunts=True)


def _walk(atlas: Atlas, index: int, random: Random) -> Haunt:
    map_ids = atlas.map_ids()
    map_id = map_ids[index % len(map_ids)]
    size = (atlas.maps[map_id].width * TILE, atlas.maps[map_id].height * TILE)
    x, y = (random.randint(0, max(0, extent - _STROLL_PX)) for extent in size)
    return Haunt(map_id, Region(x, y, _STROLL_PX, _STROLL_PX), hunts=False)


HAUNTS: Mapping[str, Callable[[Atlas, int, Random], Haunt]] = {
    "spread": _spread,
    "crowd": _crowd,
    "walk": _walk,
}
"""By script: the haunt of the bot with this index."""
