"""One copy of one map, and what is on it."""

from math import dist
from typing import TypeVar

from crabcade.games.effects import PlayerId
from crabcade.games.isle.atlas import IsleMap, Point
from crabcade.games.isle.entities import Body, Den, Entity, Hero
from crabcade.games.isle.sight import Grid
from crabcade.games.isle.terrain import Terrain

# A walker may be a tick's step outside the cell that it is listed in.
_CELL_LAG_PX = 16

Kind = TypeVar("Kind", bound=Body)


class Area:
    def __init__(self, map_id: str, copy: int, isle_map: IsleMap, terrain: Terrain) -> None:
        self.map_id = map_id
        self.copy = copy
        self.map = isle_map
        self.terrain = terrain
        self.grid = Grid(isle_map)
        self.entities: dict[int, Entity] = {}
        self.heroes: dict[PlayerId, Hero] = {}
        self.dens: list[Den] = []

    def near(self, kind: type[Kind], point: Point, radius: float, now_ms: int) -> list[Kind]:
        """All of one kind within the radius, nearest first."""
        found = [
            (gap, entity.id, entity)
            for cell in self.grid.cells_near(point, radius + _CELL_LAG_PX)
            for entity in cell.entities.values()
            if isinstance(entity, kind)
            and (gap := dist(entity.walk.position(now_ms), point)) <= radius
        ]
        return [entity for _, _, entity in sorted(found)]
