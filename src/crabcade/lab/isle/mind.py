"""A load bot's next intent: go to its haunt, take its loot, fight, or stroll."""

from collections.abc import Mapping
from math import dist
from random import Random

from crabcade.games.isle.atlas import IsleMap
from crabcade.games.isle.messages import Attack, Intent, Move, PickUp
from crabcade.lab.isle.haunts import Haunt
from crabcade.lab.isle.roads import roads_from
from crabcade.lab.isle.surroundings import Surroundings

INTENT_EVERY_MS = 2000
_STROLL_CHANCE = 0.4
_HUNT_MARGIN_PX = 48


class Mind:
    def __init__(self, maps: Mapping[str, IsleMap], haunt: Haunt, random: Random) -> None:
        self._maps = maps
        self._haunt = haunt
        self._random = random
        self._target: int | None = None

    def decide(self, around: Surroundings) -> Intent:
        haunt, random = self._haunt, self._random
        if road := roads_from(self._maps, around.map or haunt.map).get(haunt.map):
            return Move(*road[0].centre)
        if around.loot and haunt.hunts:
            return PickUp(around.loot.popitem()[0])
        if self._target not in around.monsters:
            self._target = self._next_target(around)
        if self._target is not None:
            return Attack(self._target)
        x, y, width, height = haunt.region.bounds
        return Move(x + random.randrange(width), y + random.randrange(height))

    def _next_target(self, around: Surroundings) -> int | None:
        if not self._haunt.hunts or self._random.random() < _STROLL_CHANCE:
            return None
        game = [
            (dist(place, around.place), monster)
            for monster, place in around.monsters.items()
            if self._haunt.region.contains(*place, _HUNT_MARGIN_PX)
        ]
        return min(game)[1] if game else None
