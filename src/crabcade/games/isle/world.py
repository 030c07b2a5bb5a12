"""The state that all the Isle's rules work on, and the effects that they have gathered."""

from collections import deque
from itertools import count
from random import Random

from msgspec import Struct

from crabcade.games.effects import Effect, PlayerId, Tell
from crabcade.games.isle.area import Area
from crabcade.games.isle.content import Content
from crabcade.games.isle.entities import Entity, Hero
from crabcade.games.isle.terrain import Terrain
from crabcade.games.isle.timers import Timers

# Ids are reused to keep them short on the wire, but only long after any intent could name them.
_IDS_AT_REST = 2000
# Batching pays only in a crowd, so this few onlookers are told at once.
_FEW_WATCHERS = 4


class World:
    def __init__(self, content: Content, seed: int, now_ms: int, *, solo: bool = False) -> None:
        self.content = content
        self.rules = content.world
        self.solo = solo
        self.now_ms = now_ms
        self.random = Random(seed)
        self.timers = Timers()
        self.terrains = {key: Terrain(isle_map) for key, isle_map in content.maps.items()}
        self.areas: dict[tuple[str, int], Area] = {}
        """By map and copy."""
        self.heroes: dict[PlayerId, Hero] = {}
        self.effects: list[Effect] = []
        self._unused_ids = count(1)
        self._released_ids: deque[int] = deque()

    def new_id(self) -> int:
        if len(self._released_ids) > _IDS_AT_REST:
            return self._released_ids.popleft()
        return next(self._unused_ids)

    def release_id(self, entity: Entity) -> None:
        self._released_ids.append(entity.id)

    def tell(self, hero: Hero, event: Struct, *, urgent: bool = True) -> None:
        self.effects.append(Tell((hero.player.id,), event, urgent))

    def tell_all(self, watchers: frozenset[PlayerId], event: Struct) -> None:
        if watchers:
            self.effects.append(Tell(watchers, event, len(watchers) <= _FEW_WATCHERS))

    def show(self, entity: Entity, event: Struct) -> None:
        """Tell everybody who can see this entity."""
        if entity.cell:
            self.tell_all(entity.cell.watchers, event)

    def take_effects(self) -> list[Effect]:
        effects, self.effects = self.effects, []
        return effects
